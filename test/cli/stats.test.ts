import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { appendCounts, readStats } from '../../lib/storage/counts-file.ts'
import { dayOf, endedCount, recordCount } from '../../lib/core/records/stats.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { LEAK, project } from '../support/command.ts'
import { loadPlugin } from '../support/fake-host.ts'
import { tempFolder } from '../support/folders.ts'

const count = (day, provider, responses, actions = {}, rules = {}) => ({
  day,
  provider,
  model: 'v4',
  responses,
  actions,
  rules,
})

async function* reply(text) {
  yield { type: 'block-start', index: 0, blockType: 'text' }
  yield { type: 'text-delta', index: 0, text }
  yield { type: 'block-end', index: 0, block: { type: 'text', text } }
  yield { type: 'finish', reason: { kind: 'stop' } }
}

async function* outage() {
  yield { type: 'finish', reason: { kind: 'error', failure: { code: 'SERVER', message: 'down' } } }
}

async function converse(config) {
  const { stream, home, fiber } = await loadPlugin(config)
  const answers = [reply('Done.'), reply('Done.'), reply('Done.'), reply(`Done.\n${LEAK}`), outage()]
  for (const answer of answers) await Array.fromAsync(stream(answer, { provider: 'gateway' }))
  await Array.fromAsync(stream(reply('Done.'), { provider: 'direct' }))
  await fiber.dispose()
  return path.join(home, 'llm-injection-filter')
}

test('the plugin counts responses and findings, but no outage and no text', async () => {
  const folder = await converse(PRESETS.balanced)
  expect(readStats(folder).byProvider).toMatchObject([
    { provider: 'gateway', responses: 4, findings: 1, per1000: 250 },
    { provider: 'direct', responses: 1, findings: 0, per1000: 0 },
  ])
  expect(fs.readFileSync(path.join(folder, 'counts.jsonl'), 'utf8')).not.toMatch(/Done|assistant/)
})

test('with auditFile off it keeps nothing', async () => {
  expect(fs.existsSync(await converse({ ...PRESETS.balanced, auditFile: false }))).toBe(false)
})

test('stats gives rates by model, provider, rule and day, from the day that is asked for', async () => {
  const { run, data } = project()
  const today = dayOf(new Date())
  appendCounts(data, [count('2020-01-01', 'a', 1000, { rejected: 9 }, { PROTO: 9 }), count(today, 'a', 500)])
  appendCounts(data, [
    count(today, 'a', 1500, { rejected: 2, stripped: 1, flagged: 7, recovered: 4 }, { PROTO: 3, KW: 1 }),
  ])
  appendCounts(data, [count(today, 'b\u001b', 100, { blocked: 5 }, { HARD_BLOCK: 5 })])
  const { stdout } = await run(['stats', '--since', '7d'])
  expect(stdout).toContain('2100 responses, 8 findings, 4 recoveries')
  for (const row of [
    /^a\/v4 +2000 +7 +3\.5 +3 +4 +0$/m,
    /^b\\u001b +100 +5 +50\.0 +5 +0 +0$/m,
    /^PROTO +3 +1\.4 +3 +0$/m,
  ])
    expect(stdout).toMatch(row)
  expect(JSON.parse((await run(['stats', '--json', '--since', '2020-01-01'])).stdout).byDay).toMatchObject([
    { day: '2020-01-01', findings: 9, per1000: 9 },
    { day: today, findings: 8, actions: { flagged: 7 } },
  ])
})

test('with nothing counted, stats says how to begin', async () => {
  expect(await project().run(['stats'])).toMatchObject({ status: 0, stderr: expect.stringContaining('auditFile true') })
})

test('records from before anything was counted are findings, once, and inflate no rate', () => {
  const fields = { version: 1, id: '1', provider: 'a', model: 'v4', action: 'logged', sample: '', reason: '' }
  const line = day => `${JSON.stringify({ ...fields, hit: { start: 0, end: 0 }, time: new Date(`${day}T12:00`) })}\n`
  const folder = tempFolder({ 'audit.jsonl': ['2026-01-01', '2026-01-01', '2026-01-02'].map(line).join('') })
  appendCounts(folder, [count('2026-01-02', 'a', 10, { logged: 1 })])
  expect(readStats(folder).total).toMatchObject({ responses: 10, findings: 3, per1000: 100 })
})

test('the file is added up when it grows, and half a line costs only itself', () => {
  const folder = tempFolder()
  const line = `${JSON.stringify(count('2026-01-01', 'a', 1))}\n`
  writeFiles(folder, { 'counts.jsonl': `${line.repeat(12_000)}{"day":` })
  appendCounts(folder, [count('2026-01-01', 'a', 5)])
  expect(fs.statSync(path.join(folder, 'counts.jsonl')).size).toBeLessThan(200)
  expect(readStats(folder).total.responses).toBe(12_005)
})

test('a gateway that sends every call as text ranks first, with the turns that the filter ended', () => {
  const folder = tempFolder()
  const [now, route] = [new Date(), { provider: 'text', model: 'v4' }]
  const recovered = recordCount({ ...route, action: 'recovered', rules: ['call-as-text'] }, now)
  appendCounts(folder, [count(dayOf(now), 'leaky', 10, { rejected: 1 }), count(dayOf(now), 'text', 2)])
  appendCounts(folder, [recovered, recovered, endedCount(route, now)])
  const { byProvider, byRule } = readStats(folder)
  expect(byProvider[0]).toMatchObject({ provider: 'text', per1000: 0, faults: 2, faultsPer1000: 1000, endedTurns: 1 })
  expect(byRule).toMatchObject([{ rule: 'call-as-text', findings: 0, faults: 2 }])
})

test('stats adds up homes and files of counts, each once, and refuses a file that holds none', async () => {
  const { run } = project()
  const [home, other] = [tempFolder(), tempFolder({ 'notes.txt': 'hello' })]
  const data = path.join(home, 'llm-injection-filter')
  appendCounts(data, [count('2026-01-01', 'a', 10, { rejected: 1 })])
  appendCounts(other, [count('2026-01-01', 'a', 10, { retried: 2 })])
  const sources = [home, data, path.join(data, 'counts.jsonl'), path.join(other, 'counts.jsonl')]
  const { stdout } = await run(['stats', '--json', ...sources])
  expect(JSON.parse(stdout).byModel).toMatchObject([{ responses: 20, faults: 3, faultsPer1000: 150 }])
  for (const name of ['notes.txt', 'absent'])
    expect(await run(['stats', path.join(other, name)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(name),
    })
})

test("a later release's counts are named, not counted, and never rewritten", async () => {
  const { run, data } = project()
  const later = `${JSON.stringify({ version: 2, ...count('2026-01-01', 'a', 1) })}\n`.repeat(12_000)
  writeFiles(data, { 'counts.jsonl': later })
  appendCounts(data, [count('2026-01-01', 'a', 5)])
  expect(fs.readFileSync(path.join(data, 'counts.jsonl'), 'utf8').startsWith(later)).toBe(true)
  const { stdout, stderr } = await run(['stats'])
  expect(stdout).toContain(' 5 responses')
  expect(stderr).toContain('12000 lines of counts that a later release wrote')
})
