import { describe, expect, it } from 'vitest'
import { Session } from '../../lib/core/session/session.ts'
import { CONTAMINATED_CODE, INCIDENT } from '../../scripts/rig/incident.mts'
import { tokens } from '../../scripts/rig/tokens.mts'
import { callBlock, finish, run, textBlock, write } from '../support/streams.ts'

const isBlocked = result => result.failure?.code === 'RESPONSE_FILTERED'

describe('a character outside the allowed scripts', () => {
  it.each(['audit', 'strip', 'reject'])('ends the incident at its first token in %s mode', async mode => {
    const args = tokens(JSON.stringify({ file_path: 'src/a.js', content: CONTAMINATED_CODE }))
    const result = await run([...callBlock('write', args), finish()], { mode, minScore: 1000 })
    expect(result.out.filter(chunk => chunk.type === 'finish')).toHaveLength(1)
    expect(result.deltas).not.toMatch(/ฤ|assistant/)
    expect(result.failure.message).toMatch(
      /^llm-injection-filter: blocked "ฤ" \(U\+0E24, script Thai\) in the arguments of write \(src\/a\.js\) from p\/m\. Sample: ".*\/\/ฤ"\. To allow it, add Thai to allowedScripts/,
    )
    expect(result.records).toMatchObject([{ action: 'blocked', script: 'Thai', codePoint: 'U+0E24', file: 'src/a.js' }])
  })

  it('prints a HARD_BLOCK line and a RECORD line', async () => {
    const { lines, logs } = await run(callBlock('edit', '{"new_string":"abc¦def ฤศ¦จ"}', { index: 2 }), {
      recordMaxLen: 5,
    })
    expect(lines.map(line => line.slice(0, line.indexOf('{')))).toEqual([
      '[llm-injection-filter] ',
      '[llm-injection-filter][RECORD] ',
    ])
    expect(logs[0]).toMatchObject({
      provider: 'p',
      model: 'm',
      sessionId: 's',
      callId: 'call-2',
      toolName: 'edit',
      rule: 'HARD_BLOCK',
      mode: 'audit',
    })
    expect(logs[1]).toEqual({
      event: 'llm-stream-filtered',
      code: 'RESPONSE_FILTERED',
      time: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
      request: { provider: 'p', model: 'm', sessionId: 's', purpose: 'agent-loop' },
      block: {
        kind: 'tool-call-arguments',
        index: 2,
        callId: 'call-2',
        toolName: 'edit',
        deltaText: 'def ฤ',
        deltaLength: 6,
        accumulatedArguments: '{"new',
        accumulatedLength: 24,
      },
      char: 'ฤ',
      charCode: 0x0e24,
      script: 'Thai',
      sample: 'abcdef ฤ',
    })
  })

  it('is decoded from an escape that is split anywhere', async () => {
    const raw = String.raw`{"content":"\u0e24\u0e28"}`
    for (let at = 0; at <= raw.length; at++) {
      const result = await run(callBlock('write', [raw.slice(0, at), raw.slice(at)]))
      expect([isBlocked(result), result.deltas.includes('0e24')]).toEqual([true, false])
    }
  })

  it.each([
    ['a block-end with no deltas', textBlock([], { end: 'ฤ' })],
    ['a block-end that differs from its deltas', textBlock('fine', { end: 'ฤ' })],
    ["a call's block-end that differs from its deltas", callBlock('write', '{}', { end: '{"a":"\\u0e24"}' })],
    ["a tool's name", callBlock('wriฤte', {})],
    ['a key', callBlock('write', { ฤ: 1 })],
    ['arguments that are not JSON', callBlock('write', '{} ฤ')],
    ['text past maxScanLen', textBlock(`${'a'.repeat(20_000)}ฤ`)],
    ['a pair that is split', textBlock('\ud800¦\udf30')],
    ['half a pair', textBlock('a\ud83d')],
    ['the old_string of a tool that does not quote', callBlock('write', { old_string: 'ฤ' })],
    ['a nested new_string', callBlock('edit', { edits: [{ old_string: 'a', new_string: 'ฤ' }] })],
  ])('is found in %s', async (_, chunks) => {
    expect(isBlocked(await run([...chunks, finish()], { maxScanLen: 10 }))).toBe(true)
  })

  it('never yields half of it', async () => {
    expect((await run(textBlock('a\ud800¦\udf30'))).deltas).toBe('a')
    expect((await run(callBlock('write', '{"a":"¦\ud800¦\udf30"}'))).deltas).toBe('{"a":"')
  })

  it('is only recorded in a compaction, once', async () => {
    const chunks = [...textBlock('ฤ¦ศ¦ <!--'), finish()]
    const { out, records } = await run(chunks, { mode: 'strip' }, { purpose: 'compaction' })
    expect(out).toEqual(chunks)
    expect(records.map(record => record.action)).toEqual(['logged', 'logged'])
  })

  it('is read in reasoning only with checkReasoning', async () => {
    const chunks = textBlock('ฤ', { type: 'reasoning' })
    expect((await run(chunks)).out).toEqual(chunks)
    expect((await run(chunks, { checkReasoning: true })).logs[1].block.kind).toBe('reasoning')
  })
})

describe('what Track A lets through', () => {
  it.each([
    ['an emoji in two halves', textBlock('\ud83d¦\ude00'), {}],
    ['a rare Han character in two halves', textBlock('\ud840¦\udc00'), {}],
    ['halves as escapes', callBlock('write', String.raw`{"a":"\ud83d¦\ude00"}`), {}],
    ['an escaped backslash before u0e24', write(String.raw`\u0e24`), {}],
    ['ASCII with no script allowed', textBlock('plain, 123'), { allowedScripts: [] }],
    ['a script that was allowed', textBlock('Привет'), { allowedScripts: ['Cyrillic'] }],
    ['anything when it is off', textBlock('ฤ'), { hardBlockRareScripts: false }],
    [
      'an edit that removes the incident',
      callBlock('edit', { file_path: 'a', old_string: INCIDENT, new_string: '' }),
      { mode: 'reject' },
    ],
    [
      'the same with the other editor',
      callBlock('str_replace_editor', { path: 'a', old_str: INCIDENT }),
      { mode: 'strip' },
    ],
    ['a search for it', callBlock('grep', { pattern: INCIDENT }), { mode: 'reject' }],
  ])('%s', async (_, chunks, settings) => {
    expect(await run(chunks, settings)).toMatchObject({ out: chunks, lines: [] })
  })

  it("a quotation whose tool's name comes late", async () => {
    const chunks = callBlock('edit', '{"old_string":"ฤ¦"}')
    delete chunks[1].name
    expect((await run(chunks)).out).toEqual(chunks)
  })
})

describe('ignorePaths', () => {
  const settings = { ignorePaths: ['locales/**', '*.po', '!keep.po'], mode: 'reject' }

  it.each(['locales/ru.json', '/home/a/app/locales/x/ru.json', 'C:\\app\\locales\\ru.json', 'src/ru.po'])(
    'leaves %s to neither track',
    async path => {
      const chunks = write(INCIDENT, path)
      expect(await run(chunks, settings)).toMatchObject({ out: chunks, records: [] })
    },
  )

  it.each(['src/a.ts', 'locales/../src/a.ts', 'keep.po', 'mylocales/a'])('still judges %s', async path => {
    expect(isBlocked(await run(write(INCIDENT, path), settings))).toBe(true)
  })

  it('takes a path from the folder that the session has moved to', async () => {
    const inFolder = directory => ({
      around: { session: Object.assign(new Session('s', { workspace: '/app' }), { directory }) },
    })
    expect(isBlocked(await run(write('ฤ', 'ru.json'), settings, inFolder('/app/locales')))).toBe(false)
    expect(isBlocked(await run(write('ฤ', '../src/a.ts'), settings, inFolder('/app/locales')))).toBe(true)
  })

  it('waits for a path that comes after the content, and yields nothing of it meanwhile', async () => {
    const call = path => callBlock('write', `{"content":"¦ฤ¦x","file_path":"¦${path}"}`)
    expect((await run(call('a.po'), { ignorePaths: ['*.po'] })).out).toEqual(call('a.po'))
    expect(await run(call('a.ts'), { ignorePaths: ['*.po'] })).toMatchObject({
      deltas: '{"content":"',
      records: [{ file: 'a.ts' }],
    })
  })

  it.each([
    ['a call with no path', callBlock('write', { content: 'ฤ' })],
    ['a command with a decoy path', callBlock('bash', { path: 'a.po', command: 'ฤ' })],
    [
      'a path that a second one overrules',
      callBlock('write', '{"file_path":"a.po","content":"ฤ",¦"file_path":"a.ts"}'),
    ],
  ])('does not excuse %s', async (_, chunks) => {
    expect(isBlocked(await run(chunks, settings))).toBe(true)
  })
})

it.each([
  [{ applyToProviders: ['OPENAI'] }, true],
  [{ applyToProviders: ['deepseek'] }, false],
  [{ applyToModels: ['gpt'], skipModels: ['-MINI'] }, false],
  [{ applyToModels: ['claude'] }, false],
  [{ skipProviders: ['open'] }, false],
  [{ skipModels: ['=gpt-5'] }, true],
  [{ skipModels: ['=GPT-5-mini'] }, false],
  [{ enabled: false }, false],
])('checks my-openai/gpt-5-mini under %j: %s', async (settings, checked) => {
  expect(isBlocked(await run(textBlock('ฤ'), settings, { provider: 'my-openai', model: 'gpt-5-mini' }))).toBe(checked)
})
