// What users' scripts, settings and log parsers rely on. A list here may grow; changing one breaks somebody.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { LEAK, project } from './support/command.ts'
import { plugin } from './support/fake-host.ts'
import { tempFolder } from './support/folders.ts'
import { ROOT } from './support/processes.ts'
import { loadWebPlugin } from './support/web-server.ts'

const words = text => text.trim().split(/\s+/).sort()
const including = text => expect.arrayContaining(words(text))
const RELEASED = path.join(ROOT, 'test/fixtures/written-by-2.0.0')
const keys = object => Object.keys(object).sort()
const manual = page => fs.readFileSync(path.join(ROOT, 'docs', page), 'utf8')

test('the exports', () => {
  expect(keys(plugin)).toEqual(words('name Config apply CFG PRESETS fence defenses scanText'))
  expect(plugin.name).toBe('llm-injection-filter')
  expect(keys(plugin.PRESETS)).toEqual(words('strict balanced'))
})

test('the settings and their defaults, each in the manual', () => {
  expect(plugin.CFG).toEqual({
    enabled: true,
    hardBlockRareScripts: true,
    allowedScripts: ['Latin', 'Han', 'Common', 'Inherited', 'Greek'],
    checkReasoning: false,
    mode: 'audit',
    minScore: 100,
    applyToProviders: [],
    applyToModels: [],
    skipProviders: [],
    skipModels: [],
    extraKeywords: [],
    maxRecords: 100,
    maxScanLen: 0,
    maxSampleLen: 120,
    recordMaxLen: 8192,
    maxResamples: 0,
    ruleSet: 'classic',
    disabledRules: [],
    ignorePaths: [],
    screenToolResults: false,
    defenses: { system: [], toolResult: [], user: [] },
    untrustedTools: ['web_search', 'web_fetch', 'mcp__*'],
    auditFile: false,
    recoverCalls: false,
    stopLoops: false,
    resumeTurns: false,
    maxRetries: 2,
    guardActions: 'off',
    allowedHosts: [],
    allowedWords: [],
    language: 'auto',
  })
  for (const key of keys(plugin.CFG)) expect(manual('settings.md')).toContain(`| \`${key}\` |`)
})

test('the routes, and the fields of the state', async () => {
  const { call } = await loadWebPlugin()
  const { message } = (await call('unknown')).json.error
  expect(message.match(/[a-z-]+/g)).toEqual(including('state set records clear-records scan preview'))
  expect(keys((await call('state')).json)).toEqual(
    including('config defaults presets row saved file rules defenses scripts limits'),
  )
})

test('the rule ids and their families', async () => {
  const { rules } = (await (await loadWebPlugin()).call('state')).json
  const released = JSON.parse(fs.readFileSync(path.join(RELEASED, 'rule-families.json'), 'utf8'))
  expect(Object.fromEntries(rules.map(rule => [rule.id, rule.family]))).toMatchObject(released)
})

test('what 2.0.0 stored opens whole, is not rewritten, and behaves as it did', async () => {
  const home = tempFolder()
  const data = path.join(home, 'llm-injection-filter')
  fs.cpSync(RELEASED, data, { recursive: true })
  const stored = name => fs.readFileSync(path.join(RELEASED, name), 'utf8')
  const { call } = await loadWebPlugin(undefined, {}, home)
  const { config, problem } = (await call('state')).json
  expect([config, problem]).toEqual([{ ...plugin.CFG, ...JSON.parse(stored('settings.json')).settings }, undefined])
  expect(config).toMatchObject({
    mode: 'reject',
    recoverCalls: false,
    stopLoops: false,
    resumeTurns: false,
    guardActions: 'off',
  })
  const records = (await call('records')).json.records.reverse().map(record => ({ version: 1, ...record }))
  expect(records).toEqual(
    stored('audit.jsonl')
      .trim()
      .split('\n')
      .map(line => JSON.parse(line)),
  )
  for (const name of ['settings.json', 'audit.jsonl'])
    expect(fs.readFileSync(path.join(data, name), 'utf8')).toBe(stored(name))
})

test.each([
  ['scan', '--staged --history --ignore --rules --format', 'scan.md'],
  ['tail', '--follow --lines --action --rule --model --session --json', 'command-line.md'],
])('the flags of %s, each in its help and the manual', async (command, flags, page) => {
  const { run } = project()
  const { stderr } = await run([command, '--no-flag-is-like-this'])
  expect(stderr.split('one of:')[1].match(/--[\w-]+/g)).toEqual(including(flags))
  const { stdout: help } = await run([command, '--help'])
  for (const text of [help, manual(page)]) for (const flag of words(flags)) expect(text).toContain(flag)
})

test('the fields of a scan’s JSON', async () => {
  const report = JSON.parse((await project({ 'a.ts': LEAK }).run(['scan', '--format', 'json'])).stdout)
  expect(keys(report.findings[0])).toEqual(
    including('file line column endLine endColumn rule family rules score sample hit'),
  )
  expect(keys(report.summary)).toEqual(including('findings files skipped errors'))
})

test('the fields of log lines, records and the audit file', async () => {
  const { stream, lines, call, data } = await loadWebPlugin({ auditFile: true })
  for (const content of [LEAK, 'ฤ']) {
    const block = { type: 'tool-call', id: 'c', name: 'write', arguments: JSON.stringify({ file_path: 'a', content }) }
    async function* upstream() {
      yield { type: 'block-start', index: 0, blockType: 'tool-call' }
      yield { type: 'tool-call-delta', index: 0, id: 'c', name: 'write', argumentsDelta: block.arguments }
      yield { type: 'block-end', index: 0, block }
    }
    await Array.fromAsync(stream(upstream(), { sessionId: 's' }))
  }
  expect(lines.map(line => line.slice(0, line.indexOf('{')))).toEqual([
    '[llm-injection-filter] ',
    '[llm-injection-filter] ',
    '[llm-injection-filter][RECORD] ',
  ])
  const [scored, blocked, record] = lines.map(line => JSON.parse(line.slice(line.indexOf('{'))))
  const finding = 'provider model sessionId callId toolName rule mode detail sample'
  expect(keys(scored)).toEqual(words(`${finding} score`))
  expect(keys(scored.detail)).toEqual(words('action rules file'))
  expect(keys(blocked)).toEqual(words(finding))
  expect(keys(blocked.detail)).toEqual(words('action kind char charCode codePoint script file'))
  expect(keys(record)).toEqual(words('event code time request block char charCode script sample'))
  expect(keys(record.request)).toEqual(words('provider model sessionId purpose'))
  expect(keys(record.block)).toEqual(
    words('kind index callId toolName deltaText deltaLength accumulatedArguments accumulatedLength'),
  )

  const records = (await call('records')).json.records.reverse()
  const common = 'id time sessionId provider model toolName file action sample hit reason code reasonZh'
  expect(records.map(keys)).toEqual([words(`${common} rules score`), words(`${common} script codePoint`)])
  const audited = fs.readFileSync(path.join(data, 'audit.jsonl'), 'utf8').trim().split('\n')
  expect(audited.map(line => JSON.parse(line))).toEqual(records.map(fields => ({ version: 1, ...fields })))
})
