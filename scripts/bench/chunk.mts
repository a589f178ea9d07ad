// The CPU cost of a chunk through the filter, over that through a generator that does nothing.
import plugin from '../../index.js'
import type { Chunk } from '../../lib/hosts/dsh/stream/chunks.ts'
import { drain, replay, response, withPlugin } from '../rig/hostless.mts'
import { tokens } from '../rig/tokens.mts'
import { ratio, type Row } from './measure.mts'
import { asArguments, ASCII_CODE, CHINESE_PROSE, fill } from './samples.mts'

/** Characters in a response, which is about as long as a long one is. */
const LENGTH = 20_000
const CHUNKS_IN_A_ROUND = 60_000

async function* passThrough(upstream: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
  for await (const chunk of upstream) yield chunk
}

async function repeat(chunks: Chunk[], wrap: (upstream: AsyncIterable<Chunk>) => AsyncIterable<Chunk>): Promise<void> {
  for (let sent = 0; sent < CHUNKS_IN_A_ROUND; sent += chunks.length) await drain(wrap(replay(chunks)))
}

export async function run(): Promise<Row[]> {
  const responses = Object.entries({ 'ASCII code': ASCII_CODE, 'Chinese prose': CHINESE_PROSE }).flatMap(
    ([kind, text]) => [
      { name: `${kind} as text`, chunks: response(tokens(fill(text, LENGTH))) },
      { name: `${kind} as arguments`, chunks: response(tokens(asArguments(fill(text, LENGTH))), 'write') },
    ],
  )
  const rows: Row[] = []
  for (const [preset, limit] of [
    ['strict', 2],
    ['balanced', 4],
  ] as const) {
    await withPlugin(plugin.PRESETS[preset], async ({ stream, logOf }) => {
      // Every kind once first, so that no row is measured on code that was compiled for it alone.
      const lines = await logOf(() => Promise.all(responses.map(({ chunks }) => repeat(chunks, stream))))
      if (lines.length > 0) throw new Error(`the samples are not clean: ${lines[0]}`)
      for (const { name, chunks } of responses) {
        const value = await ratio(
          () => repeat(chunks, stream),
          () => repeat(chunks, passThrough),
          60,
        )
        rows.push({ name: `${preset}, ${name}: over a pass-through`, value, unit: 'x', limit })
      }
    })
  }
  return rows
}
