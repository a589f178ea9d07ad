// The core's look at files: what a write replaces, the script that a command runs, and where a link leads.
import fs from 'node:fs'
import path from 'node:path'
import type { Disk } from '../../core/actions/context.ts'
import type { ReadFile } from '../../core/judge/actions.ts'
import type { Context } from './dsh.ts'
import { serviceOf } from './services.ts'

/** Of a larger file, only the size is given. docs/limits.md states the size. */
const MAX_BYTES = 2 * 1024 * 1024

/** Reads files as the session's tools would see them. Without a workspace, a path could mean any file. */
export function fileReader(ctx: Context, cwd: string | undefined, signal?: AbortSignal): ReadFile | undefined {
  if (cwd === undefined) return undefined
  return async path => {
    const files = serviceOf(ctx, 'fs')
    // Only the shell knows what these stand for.
    if (!files || /^~|[$`]/.test(path)) return undefined
    try {
      const target = await files.resolve(path, { cwd, signal })
      const info = await files.stat(target, signal)
      if (!info) return ''
      if (info.type !== 'file') return undefined
      const { size: bytes = 0 } = info
      return bytes > MAX_BYTES ? { bytes } : await files.readText(target, signal)
    } catch {
      // It is binary, or we may not read it. The tool will say so if that matters.
      return undefined
    }
  }
}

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

/** For the guard, which reads this machine's files. */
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
