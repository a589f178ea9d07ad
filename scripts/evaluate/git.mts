// Reads files out of a repository's history without checking anything out.
import { execFileSync } from 'node:child_process'

const BATCH = 100

export interface FileVersion {
  commit: string
  file: string
  /** The blobs of the file before and after the commit. A new file's first blob is all zeros. */
  blobs: [string, string]
}

function git(folder: string, args: string[], input?: string): Buffer {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1' }
  return execFileSync('git', ['-C', folder, ...args], { input, env, maxBuffer: 2 ** 31 })
}

/** Each file that a commit added or changed, the newest first. `selection` is passed to `git log`. */
export function versionsIn(folder: string, selection: string[] = []): FileVersion[] {
  const options = ['--raw', '--no-abbrev', '--no-renames', '--no-merges', '--diff-filter=AM', '--format=%h']
  const log = git(folder, ['-c', 'core.quotePath=false', 'log', ...options, ...selection]).toString()
  let commit = ''
  return log.split('\n').flatMap((line): FileVersion | [] => {
    const [, before, after, file] = /^:\d+ 100\d+ (\w+) (\w+) \w\t(.*)/.exec(line) ?? []
    if (/^\w/.test(line)) commit = line.slice(0, 10)
    return before && after && file ? { commit, file, blobs: [before, after] } : []
  })
}

/** The bytes of each blob in turn, or `undefined` for one that the clone lacks. */
export function* readBlobs(folder: string, blobs: readonly string[]): Generator<Buffer | undefined, undefined> {
  for (let from = 0; from < blobs.length; from += BATCH) {
    const batch = blobs.slice(from, from + BATCH)
    const output = git(folder, ['cat-file', '--batch'], batch.join('\n'))
    let at = 0
    for (const blob of batch) {
      const start = output.indexOf('\n', at) + 1
      const size = Number(output.toString('latin1', at, start).split(' ')[2])
      at = Number.isNaN(size) ? start : start + size + 1
      if (/^0+$/.test(blob)) yield Buffer.alloc(0)
      else yield Number.isNaN(size) ? undefined : output.subarray(start, start + size)
    }
  }
}
