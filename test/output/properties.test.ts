import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Session } from '../../lib/core/session/session.ts'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { WRITERS } from '../../scripts/rig/written-calls.mts'
import { anySettings, anyText, cleanText, cutter, speller } from '../support/arbitraries.ts'
import { callBlock, finish, open, run, textBlock } from '../support/streams.ts'

const verdict = ({ final, failure, records, logs }) => ({
  final,
  failure,
  records,
  faults: logs.filter(log => log.event === 'fault'),
})

it('gives a text one verdict, one result and the same findings however it is cut', () =>
  fc.assert(
    fc.asyncProperty(anyText, cutter, anySettings, async (text, cut, settings) => {
      const whole = await run(textBlock([text]), settings)
      const pieces = await run(textBlock(cut(text)), settings)
      expect(verdict(pieces)).toEqual({ ...verdict(whole), faults: [] })
      expect(verdict(await run(textBlock([], { end: text }), settings)).final).toBe(whole.final)
      if (!whole.failure) expect(pieces.deltas).toBe(whole.final)
    }),
  ))

it('gives a call one verdict however it is cut and escaped, and keeps its JSON valid', () =>
  fc.assert(
    fc.asyncProperty(anyText, anyText, cutter, speller, anySettings, async (old, text, cut, spell, settings) => {
      const raw = `{${spell('file_path')}: "a",\r\n${spell('old_string')}:${spell(old)},${spell('new_string')}:[${spell(text)}]}`
      const parsed = result => ({ ...verdict(result), final: result.final && JSON.parse(result.final) })
      const plain = await run(callBlock('edit', [JSON.stringify(JSON.parse(raw))]), settings)
      const spelled = await run(callBlock('edit', cut(raw)), settings)
      expect(parsed(spelled)).toEqual({ ...parsed(plain), faults: [] })
      if (!plain.failure) expect(spelled.deltas).toBe(spelled.final)
    }),
  ))

it('passes a clean stream on chunk for chunk', () =>
  fc.assert(
    fc.asyncProperty(cleanText, cutter, anySettings, async (text, cut, settings) => {
      // Where a long delta or half a pair is held, the delta is split; the next test covers those.
      const pieces = cut(text.replaceAll(/\p{Extended_Pictographic}|𠀀/gu, '')).flatMap(
        piece => piece.match(/[^]{1,40}/g) ?? [''],
      )
      const chunks = [
        ...textBlock(pieces),
        ...callBlock('write', cut(JSON.stringify({ content: text })), { index: 1 }),
        { type: 'usage' },
        finish(),
      ]
      expect(await run(chunks, { ...settings, maxScanLen: 0 })).toMatchObject({ out: chunks, lines: [] })
    }),
  ))

it('holds text by at most 256 characters, and in audit mode by half a pair', () =>
  fc.assert(
    fc.asyncProperty(anyText, cutter, anySettings, async (text, cut, settings) => {
      let held = 0
      let most = 0
      async function* upstream() {
        for (const chunk of textBlock(cut(text))) {
          held += chunk.text?.length ?? 0
          yield chunk
          most = Math.max(most, held)
        }
      }
      // Nothing reaches this score, so all that is held is clean.
      const { stream } = open(upstream(), { ...settings, minScore: 100_000, extraKeywords: ['x'.repeat(64)] })
      for await (const chunk of stream) held -= chunk.text?.length ?? 0
      expect(most).toBeLessThanOrEqual(settings.mode === 'audit' ? 1 : 256)
    }),
  ))

it('keeps interleaved blocks apart', () =>
  fc.assert(
    fc.asyncProperty(anyText, anyText, cutter, anySettings, async (a, b, cut, chosen) => {
      const settings = { ...chosen, hardBlockRareScripts: false }
      const blocks = [textBlock(cut(a)), textBlock(cut(b), { index: 1 })]
      const mixed = Array.from({ length: a.length * 13 + b.length * 13 + 2 }, (_, at) => blocks.map(block => block[at]))
        .flat()
        .filter(Boolean)
      const { out } = await run(mixed, settings)
      const unnumbered = text => text.replaceAll(/\[FILTERED:\d+\]/g, '[]')
      for (const [index, block] of blocks.entries()) {
        const deltas = out.map(chunk => (chunk.index === index && chunk.text) || '').join('')
        expect(unnumbered(deltas)).toBe(unnumbered((await run(block, settings)).final))
      }
    }),
  ))

it('gives a response one verdict however it is cut, with all of Balanced on', () => {
  const repeated = fc.tuple(fc.constantFrom('Let me check that again. ', '-', '好的。'), fc.constantFrom(60, 150, 900))
  const content = fc.oneof(
    anyText,
    repeated.map(([round, times]) => round.repeat(times)),
  )
  const written = fc
    .tuple(fc.constantFrom(...Object.values(WRITERS)), content)
    .map(([write, text]) => write([{ name: 'write', args: { file_path: 'a.txt', content: text } }]))
  const part = fc.oneof(content, written, fc.constantFrom('', 'Done.\n', '<think>Hm.</think>', '<think>', '<|im_end|>'))
  const response = fc.record({
    reply: fc.array(part, { maxLength: 3 }).map(parts => parts.join('')),
    call: fc.option(content),
    reason: fc.constantFrom('stop', 'stop', 'max-tokens'),
  })
  async function outcome({ reply, call, reason }, cut) {
    const args = cut(JSON.stringify({ file_path: 'b.txt', content: call }))
    const chunks = [
      ...textBlock(cut(reply)),
      ...(call === null ? [] : callBlock('write', args, { index: 1 })),
      finish(reason),
    ]
    const result = await run(chunks, PRESETS.balanced, { tools: TOOLS, around: { session: new Session('s') } })
    const blocks = result.out.flatMap(({ block }) => (block ? [block.text ?? [block.name, block.arguments]] : []))
    return { ...verdict(result), blocks, note: result.note }
  }
  const looping = WRITERS['DSML, V4']([
    { name: 'write', args: { file_path: 'a', content: 'Let me check that again. '.repeat(60) } },
  ])
  return fc.assert(
    fc.asyncProperty(response, cutter, async (one, cut) => {
      expect(await outcome(one, cut)).toEqual({ ...(await outcome(one, whole => [whole])), faults: [] })
    }),
    { examples: [[{ reply: looping, call: null, reason: 'stop' }, text => text.match(/[^]{1,4}/g)]] },
  )
})
