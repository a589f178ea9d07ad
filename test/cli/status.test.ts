import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { readFaults, saveFault } from '../../lib/storage/faults.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { project } from '../support/command.ts'
import { settingsJson } from '../support/folders.ts'

const NAME = 'dsh-llm-injection-filter'

const listed = JSON.stringify({ dependencies: { [NAME]: 'link:/opt/filter' }, dsh: { profile: { bundles: [NAME] } } })

const installed = (profile, patch = '[]') => ({
  [`profiles/${profile}/package.json`]: listed,
  [`profiles/${profile}/node_modules/${NAME}/package.json`]: '{"version": "2.0.0"}',
  [`profiles/${profile}/cordis.patch.yml`]: patch,
})

function home(homeFiles, settings, files) {
  const made = project(files)
  writeFiles(path.dirname(made.data), homeFiles)
  if (settings) writeFiles(made.data, { 'settings.json': settingsJson(settings) })
  return made
}

test('says what is in force, where each value comes from, and which profiles have the plugin', async () => {
  const row = '- id: llm-injection-filter\n  config: { minScore: 150, mode: strip, maxRecords: !!js process.pid }\n'
  const profiles = {
    ...installed('headless', row),
    ...installed('web', '- { id: llm-injection-filter, disabled: true }'),
    'profiles/spare/package.json': '{}',
  }
  const { run } = home(profiles, PRESETS.balanced, { '.injectionfilter.json': '{"allowedWords": ["彩票"]}' })
  const { status, stdout } = await run(['status'])
  expect(status).toBe(0)
  expect(stdout).toMatch(/^dsh-llm-injection-filter [\d.]+: on, Balanced\n/)
  expect(stdout).toMatch(
    /^ {2}headless +has the plugin: on.*\n {2}spare +does not have.*\n {2}web +has the plugin: OFF/m,
  )
  expect(stdout).toMatch(/^ {2}mode +saved +"reject"\n {2}minScore +default +100\n {2}minScore +row of headless +150$/m)
  expect(stdout).toMatch(/\.injectionfilter\.json\n {2}allowedWords +\["彩票"\]/)
  expect(JSON.parse((await run(['status', '--json'])).stdout)).toMatchObject({
    preset: 'balanced',
    settings: { mode: { value: 'reject', source: 'saved' } },
    profiles: [{ name: 'headless', hasPlugin: true, row: { minScore: 150 } }, { hasPlugin: false }, { enabled: false }],
    problems: [],
  })
})

test('calls the earlier Balanced Balanced, and says how to take what it now holds', async () => {
  const { recoverCalls: _a, stopLoops: _b, resumeTurns: _c, guardActions: _d, ...earlier } = PRESETS.balanced
  const { stdout } = await home(installed('web'), earlier).run(['status'])
  expect(stdout).toMatch(/: on, Balanced\nBalanced now holds more.*config preset balanced\n/)
})

test('says that Strict protects little, with a command for Balanced that works as printed', async () => {
  const { run, env } = home(installed('web'))
  const { stdout } = await run(['status'])
  expect(stdout).not.toContain('No problems found')
  execSync(/^Strict only blocks .* To switch: (.*)$/m.exec(stdout)[1], { env })
  expect((await run(['status'])).stdout).toMatch(/: on, Balanced\n[^]*No problems found/)
})

test('notes an untested dsh, both one that the plugin ran in and one that is installed', async () => {
  const dsh = { 'profiles/node_modules/@deepseek-ai/dsh/lib/bin.js': 'console.log("0.9.0")' }
  const { run, data, env } = home({ ...installed('web'), ...dsh }, PRESETS.balanced)
  saveFault(data, { kind: 'untested', where: 'dsh', message: '0.8.0', time: new Date().toISOString(), count: 1 })
  expect(await run(['status'], { env: { ...env, PATH: '' } })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/not been tested on this dsh \(0\.8\.0\).*\n.*on this dsh \(0\.9\.0\)/),
  })
})

test('leaves the faults file of a later release alone', () => {
  const fault = { where: 'llm/stream', message: 'x', time: new Date().toISOString(), count: 1 }
  const later = JSON.stringify({ version: 2, faults: [fault] })
  const { data } = home({ 'llm-injection-filter/faults.json': later })
  saveFault(data, fault)
  expect([readFaults(data), fs.readFileSync(path.join(data, 'faults.json'), 'utf8')]).toEqual([[], later])
})

test('says that nothing is checked where no profile has the plugin', async () => {
  expect(await project().run(['status'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('nothing is checked'),
  })
})

test('lists everything that is broken, and exits 1', async () => {
  const profiles = {
    ...installed('a', '- id: llm-injection-filter\n  config: { mode: block }\n'),
    ...installed('b', '- id: [\n'),
    'profiles/c/package.json': listed,
    'llm-injection-filter/audit.jsonl/in-the-way': '',
    'llm-injection-filter/settings.json': '{,}',
  }
  const { run, data } = home(profiles, undefined, {
    '.injectionfilter.json': '{"a": 1}',
    '.injectionfilterignore': '[',
  })
  saveFault(data, { where: 'tools/post-execute', message: 'TypeError: x', time: new Date().toISOString(), count: 3 })
  const { status, stdout } = await run(['status'])
  expect(status).toBe(1)
  expect(stdout.split('8 problems:\n')[1].trimEnd().split('\n')).toEqual(
    [
      'settings.json is broken at line 1, column 2',
      'does not start: mode: "block"',
      'cordis.patch.yml is broken at line 2',
      'The profile c lists the plugin, but its files are gone',
      '.injectionfilterignore is broken at line 1, column 1',
      '.injectionfilter.json is broken at line 1, column 2',
      'No record can be added',
      'tools/post-execute faulted 3 times',
    ].map(text => expect.stringContaining(text)),
  )
})
