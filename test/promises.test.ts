// What users' scripts, settings and log parsers rely on. A list here may grow; changing one breaks somebody.
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readFaults } from '../lib/storage/faults.ts'
import { LEAK, project } from './support/command.ts'
import { plugin } from './support/fake-host.ts'
import { tempFolder } from './support/folders.ts'
import { ROOT } from './support/processes.ts'
import { loadWebPlugin } from './support/web-server.ts'

const words = text => text.trim().split(/\s+/).sort()
const including = text => expect.arrayContaining(words(text))
const writtenBy = (version, name = '') => path.join(ROOT, `test/fixtures/written-by-${version}`, name)
const readJson = file => JSON.parse(fs.readFileSync(file, 'utf8'))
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

test.each(['2.0.0', '2.1.0'])('the rule ids of %s and their families', async version => {
  const { rules } = (await (await loadWebPlugin()).call('state')).json
  const released = readJson(writtenBy(version, 'rule-families.json'))
  expect(Object.fromEntries(rules.map(rule => [rule.id, rule.family]))).toMatchObject(released)
})

test.each([
  ['2.0.0', '', { mode: 'reject', recoverCalls: false, stopLoops: false, resumeTurns: false, guardActions: 'off' }],
  ['2.1.0', 'data', { recoverCalls: true, guardActions: 'ask', maxRetries: 3, language: 'zh' }],
])('the settings and records of %s open whole, are not rewritten, and mean the same', async (version, at, meaning) => {
  const home = tempFolder()
  const data = path.join(home, 'llm-injection-filter')
  fs.cpSync(writtenBy(version, at), data, { recursive: true })
  const stored = name => fs.readFileSync(path.join(writtenBy(version, at), name), 'utf8')
  const { call } = await loadWebPlugin(undefined, {}, home)
  const { config, problem } = (await call('state')).json
  expect([config, problem]).toEqual([{ ...plugin.CFG, ...JSON.parse(stored('settings.json')).settings }, undefined])
  expect(config).toMatchObject(meaning)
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

test('the counts of 2.1.0 give the figures that they gave then', async () => {
  const { run, data } = project()
  fs.cpSync(writtenBy('2.1.0', 'data'), data, { recursive: true })
  const { byRule, ...figures } = readJson(writtenBy('2.1.0', 'stats.json'))
  const now = JSON.parse((await run(['stats', '--json', '--since', figures.since])).stdout)
  expect(now).toMatchObject(figures)
  expect(now.byRule.filter(row => row.findings > 0)).toMatchObject(byRule)
})

test('the faults of 2.1.0 open whole', () => {
  const { faults } = readJson(writtenBy('2.1.0', 'data/faults.json'))
  vi.setSystemTime(faults[0].time)
  onTestFinished(() => void vi.useRealTimers())
  expect(readFaults(writtenBy('2.1.0', 'data'))).toMatchObject(faults)
})

test('a project file and a baseline of 2.1.0 accept what they accepted, and no more', async () => {
  const { folder, places, write } = project()
  fs.cpSync(writtenBy('2.1.0', 'project'), folder, { recursive: true })
  write({ 'new.ts': LEAK })
  expect(await places()).toEqual(['new.ts:1', 'src/old.ts:2', 'src/old.ts:3', 'src/old.ts:4'])
  expect(await places(['--baseline', 'baseline.json'])).toEqual(['new.ts:1'])
})

test.each([
  ['scan', '--staged --history --ignore --rules --format', 'scan.md'],
  ['scan', '--diff --stdin-filename --fix --dry-run --explain --no-fold', 'scan.md'],
  ['scan', '--baseline --update-baseline --config', 'teams.md'],
  ['stats', '--since --json', 'command-line.md'],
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
