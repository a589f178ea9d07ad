import fs from 'node:fs'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { LEAK, project } from '../support/command.ts'
import { settingsJson, tempFolder } from '../support/folders.ts'

test('every command has help with examples, and asking for it writes nothing', async () => {
  const { run, data } = project()
  for (const args of [['--help'], ['scan', '-h'], ['help', 'tail'], ['config', 'set', 'mode', 'strip', '--help']]) {
    expect(await run(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage:[^]*\nExamples:\n/) })
  }
  expect(await run([])).toMatchObject({ status: 2, stdout: expect.stringContaining('Usage:') })
  expect((await run(['--version'])).stdout).toBe(`${version}\n`)
  expect(fs.existsSync(data)).toBe(false)
})

test('after -- a word is a path, even if it reads as a call for help', async () => {
  expect(await project({ '-h': LEAK }).places(['--', '-h'])).toEqual(['-h:1'])
})

test.each([
  [['sacn'], '"sacn" is not a command. Did you mean "scan"?'],
  [['scan', '--stage'], '"--stage" is not an option. Did you mean "--staged"?'],
  [['scan', '--format', 'xml'], '--format: "xml" is not one of: text, json, sarif.'],
  [['scan', '--rules'], '--rules'],
  [['scan', '--staged', '--history'], 'cannot be used together'],
  [['tail', '--action', 'refused'], 'blocked, rejected, stripped, logged, flagged'],
  [['scan', '--fix', '--history'], 'cannot be used together'],
  [['scan', '--dry-run'], '--dry-run needs --fix'],
  [['scan', '--update-baseline'], '--update-baseline needs --baseline'],
  [['scan', '--diff', '--staged'], '--diff needs a value'],
  [['scan', '--fix', '-'], 'cannot write to standard input'],
  [['stats', '--since', '2026-02-30'], '"2026-02-30" is not a day'],
  [['status', 'web'], '"web" is not expected here'],
  [['setup', '--profile', 'wbe'], 'dsh has no profile "wbe"'],
  [['tail', '-n', 'ten'], '--lines: "ten" is not a whole number.'],
  [['tail', 'missing.log'], 'cannot read missing.log: no such file'],
  [['config', 'set', 'mode'], 'config set KEY VALUE'],
  [['config', 'preset', 'lax'], '"lax" is not one of: strict, balanced.'],
])('%j is an error that says why', async (args, message) => {
  expect(await project().run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
})

const MANIFEST = { 'package.json': '{"dsh": {"profile": {"bundles": []}}}' }

function profileIn(home) {
  writeFiles(`${home}/profiles/web`, MANIFEST)
  return `${home}/profiles/web`
}

test('a project whose manifest declares a profile is scanned like any other, whatever PWD says', async () => {
  const { folder, env, places, git, stage } = project({ ...MANIFEST, 'a.ts': LEAK })
  git('init', '--quiet')
  stage()
  for (const PWD of [folder, undefined, tempFolder()])
    expect(await places(PWD ? [] : ['--staged'], { env: { ...env, PWD } })).toEqual(['a.ts:1'])
})

test('in a profile’s folder, paths mean the caller’s folder; anywhere else a stale PWD is ignored', async () => {
  const { folder, env, places } = project({ 'caller.ts': LEAK })
  const options = { env: { ...env, PWD: folder } }
  const profile = profileIn(env.DSH_HOME)
  expect(await places(['caller.ts'], { ...options, cwd: profile })).toEqual(['caller.ts:1'])
  expect(await places([], { ...options, cwd: tempFolder({ 'other.ts': LEAK }) })).toEqual(['other.ts:1'])
})

test('in a profile’s folder with no PWD, as on Windows, only a full path is scanned', async () => {
  const { folder, env, run, git, stage } = project({ 'caller.ts': LEAK })
  const lost = { env: { ...env, PWD: undefined }, cwd: profileIn(env.DSH_HOME) }
  for (const args of [[], ['caller.ts'], ['--staged']]) {
    expect(await run(['scan', ...args], lost)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('full path'),
    })
  }
  git('init', '--quiet')
  stage()
  for (const args of [[folder], ['--staged', folder]]) {
    expect(await run(['scan', ...args], lost)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('caller.ts:1'),
    })
  }
})

test('speaks the saved language, or else that of LC_ALL, LC_MESSAGES or LANG; JSON stays English', async () => {
  const { run, env, data } = project({ 'a.ts': LEAK })
  const under = locale => ({ env: { ...env, LC_ALL: '', LC_MESSAGES: '', LANG: '', ...locale } })
  const chinese = under({ LANG: 'zh_CN.UTF-8' })
  expect((await run(['scan'], chinese)).stderr).toContain('1 个文件中有 1 处问题')
  expect((await run(['scan', '--help'], chinese)).stdout).toMatch(/^用法：[^]*\n示例：\n/)
  expect((await run(['scan', '--rules'], chinese)).stderr).toContain('需要一个值')
  expect((await run(['config', 'set', 'mode', 'x'], chinese)).stderr).toMatch(/\p{sc=Han}/u)
  expect((await run(['scan', '--format', 'sarif'], chinese)).stdout).toContain('(score ')
  expect((await run(['sacn'], under({ LC_MESSAGES: 'en_GB', LANG: 'zh_CN' }))).stderr).toContain('not a command')
  writeFiles(data, { 'settings.json': settingsJson({ language: 'zh' }) })
  expect((await run(['sacn'], under({ LC_ALL: 'en_US' }))).stderr).toContain('没有 "sacn" 这个命令')
})

test('a reader that stops early gets no stack trace, and the findings still count', async () => {
  const { child, ended } = project({
    'a.ts': Array.from({ length: 5000 }, (_, at) => `${LEAK}\nf(${at})\n`).join(''),
  }).start(['scan', '--no-fold'])
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await ended).toMatchObject({ status: 1, stderr: '' })
})
