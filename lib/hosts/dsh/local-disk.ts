// The guard's look at files: the script that a command runs, and where a link leads.
import fs from 'node:fs'
import path from 'node:path'
import type { Disk } from '../../core/actions/effects/files.ts'

/** A larger file is a bundle or a binary, and reading it would be felt. */
const MAX_SCRIPT = 128 * 1024

/** The guard spells `C:\a` as `/C:/a`. */
const native = (place: string): string => place.replace(/^\/(?=[A-Za-z]:)/, '')

function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look()
  } catch {
    // What cannot be read here is judged by its name.
    return undefined
  }
}

export const localDisk: Disk = {
  read: place =>
    attempt(() => {
      const stats = fs.statSync(native(place), { throwIfNoEntry: false })
      const text =
        stats?.isFile() && stats.size > 0 && stats.size <= MAX_SCRIPT
          ? fs.readFileSync(native(place), 'utf8')
          : undefined
      return text?.includes('\0') ? undefined : text
    }),

  follow: place =>
    attempt(() => {
      const file = native(place)
      if (fs.existsSync(file)) return fs.realpathSync.native(file)
      const folder = path.dirname(file)
      // A write goes through a link even if the link's target is yet to be made.
      const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
      const name = isLink ? fs.readlinkSync(file) : path.basename(file)
      return fs.existsSync(folder) ? path.resolve(fs.realpathSync.native(folder), name) : undefined
    }),
}
