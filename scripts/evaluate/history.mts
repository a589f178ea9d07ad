// Replays the Git history of repositories as writes, each with what its file held before. People wrote these, so
// every finding counts as a false one. Usage: history FOLDER... [--versions N]
import { execFileSync } from 'node:child_process'
import { parseArgs } from 'node:util'
import plugin from '../../index.js'
import { textOf } from './ordinary-files.mts'
import { verdict } from './report.mts'

const BATCH = 200
const MAX_BYTES = 1 << 20

interface Version {
  commit: string
  file: string
  /** The blobs before and after. */
  blobs: [string, string]
}

function git(folder: string, args: string[], input?: string): Buffer {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1' }
  return execFileSync('git', ['-C', folder, ...args], { input, env, maxBuffer: 2 ** 31 })
}

/** Each file that a commit added or changed, the newest first. */
function versionsIn(folder: string): Version[] {
  const options = ['--raw', '--no-abbrev', '--no-renames', '--no-merges', '--diff-filter=AM', '--format=%h']
  const log = git(folder, ['-c', 'core.quotePath=false', 'log', ...options]).toString()
  let commit = ''
  return log.split('\n').flatMap((line): Version | [] => {
    const [, before, after, file] = /^:\d+ 100\d+ (\w+) (\w+) \w\t(.*)/.exec(line) ?? []
    if (/^\w/.test(line)) commit = line.slice(0, 10)
    return before && after && file ? { commit, file, blobs: [before, after] } : []
  })
}

/** The text of each blob that is there, is UTF-8 and is not too large. */
function textsOf(folder: string, blobs: string[]): (string | undefined)[] {
  const output = git(folder, ['cat-file', '--batch'], blobs.join('\n'))
  let at = 0
  return blobs.map(blob => {
    const start = output.indexOf('\n', at) + 1
    const size = Number(output.toString('latin1', at, start).split(' ')[2])
    at = Number.isNaN(size) ? start : start + size + 1
    if (/^0+$/.test(blob)) return ''
    return size <= MAX_BYTES ? textOf(output.subarray(start, start + size)) : undefined
  })
}

function replay(folder: string, most: number): { versions: number; found: string[] } {
  const all = versionsIn(folder).slice(0, most)
  const result = { versions: 0, found: [] as string[] }
  for (let from = 0; from < all.length; from += BATCH) {
    const batch = all.slice(from, from + BATCH)
    const texts = textsOf(
      folder,
      batch.flatMap(({ blobs }) => blobs),
    )
    batch.forEach(({ commit, file }, at) => {
      const [before, after] = [texts[2 * at], texts[2 * at + 1]]
      if (after === undefined || before === undefined) return
      result.versions++
      const [first] = plugin.scanText(after, { file, before }).findings
      if (!first) return
      const sample = JSON.stringify(
        after.slice(Math.max(0, first.start - 40), Math.min(first.end, first.start + 80) + 30),
      )
      result.found.push(`${commit} ${file} ${first.rule} ${sample}`)
    })
  }
  return result
}

export async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: { versions: { type: 'string' } }, allowPositionals: true })
  if (positionals.length === 0) console.log('No repository was given, so none was replayed.')
  const held = positionals.map(folder => {
    const { versions, found } = replay(folder, Number(values.versions ?? Infinity))
    const rate = (10_000 * found.length) / versions
    console.log(`${folder}: ${found.length} of ${versions} file versions have a finding, ${rate.toFixed(2)} in 10,000`)
    return verdict('fewer than 1 in 10,000', rate < 1, found)
  })
  return held.every(Boolean)
}
