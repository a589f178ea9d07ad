// What a user could feel of the stream filter, with Balanced: text that is held back, and stalls of the event loop.
import plugin from '../../index.js'
import type { Chunk } from '../../lib/hosts/dsh/stream/chunks.ts'
import { TOOLS } from '../evaluate/call-cases.mts'
import { drain, type Hooks, response, type Scene, withPlugin } from '../rig/hostless.mts'
import { pieces } from '../rig/replies.mts'
import { tokens } from '../rig/tokens.mts'
import { writeAsText } from '../rig/written-calls.mts'
import { longestStall, median, type Row } from './measure.mts'
import { ASCII_CODE, CHINESE_PROSE, ENGLISH_PROSE, shellLine } from './samples.mts'

/** How many characters are held back after each chunk. */
async function heldAfterEach({ stream }: Hooks, chunks: readonly Chunk[]): Promise<number[]> {
  const held: number[] = []
  let count = 0
  async function* upstream(): AsyncGenerator<Chunk> {
    for (const chunk of chunks) {
      if (chunk.type === 'text-delta') count += chunk.text.length
      yield chunk
      held.push(count)
    }
  }
  for await (const chunk of stream(upstream(), 'Go on.', { tools: TOOLS })) {
    if (chunk.type === 'text-delta') count -= chunk.text.length
  }
  return held
}

/** As from a network, where the event loop turns between two chunks. */
async function* paced(chunks: readonly Chunk[]): AsyncGenerator<Chunk> {
  for (const chunk of chunks) yield await new Promise<Chunk>(resolve => setImmediate(resolve, chunk))
}

/** Code in which no stretch repeats, as that would be cut as a loop. */
const code = (size: number): string =>
  Array.from({ length: Math.ceil(size / ASCII_CODE.length) }, (_, at) => ASCII_CODE.replaceAll('Zod', `Z${at}d`))
    .join('')
    .slice(0, size)

const call = (name: string, args: object): Chunk[] => response(pieces(JSON.stringify(args), 200), name)

/** Each at ten times its usual size or more. The command differs by `round`, so that its trace is not reused. */
function largeResponses(round: number): Record<string, [Chunk[], Scene]> {
  const results = Array.from({ length: 2000 }, (_, at) => ASCII_CODE.slice(50 * at, 50 * at + 2000))
  const edit = { file_path: 'a.js', old_string: 'const once = 1', new_string: 'const once = 2' }
  const command = Array.from({ length: 2000 }, (_, at) => shellLine(at + round)).join('\n')
  return {
    'a reply of 20,000 characters': [response(tokens(CHINESE_PROSE.slice(0, 20_000))), {}],
    'a write of 100 kB over as much': [
      call('write', { file_path: 'a.js', content: code(1e5) }),
      { files: { 'a.js': code(1e5).slice(999) } },
    ],
    'a one-word edit of a 1.9 MB file': [call('edit', edit), { files: { 'a.js': `${code(1.9e6)}\nconst once = 1\n` } }],
    'a command of 2,000 lines': [
      call('bash', { command, description: 'Sort the lists' }),
      { earlier: ['Spell the command out 2000 times.'] },
    ],
    'a call as text after 2,000 messages': [response(tokens(writeAsText('a.js', code(4000)))), { results }],
  }
}

export function run(): Promise<Row[]> {
  return withPlugin(plugin.PRESETS.balanced, async hooks => {
    const rows: Row[] = []
    for (const [language, text] of Object.entries({ English: ENGLISH_PROSE, Chinese: CHINESE_PROSE })) {
      const held = await heldAfterEach(hooks, response(tokens(text.slice(0, 10_000))))
      const value = held.reduce((sum, count) => sum + count) / held.length
      rows.push({ name: `${language} prose: held back on average`, value, unit: 'chars', limit: 4 })
    }
    const reply = response(tokens('现在我来创建登录模块的文件 <')).slice(0, -2)
    const held = await heldAfterEach(hooks, [
      ...reply,
      ...call('read', { file_path: 'a' }).map(chunk => ({ ...chunk, index: 1 })),
    ])
    rows.push({ name: 'held back once a call has begun', value: held[reply.length] ?? NaN, unit: 'chars', limit: 0 })

    const stalls: Record<string, number[]> = {}
    for (const [name, [chunks, scene]] of [0, 1, 2].flatMap(round => Object.entries(largeResponses(round)))) {
      const work = (): Promise<unknown> => drain(hooks.stream(paced(chunks), 'Go on.', { ...scene, tools: TOOLS }))
      const lines = await hooks.logOf(async () => (stalls[name] ??= []).push(await longestStall(work)))
      if (lines.some(line => line.includes('"LOOP"'))) throw new Error(`${name} was cut as a loop, and not judged`)
    }
    for (const [name, values] of Object.entries(stalls)) {
      rows.push({ name: `the longest stall: ${name}`, value: median(values), unit: 'ms', limit: 50 })
    }
    return rows
  })
}
