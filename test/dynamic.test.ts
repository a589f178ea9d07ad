import fs from 'node:fs'
import vm from 'node:vm'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { anySettings, anyText, cutter, speller } from './support/arbitraries.ts'
import { callBlock, finish, run, streamOf, summarise, textBlock } from './support/streams.ts'

const BODY = fs.readFileSync(new URL('../lib/plugin-body.js', import.meta.url), 'utf8')

/** The body in a context that has only the language, as the host's sandbox has. */
function load(settings) {
  const lines = []
  const listeners = {}
  const form = vm.runInNewContext(`(function () {${BODY}})()`, { console: { error: line => lines.push(line) } })
  Object.assign(form.CFG, settings)
  form.apply({ on: (event, listener) => (listeners[event] = listener) })
  return { lines, listeners }
}

/** Where a held delta is split, and how much got out before a block, are each form's own affair. */
const whole = chunks => chunks.filter(chunk => !chunk.type.endsWith('-delta'))

const timeless = lines => lines.map(line => line.replace(/"time":"[^"]+"/, ''))

it('is short enough for a model to type, with its settings first', () => {
  expect(Buffer.byteLength(BODY)).toBeLessThan(26_000)
  expect(BODY).toMatch(/^\/\/.*\nconst CFG = \{\n {2}enabled: true,\n[^]*\nreturn \{ apply, CFG \}\n$/)
})

it('yields and prints what the installed plugin does', () =>
  fc.assert(
    fc.asyncProperty(
      anyText,
      anyText,
      cutter,
      speller,
      anySettings,
      async (text, content, cut, spell, { ruleSet, ...settings }) => {
        const raw = `{"file_path":"a","content":${spell(content)}}`
        // The dynamic form does not name the scripts beyond the first plane.
        fc.pre(!`${text}${content}`.includes('𐌰'))
        // Where half a pair is what ends the reply, its samples show that half too.
        fc.pre(!settings.hardBlockRareScripts || text.isWellFormed())
        const chunks = [...textBlock(cut(text)), ...callBlock('write', cut(raw), { index: 1 }), finish()]
        const { lines, listeners } = load(settings)
        const out = await Array.fromAsync(
          listeners['llm/stream']({ provider: 'p', model: 'm', sessionId: 's' }, () => streamOf(chunks)),
        )
        const installed = await run(chunks, settings)
        expect(whole(out)).toEqual(whole(installed.out))
        if (!installed.failure) expect(summarise(out).deltas).toBe(installed.deltas)
        expect(timeless(lines)).toEqual(timeless(installed.lines))
      },
    ),
  ))

it('blocks a script that it has no name for', async () => {
  const out = await Array.fromAsync(load({}).listeners['llm/stream']({}, () => streamOf(textBlock('𐌰'))))
  expect(out.at(-1).reason.failure.message).toContain('U+10330, script Unknown')
})

it('denies a rejected call, and asks again for a blocked response as often as it is set to', async () => {
  const { listeners } = load({ maxResamples: 1 })
  const exec = { arguments: { $rejected: 'dsh-injection-filter', reason: 'Why.' } }
  expect(await listeners['tools/pre-execute'](exec, () => 'ran')).toEqual({
    kind: 'deny',
    reason: expect.stringContaining('Why.'),
  })
  const { failure } = await run(textBlock('ฤ'))
  const error = { agent: {}, turn: 1, step: 1, failure }
  const decide = () => listeners['agent/request-error'](error, () => 'host')
  expect([await decide(), await decide()]).toEqual([{ kind: 'retry' }, undefined])
})

it.each([
  [{ mode: 'REJECTED' }, /CFG\.mode is "REJECTED"; expected one of audit,strip,reject/],
  [{ minScore: 'abc' }, /CFG\.minScore is "abc"; expected a number/],
  [{ allowedScripts: ['Cyrilic'] }, /CFG\.allowedScripts .*Cyrillic/],
  [{ extraKeywords: [''] }, /1 to 64 characters/],
  [{ ruleSet: 'contextual' }, /CFG\.ruleSet .* expected a key of enabled,/],
])('refuses %j', (settings, message) => expect(() => load(settings)).toThrow(message))
