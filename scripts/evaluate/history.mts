// Replays the Git history of repositories as writes, each with what its file held before. Every finding is listed
// and counts as a false one, though some are real leaks that were committed. Usage: history FOLDER... [--versions N]
import { parseArgs } from 'node:util'
import plugin from '../../index.js'
import { readBlobs, versionsIn } from './git.mts'
import { textOf } from './ordinary-files.mts'
import { verdict } from './report.mts'

const MAX_BYTES = 1 << 20

function replay(folder: string, most: number): { versions: number; found: string[] } {
  const all = versionsIn(folder).slice(0, most)
  const contents = readBlobs(
    folder,
    all.flatMap(({ blobs }) => blobs),
  )
  const nextText = () => {
    const bytes = contents.next().value
    return bytes && bytes.length <= MAX_BYTES ? textOf(bytes) : undefined
  }
  const result = { versions: 0, found: [] as string[] }
  for (const { commit, file } of all) {
    const [before, after] = [nextText(), nextText()]
    if (after === undefined || before === undefined) continue
    result.versions++
    const [first] = plugin.scanText(after, { file, before }).findings
    if (!first) continue
    const sample = after.slice(Math.max(0, first.start - 40), Math.min(first.end, first.start + 80) + 30)
    result.found.push(`${commit} ${file} ${first.rule} ${JSON.stringify(sample)}`)
  }
  return result
}

export async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: { versions: { type: 'string' } }, allowPositionals: true })
  if (positionals.length === 0) console.log('No repository was given, so none was replayed.')
  const held = positionals.map(folder => {
    const { versions, found } = replay(folder, Number(values.versions ?? Infinity))
    const rate = (20_000 * found.length) / versions
    console.log(`${folder}: ${found.length} of ${versions} file versions have a finding, ${rate.toFixed(2)} in 20,000`)
    return verdict('at most 1 in 20,000', rate <= 1, found)
  })
  return held.every(Boolean)
}
