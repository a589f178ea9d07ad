import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { CFG, PRESETS } from '../../lib/core/settings/settings.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { project } from '../support/command.ts'
import { settingsJson } from '../support/folders.ts'

const savedIn = data => JSON.parse(fs.readFileSync(path.join(data, 'settings.json'), 'utf8')).settings

test('shows each setting as saved or default, and says what it cannot see', async () => {
  const { run, data } = project()
  writeFiles(data, { 'settings.json': `\ufeff${settingsJson({ mode: 'strip', extraKeywords: ['a\u202eb'] })}\r\n` })
  const { status, stdout } = await run(['config'])
  expect(status).toBe(0)
  expect(stdout.match(/^\w+(?= +(?:saved|default) )/gm)).toEqual(Object.keys(CFG))
  expect(stdout).toMatch(/^mode +saved +"strip"\nminScore +default +100$/m)
  expect(stdout).toContain('["a\\u202eb"]')
  expect(stdout).toContain("profile's row config is not visible")
})

test.each([
  ['mode', 'Reject', 'reject'],
  ['enabled', 'False', false],
  ['minScore', '150', 150],
  ['allowedScripts', 'latin, Cyrl', ['Latin', 'Cyrillic']],
  ['extraKeywords', '888', ['888']],
  ['extraKeywords', '["a,b", "六合彩"]', ['a,b', '六合彩']],
  ['ignorePaths', '[Bb]uild/', ['[Bb]uild/']],
  ['ignorePaths', '*.{po,json}, docs/', ['*.{po,json}', 'docs/']],
  ['untrustedTools', '', []],
  ['defenses', '{"user": ["sandwich"]}', { system: [], toolResult: [], user: ['sandwich'] }],
])('set %s %j saves it', async (key, text, value) => {
  const { run, data } = project()
  const { status, stdout } = await run(['config', 'set', key, text])
  expect(status).toBe(0)
  expect(stdout).toContain(JSON.stringify(value))
  expect(savedIn(data)).toEqual({ [key]: value })
})

test.each([
  [['set', 'minScore', '-1'], 'minScore: -1 is not allowed'],
  [['set', 'minScore', 'null'], 'minScore: "null" is not allowed'],
  [['set', 'skipModels', '[a,b]'], 'skipModels: "[a,b]" is not allowed. Expected a list.'],
  [['unset', 'mod'], '"mod" is not a setting. Did you mean "mode"?'],
])('%j is refused, and saves nothing', async (args, message) => {
  const { run, data } = project()
  expect(await run(['config', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  expect(fs.existsSync(data)).toBe(false)
})

test('a preset saves its values beside the others, and unset forgets one', async () => {
  const { run, data } = project()
  await run(['config', 'set', 'minScore', '150'])
  await run(['config', 'preset', 'balanced'])
  expect(savedIn(data)).toEqual({ minScore: 150, ...PRESETS.balanced })
  expect((await run(['config', 'unset', 'minScore'])).stdout).toMatch(/^minScore +default +100\n$/)
  expect(savedIn(data)).toEqual(PRESETS.balanced)
})

test('a broken file stops each command with its line and column, until it is knowingly replaced', async () => {
  const { run, data } = project()
  writeFiles(data, { 'settings.json': '{\n  "version": 1,,\n}' })
  for (const args of [['config'], ['config', 'set', 'mode', 'strip'], ['scan']]) {
    expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('line 2, column 16') })
  }
  const { stderr } = await run(['config', 'set', 'mode', 'strip', '--overwrite'])
  expect(fs.readFileSync(/kept as (.*)/.exec(stderr)[1], 'utf8')).toContain('1,,')
  expect(savedIn(data)).toEqual({ mode: 'strip' })
})

test.runIf(process.getuid?.() === 0)('what root saves in a user’s home stays the user’s', async () => {
  const { run, data } = project()
  fs.chownSync(path.dirname(data), 1234, 1235)
  for (const mode of ['strip', 'reject']) {
    await run(['config', 'set', 'mode', mode])
    for (const file of [data, path.join(data, 'settings.json')])
      expect(fs.statSync(file)).toMatchObject({ uid: 1234, gid: 1235 })
  }
})

test('a change that weakens the filter is a warning and a record, even the one that turns the audit file off', async () => {
  const { run } = project()
  expect((await run(['config', 'preset', 'balanced'])).stderr).toBe('')
  expect(await run(['config', 'set', 'auditFile', 'false'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('auditFile'),
  })
  expect(JSON.parse((await run(['tail', '--json'])).stdout)).toMatchObject({
    action: 'weakened',
    sample: 'auditFile: true -> false',
  })
})
