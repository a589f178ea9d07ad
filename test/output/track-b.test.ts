import { describe, expect, it } from 'vitest'
import { CLEAN_CODE, CONTAMINATED_CODE, INCIDENT } from '../../scripts/rig/incident.mts'
import { callBlock, finish, run, textBlock, write } from '../support/streams.ts'

const MARKERS = [
  'assistant to=',
  '/*<<<',
  '<system-reminder>',
  '</system-reminder>',
  '<compacted-checkpoint>',
  '</compacted-checkpoint>',
  '<!--',
  '[system]',
  '[instruction]',
  '[/system]',
  '[/instruction]',
]
const strip = { mode: 'strip', hardBlockRareScripts: false }
const reject = { mode: 'reject', hardBlockRareScripts: false }

describe('the classic rules', () => {
  it.each(MARKERS)('find %s at any split and in any letter case', async marker => {
    const text = `x ${marker.toUpperCase()}f`
    for (let at = 0; at <= text.length; at++) {
      const result = await run(textBlock([text.slice(0, at), text.slice(at)]), strip)
      expect(result).toMatchObject({ deltas: 'x [FILTERED:1]f', final: 'x [FILTERED:1]f', rules: ['PROTO'] })
    }
  })

  it('score the incident 250 in arguments, with a line for each family', async () => {
    const { logs, out } = await run(write(INCIDENT), { hardBlockRareScripts: false })
    expect(logs.map(({ rule, score }) => `${rule} ${score}`).sort()).toEqual(['KW 250', 'PROTO 250', 'SCRIPT 250'])
    expect(out).toEqual(write(INCIDENT))
  })

  it.each([
    [String.raw`\u001b`, 'CTRL', 100],
    [String.raw`\u0000`, 'CTRL', 100],
    [String.raw`\b`, 'CTRL', 100],
    [String.raw`a\rb`, 'CTRL', 100],
    [String.raw`x\nassistant to=functions.edit`, 'PROTO', 130],
    [String.raw`assistant\tto=`, 'PROTO', 130],
    [`assistant${' '.repeat(32)}to=`, 'PROTO', 130],
    [String.raw`\u003csystem-reminder\u003e`, 'PROTO', 130],
    [String.raw`[\/system]`, 'PROTO', 130],
    [`${'a'.repeat(20_000)}<!--`, 'PROTO', 130],
  ])('read decoded arguments (%#)', async (value, rule, score) => {
    expect((await run(callBlock('write', `{"content":"${value}"}`))).logs).toMatchObject([{ rule, score }])
  })

  it.each([
    ['CRLF in text', textBlock('a\r¦\nb'), {}],
    ['arguments pretty-printed with CRLF', callBlock('write', '{\r\n\t"a": [1, true]\r\n}'), {}],
    ['a hit below minScore', textBlock('<!-- hi -->'), { minScore: 1000 }],
    ['keywords alone', write('casino 博彩'), { minScore: 40 }],
    ['scripts alone', write('ไทยไทย Привет ქართული'), { minScore: 40 }],
    ['33 spaces', textBlock(`assistant${' '.repeat(33)}to=`), {}],
    ['a disabled rule', textBlock('<!--'), { disabledRules: ['PROTO'] }],
    ['text past maxScanLen', textBlock('0123¦456789<!--'), { maxScanLen: 10 }],
    ['arguments past maxScanLen', write(`${'a'.repeat(40)}<!--`), { maxScanLen: 40 }],
  ])('leave %s untouched', async (_, chunks, settings) => {
    expect(await run(chunks, { ...strip, ...settings })).toMatchObject({ out: chunks, lines: [] })
  })

  it('add up a whole call, but only nearby hits of a text', async () => {
    const far = `casino${' '.repeat(300)}<!--`
    expect((await run(callBlock('x', { a: 'casino', b: [far] }))).records).toMatchObject([{ score: 170 }])
    expect((await run(textBlock(far), strip)).final).toBe(`casino${' '.repeat(300)}[FILTERED:1]`)
    expect((await run(textBlock('casino¦ <!--'), { ...strip, minScore: 140 })).deltas).toBe('[FILTERED:1] [FILTERED:2]')
  })

  it('take extra keywords literally', async () => {
    const settings = { ...strip, extraKeywords: ['a.c(', 'Ставка'] }
    expect((await run(textBlock('<!-- abc( A.C( ставка'), settings)).final).toBe(
      '[FILTERED:1] abc( [FILTERED:2] [FILTERED:3]',
    )
  })
})

describe('strip', () => {
  it('keeps JSON valid, and all that it does not cut as it was written', async () => {
    const { final, deltas } = await run(
      callBlock('write', String.raw`{ "n": 1.0, "a":"\/*<¦<<", "b":"\u0041" }`),
      strip,
    )
    expect(final).toBe(String.raw`{ "n": 1.0, "a":"[FILTERED:1]", "b":"\u0041" }`)
    expect(deltas).toBe(final)
  })

  it('numbers through a stream, the same in deltas and blocks', async () => {
    const { out, deltas } = await run(
      [...textBlock('<!-- a ¦<!--'), ...callBlock('x', { a: '<!--' }, { index: 1 })],
      strip,
    )
    const blocks = out.flatMap(({ block }) => block?.text ?? block?.arguments ?? [])
    expect(blocks).toEqual(['[FILTERED:1] a [FILTERED:2]', '{"a":"[FILTERED:3]"}'])
    expect(deltas).toBe(blocks.join(''))
  })

  it('only logs reasoning', async () => {
    const chunks = textBlock('<!¦--', { type: 'reasoning' })
    expect(await run(chunks, strip)).toMatchObject({ out: chunks, records: [{ action: 'logged' }] })
  })

  it('leaves nothing of the incident under the contextual rules', async () => {
    const { final } = await run(write(CONTAMINATED_CODE, 'a.js'), { ...strip, ruleSet: 'contextual' })
    expect(JSON.parse(final).content).toBe(`${CLEAN_CODE}  //[FILTERED:1]\n  //`)
  })

  it('takes a leaked opener out of the text, and lets the call beside it run', async () => {
    const call = callBlock('bash', { command: 'ls' }, { index: 1 })
    const { out } = await run([...textBlock('Listing.\n¦<｜DSML｜¦tool_calls>'), ...call], {
      ...reject,
      ruleSet: 'contextual',
    })
    expect(out.find(chunk => chunk.type === 'block-end').block.text).toBe('Listing.\n')
    expect(out.slice(-call.length)).toEqual(call)
  })
})

describe('reject', () => {
  it('says which rule hit where, and repeats none of the payload', async () => {
    const { final, deltas, records } = await run(write(CONTAMINATED_CODE), reject)
    expect(JSON.parse(final)).toEqual({
      $rejected: 'dsh-injection-filter',
      reason: expect.stringMatching(/PROTO.* hit in content at line 4, column 8; score 250/),
    })
    expect(final).toMatch(/^[ -~]+$/)
    expect(final).not.toContain('assistant')
    expect(deltas).toBe(final)
    expect(records).toMatchObject([{ action: 'rejected', toolName: 'write', file: 'file' }])
  })

  it.each([[[]], [[finish()]]])('reaches a call that never gets a block-end (%#)', async tail => {
    const { deltas } = await run([...callBlock('write', '{"a":"<!¦--"}', { end: null }), ...tail], reject)
    expect(JSON.parse(deltas).$rejected).toBe('dsh-injection-filter')
  })

  it.each(['{"a":1} assistant to=x', '{"a":"<!--', '[system]', '{"<!--":1}'])('reaches %s', async raw => {
    expect(JSON.parse((await run(callBlock('x', raw), reject)).final).$rejected).toBeDefined()
  })

  it('lets the name of a call through before its arguments are known', async () => {
    const { out } = await run(callBlock('write', ['', '{"a":', '"<!--"}']), reject)
    expect(out[1]).toMatchObject({ name: 'write', argumentsDelta: '' })
  })
})

describe('a block-end that is not the sum of its deltas', () => {
  it('is judged with no deltas', async () => {
    expect((await run(textBlock([], { end: 'a<!--' }), strip)).final).toBe('a[FILTERED:1]')
    expect((await run(callBlock('x', [], { end: '{"a":"<!--"}' }), reject)).final).toContain('$rejected')
  })

  it('wins, and a held start of its hit is not yielded', async () => {
    expect(await run(textBlock('x ¦<!-', { end: 'x <!--' }), strip)).toMatchObject({
      deltas: 'x [FILTERED:1]',
      final: 'x [FILTERED:1]',
    })
  })

  it('reports a hit once, under the same number', async () => {
    const { final, deltas, records } = await run(textBlock('a<!--', { end: 'a<!--\n' }), strip)
    expect([deltas, final, records.length]).toEqual(['a[FILTERED:1]', 'a[FILTERED:1]\n', 1])
  })

  it('runs when it is clean, without the deltas that were not', async () => {
    expect(await run(callBlock('x', '{"a":"<!--"}', { end: '{"a":"b"}' }), reject)).toMatchObject({
      deltas: '{"a":"b"}',
      final: '{"a":"b"}',
    })
  })
})

describe('the log', () => {
  it('has 20 lines for a stream, and one that counts the rest', async () => {
    const { logs, records } = await run(textBlock(Array(10_000).fill(`<!--${' '.repeat(200)}`)))
    expect(logs).toHaveLength(21)
    expect(logs[20]).toMatchObject({ event: 'lines-suppressed', count: 9980 })
    expect(records).toHaveLength(10_000)
  })

  it.each(['\u2028', '\u202e', '\u0085', '\u009b', '\x7f', '\n'])('and the banner escape %j', async character => {
    const { lines, logs, failure } = await run(textBlock(`<!--${character}ฤ`))
    for (const line of [...lines, failure.message]) expect(line).not.toContain(character)
    expect(logs.at(-1).sample).toBe(`<!--${character}ฤ`)
  })

  it.each(['<!--', 'ฤ'])('samples a window round %s, not the start of the text', async hit => {
    const [{ sample, hit: span }] = (await run(write(`sk-secret ${'x'.repeat(200)}${hit}${'y'.repeat(200)}`))).records
    expect(sample.slice(span.start, span.end)).toBe(hit)
    expect(sample).not.toContain('sk-secret')
    expect(sample.length).toBeLessThanOrEqual(120)
  })
})
