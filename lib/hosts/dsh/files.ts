import type { ReadFile } from '../../core/judge/actions.ts'
import type { Context } from './dsh.ts'

/** The host's view of the files, which may be on another machine. */
interface FileSystem {
  resolve(path: string, options: { cwd?: string; signal?: AbortSignal }): Promise<unknown>
  stat(target: unknown, signal?: AbortSignal): Promise<{ type: string; size?: number } | undefined>
  readText(target: unknown, signal?: AbortSignal): Promise<string>
}

/** Of a larger file, only the size is given. docs/limits.md states the size. */
const MAX_BYTES = 2 * 1024 * 1024

/** Reads files as the session's tools would see them. Without a workspace, a path could mean any file. */
export function fileReader(ctx: Context, cwd: string | undefined, signal?: AbortSignal): ReadFile | undefined {
  if (cwd === undefined) return undefined
  return async path => {
    const fs = ctx.get('fs') as FileSystem | undefined
    // Only the shell knows what these stand for.
    if (!fs || /^~|[$`]/.test(path)) return undefined
    try {
      const target = await fs.resolve(path, { cwd, signal })
      const info = await fs.stat(target, signal)
      if (!info) return ''
      if (info.type !== 'file') return undefined
      const { size: bytes = 0 } = info
      return bytes > MAX_BYTES ? { bytes } : await fs.readText(target, signal)
    } catch {
      // It is binary, or we may not read it. The tool will say so if that matters.
      return undefined
    }
  }
}
