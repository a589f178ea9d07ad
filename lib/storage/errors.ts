// What can go wrong on the disk.
import type { Worded } from '../core/messages/message.ts'

/** Something wrong on the disk. Its message names the file, and the line and column where there is one. */
export interface Problem extends Worded {
  /** `broken` and `newer`: the settings file, which `set` then replaces only with `?overwrite`. */
  kind: 'broken' | 'newer' | 'disk'
}

/** The code of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code

/** What `read` returns, or `undefined` if the file that it wants is not there. */
export function unlessMissing<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
    throw error
  }
}
