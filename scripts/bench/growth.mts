// Shows that no input makes the filter's cost grow faster than its size, and that streams leave nothing behind.
import { setTimeout as sleep } from 'node:timers/promises'
import plugin from '../../index.js'
import type { Chunk } from '../../lib/hosts/dsh/stream/chunks.ts'
import { drain, type Hooks, replay, response, withPlugin } from '../rig/hostless.mts'
import { INCIDENT } from '../rig/incident.mts'
import { overTenths, type Row } from './measure.mts'
import { asArguments, ASCII_CODE, fill } from './samples.mts'

const MB = 1_000_000
/** Ten times the size may cost this much more. Quadratic would be 100. */
const LIMIT = 12
/** Hostile input keeps the collector busy, which makes the figure less steady. */
const HOSTILE_LIMIT = 20

const HOSTILE: Record<string, string> = {
  'near-matches': 'assistant t <|im_ <｜DSM </thin to=function 天天中 <system-remind [INS \n\nuse ',
  'excused hits': '`<|im_end|>` and "</think>" or `assistant to=functions.x` <parameter name="a">1</parameter> ',
  'one endless word': 'a',
  'mixed letters': 'aбcไ中ი',
  'thousands of hits': `${INCIDENT}\n${'fine '.repeat(40)}`,
  'one endless leak': '<|im_end|><!--\x01',
  'call markup that is no call': '<tool_call> <invoke name="a"> [TOOL_CALLS] `<function=b>` ',
  'one endless call as text': '<invoke name="a"><parameter name="b">',
  'lone surrogates': '\ud83d \udc00',
}

const RAW: Record<string, (length: number) => string> = {
  'JSON nested 200,000 deep': length => '['.repeat(length) + ']'.repeat(length),
  'malformed JSON': length => fill('{"a":\\u12"x",,]"\\', length),
  'a string for every character': length => `[${fill('"a",', length)}0]`,
}

/** In pieces of the size of a token, made as they are needed, so that the benchmark holds no more than the filter. */
async function* streamed(text: string, tool?: string): AsyncGenerator<Chunk> {
  const [start, , ...rest] = response([text], tool)
  yield start as Chunk
  for (let at = 0; at < text.length; at += 4) {
    const piece = text.slice(at, at + 4)
    yield tool
      ? { type: 'tool-call-delta', index: 0, id: 'c', name: tool, argumentsDelta: piece }
      : { type: 'text-delta', index: 0, text: piece }
  }
  yield* rest
}

/** The cost of `make(length)` over that of a tenth of it. */
async function growth(
  { stream, logOf }: Hooks,
  make: (length: number) => string,
  length: number,
  tool?: string,
): Promise<number> {
  const send = (text: string): Promise<unknown> => logOf(() => drain(stream(streamed(text, tool))))
  return 10 * (await overTenths(send, make(length), make(length / 10)))
}

/** What a WeakRef points to is kept until the event loop turns, and a finalizer runs only in the turn after that. */
async function collect(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) {
    await sleep(10)
    globalThis.gc?.()
  }
}

async function heapAfter({ stream, logOf }: Hooks, streams: number): Promise<number> {
  for (let n = 0; n < streams; n++) {
    // Sessions must be able to go, as between real requests, or the tables that held them all stay large.
    if (n % 1000 === 0) await collect()
    const text = `${ASCII_CODE.slice(n % 999, (n % 999) + 400)}${n % 2 ? INCIDENT : ''}`
    await logOf(() =>
      drain(stream(replay(n % 3 ? response([text]) : response([asArguments(text)], 'write')), `task ${n}`)),
    )
  }
  await collect()
  return process.memoryUsage().heapUsed
}

/** A call may have four million characters, escapes included. A longer one is refused, which takes no time. */
const LONGEST_CALL = 3 * MB

async function measure(preset: string, hooks: Hooks, print: (row: Row) => void): Promise<void> {
  const row = (name: string, value: number, limit: number): void =>
    print({ name: `${preset}, ${name}`, value, unit: 'x', limit })
  const code = (length: number): string => fill(ASCII_CODE, length)
  row('a 10 MB text over 1 MB', await growth(hooks, code, 10 * MB), LIMIT)
  const asCode = await growth(hooks, length => asArguments(code(length)), LONGEST_CALL, 'write')
  row('3 MB of arguments over a tenth', asCode, LIMIT)
  for (const [name, unit] of Object.entries(HOSTILE)) {
    const asText = await growth(hooks, length => fill(unit, length), MB / 5)
    const asCall = await growth(hooks, length => asArguments(fill(unit, length)), MB / 5, 'write')
    row(`${name}: ten times the size`, Math.max(asText, asCall), HOSTILE_LIMIT)
  }
  for (const [name, make] of Object.entries(RAW)) {
    row(`${name}: ten times the size`, await growth(hooks, make, MB / 5, 'write'), HOSTILE_LIMIT)
  }
  const early = await heapAfter(hooks, 2000)
  row('the heap after 20,000 more streams', (await heapAfter(hooks, 20_000)) / early, 1.05)
}

/** A table keeps the careful test for loops at work, and is never cut. */
async function measureTable(hooks: Hooks, print: (row: Row) => void): Promise<void> {
  const table = (length: number): string =>
    Array.from({ length: length / 20 }, (_, n) => `| ${n} | open | no |\n`)
      .join('')
      .slice(0, length)
  const value = await growth(hooks, length => asArguments(table(length)), 2 * MB, 'write')
  print({ name: 'balanced, a table watched for loops: ten times the size', value, unit: 'x', limit: LIMIT })
}

export async function run(print: (row: Row) => void): Promise<void> {
  // With every script allowed that the inputs hold, Track A reads them to their end.
  const strict = {
    allowedScripts: [...plugin.CFG.allowedScripts, 'Thai', 'Armenian', 'Malayalam', 'Cyrillic', 'Georgian', 'Unknown'],
  }
  const balanced = { ...plugin.PRESETS.balanced, auditFile: false }
  await withPlugin(strict, hooks => measure('strict', hooks, print))
  // Most of these inputs are loops, which would end the stream long before its size told.
  await withPlugin({ ...balanced, stopLoops: false }, hooks => measure('balanced', hooks, print))
  await withPlugin(balanced, hooks => measureTable(hooks, print))
}
