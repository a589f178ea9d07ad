import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { CFG } from '../../lib/core/settings/settings.ts'
import { auditLine as lineOf } from '../../lib/core/records/audit-line.ts'
import { Reporter } from '../../lib/core/records/reporter.ts'
import { RULES } from '../../lib/core/detect/catalog.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { project, SECRET } from '../support/command.ts'
import { settingsJson, utf16le } from '../support/folders.ts'
import { ROOT } from '../support/processes.ts'

const FIXTURES = path.join(ROOT, 'test/fixtures/format-1')
const RULE = RULES.at(-1)
const hit = { start: 0, end: 1 }
const reason = { code: 'test', en: 'Why.', zh: '原因。' }

const entries = stdout =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map(line => JSON.parse(line))
const samples = stdout => entries(stdout).map(entry => entry.sample)
const auditLine = sample =>
  `${JSON.stringify({ version: 1, id: '1', time: '', action: 'logged', sample, hit, reason: '' })}\n`

/** What a host prints for a block, a fault and a rejected call, among lines of its own. */
function hostLog() {
  const lines = ['dsh web: listening', '{"level": "info"}', '[llm-injection-filter] {"cut short']
  const sink = { print: line => lines.push(`12:00:00 [cordis:1] ${line}`), keep() {} }
  const block = { kind: 'text', deltaText: 'ฤ' }
  const first = new Reporter(sink, { provider: 'openai', model: 'gpt-5', sessionId: 'session-a' }, CFG)
  first.script({ action: 'blocked', char: 'ฤ', script: 'Thai', sample: 'ฤศจ', hit, reason, block })
  first.fault('llm/stream', new Error('oops'))
  const second = new Reporter(sink, { provider: 'deepseek', model: 'v4', sessionId: 'session-b' }, CFG)
  second.scored({ action: 'rejected', score: 130, rules: [RULE], toolName: 'write', sample: 'leak', hit, reason })
  return lines.join('\r\n')
}

test('prints the audit file readably and inertly, the older file first, cleared records too', async () => {
  const { run, data } = project()
  fs.cpSync(FIXTURES, data, { recursive: true })
  writeFiles(data, { 'audit.jsonl.1': auditLine('oldest') })
  const { status, stdout, stderr } = await run(['tail'])
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout.split('\n')).toEqual([
    'logged',
    '    »o«ldest',
    '2026-01-01T09:00:00.000Z  logged  KW 140',
    '    »before« the clear',
    '2026-01-01T10:00:00.000Z  blocked  Thai U+0E24  openai/gpt-5  edit src/a.ts  session-a',
    '      //»ฤ«ศจ',
    '2026-01-01T10:01:00.000Z  stripped  CTRL 100  deepseek/deepseek-v4  session-b',
    '    red »\\u001b«[31m text',
    '',
  ])
  expect(entries((await run(['tail', '-n', '2', '--json'])).stdout).map(entry => entry.id)).toEqual(['1', '2'])
})

test('shows later actions with their reason in the user’s language, and masks what was stored unmasked', async () => {
  const { run, env } = project()
  const fields = { action: 'recovered', code: 'call', reason: 'Why.', reasonZh: '原因。', sample: `x ${SECRET}` }
  const input = `${JSON.stringify({ version: 1, id: '1', time: '', hit, ...fields })}\n`
  const args = ['tail', '-', '--action', 'recovered']
  expect((await run(args, { input })).stdout).toMatch(/^recovered\n {4}»x« .*\*{8}.*\n {4}Why\.\n$/)
  expect((await run(args, { input, env: { ...env, LC_ALL: 'zh_CN' } })).stdout).toMatch(/^已恢复\n.*\n {4}原因。\n$/)
  expect((await run([...args, '--json'], { input })).stdout).not.toContain(SECRET)
})

test('says so when a line of ours is damaged, or when there is nothing to show', async () => {
  const { run } = project()
  const input = `{"version":1,"id":"cut\r[llm-injection-filter] {"cut\n{"other": 1}\n${auditLine('whole')}`
  const { stdout, stderr } = await run(['tail', '-', '--json'], { input })
  expect(samples(stdout)).toEqual(['whole'])
  expect(stderr.match(/skipped a line/g)).toHaveLength(2)
  expect((await run(['tail', '-'], { input: 'other\n' })).stderr).toBe('No records.\n')
})

test('says how to turn the audit file on', async () => {
  const { status, stderr } = await project().run(['tail'])
  expect(status).toBe(0)
  expect(stderr).toContain('config set auditFile true')
})

test('picks our lines out of the host’s, from a pipe or a UTF-16 file, and shows a block once', async () => {
  const { run } = project({ 'host.log': utf16le(`\ufeff${hostLog()}`) })
  const piped = await run(['tail', '-', '--json'], { input: hostLog() })
  expect(entries(piped.stdout)).toMatchObject([
    { action: 'blocked', script: 'Thai', codePoint: 'U+0E24', model: 'gpt-5', sample: 'ฤศจ' },
    { action: 'rejected', rules: [RULE.id], score: 130, toolName: 'write', sessionId: 'session-b' },
  ])
  expect((await run(['tail', 'host.log', '--json'])).stdout).toBe(piped.stdout)
})

test('reads a RECORD line alone, and a line of 1.x, which names no action', async () => {
  const recordLine = hostLog()
    .split('\n')
    .find(line => line.includes('[RECORD]'))
  const oldLine = '[llm-injection-filter] {"model":"m","callId":null,"toolName":null,"rule":"PROTO","mode":"strip"}'
  const { stdout } = await project().run(['tail', '-', '--json'], { input: `${recordLine}\n${oldLine}\n` })
  expect(entries(stdout)).toMatchObject([
    { action: 'blocked', script: 'Thai', provider: 'openai' },
    { action: 'stripped', rules: ['PROTO'], model: 'm' },
  ])
})

test.each([
  [['--action', 'blocked'], ['ฤศจ']],
  [
    ['--action', 'blocked', '--action', 'rejected'],
    ['ฤศจ', 'leak'],
  ],
  [['--rule', 'HARD_BLOCK'], ['ฤศจ']],
  [['--rule', RULE.id], ['leak']],
  [['--rule', RULE.family.toLowerCase()], ['leak']],
  [['--model', 'DeepSeek'], ['leak']],
  [['--session', 'session-a'], ['ฤศจ']],
  [['--session', 'session-a', '--model', 'v4'], []],
])('filters by %j', async (filter, expected) => {
  const { stdout } = await project().run(['tail', '-', '--json', ...filter], { input: hostLog() })
  expect(samples(stdout)).toEqual(expected)
})

test('follows a file that is not there yet, through half a line, a rotation and a truncation', async () => {
  const { start, data } = project()
  const file = path.join(data, 'audit.jsonl')
  writeFiles(data, { 'settings.json': settingsJson({ auditFile: true }) })
  const { output } = start(['tail', '-f', '--json'])
  const shown = (...expected) => expect.poll(() => samples(output.stdout)).toEqual(expected)
  await expect.poll(() => output.stderr).toContain('Waiting for')

  const split = Buffer.from(auditLine('彩'))
  const middle = split.indexOf('彩') + 1
  fs.writeFileSync(file, Buffer.concat([Buffer.from(auditLine('first')), split.subarray(0, middle)]))
  await shown('first')
  fs.appendFileSync(file, split.subarray(middle))
  fs.renameSync(file, `${file}.1`)
  fs.writeFileSync(file, auditLine('after the rotation'))
  await shown('first', '彩', 'after the rotation')
  fs.writeFileSync(file, auditLine('cut'))
  await shown('first', '彩', 'after the rotation', 'cut')
})

test("shows a turn's failure, from dsh's own line or the audit file, and starts where --since says", async () => {
  const { run, data } = project()
  const input = `dsh: reasoning: hm\ndsh: RESPONSE_FILTERED: llm-injection-filter: Stopped ${SECRET}. [loop]\n`
  const { stdout } = await run(['tail', '-'], { input })
  expect(stdout).toMatch(/^failed {2}RESPONSE_FILTERED\n {4}Stopped \S+\n$/)
  expect(stdout).not.toContain(SECRET)
  const ended = (time, code) => lineOf({ event: 'ended', time, code, reason: 'Stopped.' })
  writeFiles(data, { 'audit.jsonl': ended('2020-01-01T00:00:00Z', 'loop') + ended(new Date().toJSON(), 'rejections') })
  const recent = await run(['tail', '--since', '1h', '--action', 'failed', '--json'])
  expect(entries(recent.stdout)).toMatchObject([{ action: 'failed', code: 'rejections' }])
})
