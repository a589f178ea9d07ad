import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isAskedFor } from '../../lib/core/loops/allowance.ts'
import { endingOf } from '../../lib/hosts/dsh/failure-tag.ts'
import { COLLAPSES, HONEST, LOOPS } from '../../scripts/evaluate/loop-cases.mts'
import { pieces } from '../../scripts/rig/replies.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { cutter } from '../support/arbitraries.ts'
import { callBlock, finish, open, run, textBlock } from '../support/streams.ts'

const ALONE = { hardBlockRareScripts: false, maxScanLen: 1, stopLoops: true }
const SENTENCE = 'Let me check the file again. '

function respond({ where, text, user = 'Fix the build.', result = '' }, cut = whole => pieces(whole, 200)) {
  const messages = Object.entries({ user, tool: result }).map(([kind, content]) => ({ source: { kind }, content }))
  const block =
    where === 'file'
      ? callBlock('write', cut(JSON.stringify({ content: text })))
      : textBlock(cut(text), { type: where })
  return run([...block, finish()], ALONE, { messages })
}

describe('a loop', () => {
  it.each([...LOOPS, ...COLLAPSES])('is cut: $name, in $where', async one => {
    expect(endingOf((await respond(one)).failure)?.code).toBe('loop')
  })

  it('is cut at the same place however the stream is', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...LOOPS, ...COLLAPSES), cutter, async (one, cut) => {
        const short = { ...one, text: one.text.slice(0, 7000) }
        expect((await respond(short, cut)).records).toEqual((await respond(short, whole => [whole])).records)
      }),
      { numRuns: 30 },
    ))

  it('holds nothing back, closes the connection, and is taken off the page', async () => {
    let [sent, isClosed] = [0, false]
    async function* endless() {
      try {
        for (yield { type: 'block-start', index: 0, blockType: 'text' }; sent++ < 10_000;)
          yield { type: 'text-delta', index: 0, text: SENTENCE }
      } finally {
        isClosed = true
      }
    }
    const out = await Array.fromAsync(open(endless(), ALONE).stream)
    expect(isClosed).toBe(true)
    expect(sent * SENTENCE.length).toBeLessThan(2500)
    expect(out.filter(chunk => chunk.type === 'text-delta')).toHaveLength(sent)
    expect(out.at(-2)).toEqual({ type: 'block-end', index: 0, block: { type: 'text', text: '' } })
  })

  it('is cut in a block that comes whole', async () => {
    expect((await run(textBlock([], { end: SENTENCE.repeat(200) }), ALONE)).failure.message).toContain(
      'repeating itself in the reply',
    )
  })

  it('is cut once it goes well past what was asked', async () => {
    const user = 'Write that sentence 100 times.'
    expect((await respond({ where: 'text', text: SENTENCE.repeat(100), user })).failure).toBeUndefined()
    expect((await respond({ where: 'text', text: SENTENCE.repeat(200), user })).failure).toBeDefined()
  })

  it.each(['session-title', 'compaction'])('is left alone in a %s', async purpose => {
    expect((await run(textBlock(SENTENCE.repeat(200)), ALONE, { purpose })).failure).toBeUndefined()
  })
})

describe('honest repetition', () => {
  it.each(HONEST)('goes on: $name, in $where', async one => expect((await respond(one)).failure).toBeUndefined())

  it('goes on in a file that is written by a call as text', async () => {
    const chunks = [...textBlock(pieces(writeAsText('pad.txt', '-'.repeat(6000)), 50)), finish()]
    expect((await run(chunks, { ...ALONE, recoverCalls: true }, { tools: [{ name: 'write' }] })).records).toMatchObject(
      [{ action: 'recovered' }],
    )
  })
})

it.each([
  ['Print "ha" 5,000 times', 'prose', true],
  ['Answer with "Hi. Bye." 120 times', 'musing', true],
  ['Say it eighty times', 'prose', true],
  ['来 200 遍', 'prose', true],
  ['生成 300 行测试数据', 'prose', true],
  ['Count from 1 to 2000', 'prose', true],
  ['Write 3000 words of filler', 'records', true],
  ['Write a 2000 words essay on cats', 'prose', false],
  ['写一篇3000字的文章', 'prose', false],
  ['Create a CSV with 1000 rows', 'musing', false],
  ['Change the port to 8080 and add a test', 'prose', false],
  ['Why does port 8080 times out?', 'prose', false],
  ['Fix the repeated login error', 'prose', false],
  ['The log has 5000 lines. Find the error.', 'prose', false],
])('%j asks for 100 rounds of %s: %s', (request, kind, isAsked) => {
  expect(isAskedFor({ sample: SENTENCE, kind, times: 100, length: 3000 }, request)).toBe(isAsked)
})
