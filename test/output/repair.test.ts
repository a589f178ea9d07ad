// The repair stage: what reaches the host when a response's calls are damaged. test/calls has the repairs themselves.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MAX_ARGUMENTS } from '../../lib/core/calls/repair.ts'
import { Session } from '../../lib/core/session/session.ts'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { cleanText, cutter } from '../support/arbitraries.ts'
import { callBlock, finish, run, textBlock } from '../support/streams.ts'

const WRITE = { file_path: 'a.txt', content: 'hello' }
const bash = command => ['bash', { command, description: 'Run it' }]
const blocks = calls => calls.flatMap(([name, args], index) => callBlock(name, args, { index }))

async function respond(chunks, { end = finish('tool-calls'), settings = PRESETS.balanced, ...request } = {}) {
  const result = await run([...chunks, end], settings, {
    tools: TOOLS,
    around: { session: new Session('s') },
    ...request,
  })
  const calls = result.out.flatMap(({ block }) => (block?.type === 'tool-call' ? [block] : []))
  return { ...result, calls, made: calls.map(call => [call.name, JSON.parse(call.arguments)]) }
}

it('passes sound calls on chunk for chunk', () =>
  fc.assert(
    fc.asyncProperty(cleanText, cutter, async (content, cut) => {
      const args = cut(JSON.stringify({ file_path: 'a.txt', content }))
      const chunks = [
        ...callBlock('write', args),
        ...callBlock('read', { file_path: 'b' }, { index: 1 }),
        { type: 'usage' },
      ]
      expect(await respond(chunks)).toMatchObject({ out: [...chunks, finish('tool-calls')], records: [] })
    }),
  ))

describe('half a call', () => {
  it('never runs, though the adapter completes it, and neither does the call beside it', async () => {
    const whole = JSON.stringify({ description: 'Clear', command: 'rm -rf out/cache' })
    for (let end = 1; end < whole.length; end++) {
      const completed = '{"description":"Clear","command":"rm -rf out/"}'
      const chunks = [
        ...callBlock('read', { file_path: 'a' }),
        ...callBlock('bash', [whole.slice(0, end)], { index: 1, end: completed }),
      ]
      expect(await respond(chunks)).toMatchObject({ calls: [], note: expect.stringContaining('ended before') })
    }
  })

  it('is refused as soon as its arguments pass the limit', async () => {
    const chunks = callBlock('write', ['{"content":"', 'x'.repeat(MAX_ARGUMENTS), 'never read'])
    const result = await respond(chunks, { settings: { hardBlockRareScripts: false, recoverCalls: true } })
    expect(result).toMatchObject({ calls: [], note: expect.stringContaining(`longer than ${MAX_ARGUMENTS}`) })
  })
})

describe('a repaired call', () => {
  const delta = (id, name, argumentsDelta) => ({ type: 'tool-call-delta', index: 0, id, name, argumentsDelta })
  const end = (id, name, text) => ({
    type: 'block-end',
    index: 0,
    block: { type: 'tool-call', id, name, arguments: text },
  })
  const text = JSON.stringify(WRITE)

  it.each([
    ['blanked by a later delta', [delta('c', 'write', ''), delta('', '', text), end('', '', text)]],
    ['sent in pieces', [delta('c', 'wr', ''), delta('c', 'ite', ''), delta('c', 'ite', text), end('c', 'ite', text)]],
  ])('gets back a name that was %s', async (_, chunks) => {
    expect(await respond(chunks)).toMatchObject({
      calls: [{ id: 'c', name: 'write', arguments: text }],
      records: [{ action: 'recovered', rules: ['damaged-call'], file: 'a.txt' }],
    })
  })

  it('is split from another in its block, in order, with a replay entry for each', async () => {
    const read = '{"file_path":"b"}'
    const chunks = [delta('c', 'write', text), delta('d', 'read', read), end('d', 'read', text + read)]
    const replayState = { blocks: [{ type: 'tool-call', thoughtSignature: 's' }, { type: 'tool-call' }] }
    const { made, out } = await respond([...chunks, ...callBlock(...bash('ls'), { index: 1 })], {
      end: { ...finish('tool-calls'), replayState },
    })
    expect(made).toEqual([['write', WRITE], ['read', { file_path: 'b' }], bash('ls')])
    expect(out.at(-1).replayState.blocks).toEqual([...replayState.blocks, { type: 'tool-call' }])
  })

  it('gets a new id if the history has its own', async () => {
    const messages = [{ role: 'assistant', content: [{ type: 'tool-call', id: 'call-0' }] }]
    expect((await respond(callBlock('write', WRITE), { messages })).calls[0].id).toMatch(/^[a-z\d]{9}$/)
  })

  it('is judged as it was repaired', async () => {
    const twice = JSON.stringify(JSON.stringify({ path: 'a.js', content: CONTAMINATED_CODE }))
    expect((await respond(callBlock('Write', twice))).records).toMatchObject([
      { action: 'recovered' },
      { action: 'rejected', file: 'a.js' },
    ])
  })

  it('runs though the adapter failed the response for its arguments', async () => {
    const failure = { code: 'MALFORMED_RESPONSE', message: 'DeepSeek Messages stream: tool input is invalid JSON' }
    const { made, out } = await respond(callBlock('write', text.replace('}', ',}')), {
      end: { type: 'finish', reason: { kind: 'error', failure } },
    })
    expect([made, out.at(-1)]).toEqual([[['write', WRITE]], finish('tool-calls')])
  })
})

describe('copies of a call', () => {
  const [a, b, c] = ['a', 'b', 'c'].map(bash)

  it.each([
    ['in a row', [a, a, a], [a]],
    ['in rounds', [a, b, a, b, a], [a, b]],
    ['under another description', [a, ['bash', { description: 'Again', command: 'a' }], b], [a, b]],
  ])('run once when they come %s, and the model is told', async (_, sent, kept) => {
    expect(await respond(blocks(sent))).toMatchObject({ made: kept, told: [expect.stringContaining('ran once')] })
  })

  it.each([
    ['with something new between them', [a, b, a, c, a]],
    [
      'that only read',
      [
        ['read', { file_path: 'a' }],
        ['read', { file_path: 'a' }],
      ],
    ],
  ])('all run %s', async (_, sent) => expect(await respond(blocks(sent))).toMatchObject({ made: sent, told: [] }))

  it('are asked for again if text came after them, as they are on the page by then', async () => {
    const result = await respond([...blocks([a, a]), ...textBlock('Done.', { index: 2 })])
    expect(result).toMatchObject({ calls: [], note: expect.stringContaining('Make each call once') })
  })
})

it('tells the model of a call that arrived as text beside a real one, unless it is that call', async () => {
  const beside = name => respond([...textBlock(writeAsText('b.txt', 'x')), ...callBlock(name, WRITE, { index: 1 })])
  expect((await beside('read')).told).toEqual([expect.stringContaining('call to write arrived as text')])
  expect((await beside('write')).told).toEqual([])
})
