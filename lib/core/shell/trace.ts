// What a command line is found to do.
import type { Invocation, Value } from './value.ts'

/** Data sent to a file by a redirection or by `tee`. */
export interface Output {
  /** As written, after the folder that `cd` led to. */
  readonly path: string
  readonly append: boolean
  readonly data: Value
  /** How many of the invocations come before it. */
  readonly after: number
}

export interface Trace {
  /** Every program that would run, those in a substitution before the program that gets their output. */
  readonly invocations: Invocation[]
  readonly outputs: Output[]
  /** Each here-document and here-string, and the program that it is given to. */
  readonly documents: { invocation: Invocation; data: Value }[]
  /** What the line prints. */
  stdout: Value
  /** False if a part could not be parsed, or was too deep or too large to follow. */
  isComplete: boolean
}

/** `path` as seen from where the command began, for a program that runs in `folder`. */
export function within(folder: string, path: string): string {
  if (folder === '' || /^(?:[/~$]|[A-Za-z]:[\\/])/.test(path)) return path
  return `${folder.replace(/\/$/, '')}/${path.replace(/^\.\//, '')}`
}
