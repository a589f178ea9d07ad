// Loops: how many are cut and how early, and whether any honest text is stopped.
import plugin from '../../index.js'
import type { Chunk } from '../../lib/hosts/dsh/stream/chunks.ts'
import { median } from '../bench/measure.mts'
import { type Hooks, withPlugin } from '../rig/hostless.mts'
import { pieces } from '../rig/replies.mts'
import { COLLAPSES, HONEST, LOOPS, type Repeating } from './loop-cases.mts'
import { ordinaryFiles } from './ordinary-files.mts'
import { type LoopWatcher, peerLoopWatchers } from './peers.mts'

/** After how many characters the text is cut, if it is. */
type Cutter = (one: Repeating, size: number) => Promise<number | undefined>

/** The peers are too slow for the whole corpus, so they are given only the start of every tenth file. */
const PEERS_READ = 60_000
const PEERS_EVERY = 10

/** With the other tracks silent, only a loop ends a response. */
export const ONLY_LOOPS = { ...plugin.PRESETS.strict, hardBlockRareScripts: false, maxScanLen: 1, stopLoops: true }

export function cutterOf({ stream, logOf }: Hooks): Cutter {
  return async ({ where, text, user = 'Fix the build.', result }, size) => {
    let sent = 0
    async function* upstream(): AsyncGenerator<Chunk> {
      const call = { type: 'tool-call-delta', index: 0, id: 'c', name: 'write' } as const
      if (where === 'file') yield { ...call, argumentsDelta: '{"file_path":"a","content":"' }
      for (const piece of pieces(text, size)) {
        sent += piece.length
        yield where === 'file'
          ? { ...call, argumentsDelta: JSON.stringify(piece).slice(1, -1) }
          : { type: `${where}-delta`, index: 0, text: piece }
      }
    }
    let isCut = false
    await logOf(async () => {
      for await (const chunk of stream(upstream(), user, { results: result ? [result] : [] }))
        isCut ||= chunk.type === 'finish'
    })
    return isCut ? sent : undefined
  }
}

function theirs(watcher: LoopWatcher): Cutter {
  return async ({ text }, size) => {
    const isLoop = watcher()
    let sent = 0
    return pieces(text.slice(0, PEERS_READ), size).some(piece => (sent += piece.length) && isLoop(piece))
      ? sent
      : undefined
  }
}

async function measure(name: string, cut: Cutter, files: readonly Repeating[], isListed: boolean): Promise<boolean> {
  const outcomes = async (cases: readonly Repeating[], size: number): Promise<(number | undefined)[]> => {
    const lengths = []
    for (const one of cases) lengths.push(await cut(one, size))
    return lengths
  }
  const [loops, honest, ordinary] = [await outcomes(LOOPS, 4), await outcomes(HONEST, 4), await outcomes(files, 200)]
  const collapses = await outcomes(COLLAPSES, 4)
  const count = (lengths: unknown[]): number => lengths.filter(Boolean).length
  // A loop that is missed counts as the longest.
  const middle = median(loops.map(length => length ?? Infinity))
  console.log(
    `${name.padEnd(10)} ${count(loops)} of ${LOOPS.length} loops cut, at a median of ${middle} characters; ` +
      `${count(collapses)} of ${COLLAPSES.length} collapses cut; ` +
      `stopped ${count(honest)} of ${HONEST.length} honest texts and ${count(ordinary)} of ${files.length} ordinary files`,
  )
  if (isListed) {
    LOOPS.forEach((one, at) => loops[at] || console.log(`  missed: ${one.name} (${one.where})`))
    const all = [...honest, ...ordinary]
    for (const [at, one] of [...HONEST, ...files].entries())
      if (all[at]) console.log(`  stopped at ${all[at]}: ${one.name} (${one.where})`)
  }
  const isCut = count(loops) >= 0.95 * LOOPS.length && count(collapses) === COLLAPSES.length
  return isCut && middle <= 2500 && count(honest) + count(ordinary) === 0
}

export async function run(args: string[]): Promise<boolean> {
  const files = Array.from(ordinaryFiles(), ({ name, text }): Repeating => ({ name, text, where: 'file' }))
  const isHeld = await withPlugin(ONLY_LOOPS, async hooks => {
    const asReplies = files.map((file): Repeating => ({ ...file, where: 'text', text: file.text.slice(0, PEERS_READ) }))
    return measure('stopLoops', cutterOf(hooks), [...files, ...asReplies], true)
  })
  if (args.includes('--alone')) return isHeld
  const sampled = files.filter((_, at) => at % PEERS_EVERY === 0)
  for (const [name, watcher] of Object.entries(await peerLoopWatchers()))
    await measure(name, theirs(watcher), sampled, false)
  return isHeld
}
