import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { environment, runDsh } from '../../scripts/rig/dsh.mts'
import { CURRENT_HOST, newestHost } from '../../scripts/rig/hosts.mts'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { say } from '../../scripts/rig/replies.mts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { writeCall } from '../../scripts/rig/tokens.mts'
import { settingsJson } from '../support/folders.ts'
import { HOSTS, runHost, testSandbox } from '../support/real-host.ts'
import { makeRelease } from '../support/release.ts'

const NAME = 'dsh-llm-injection-filter'

let release
beforeAll(() => {
  release = makeRelease()
  return release.cleanup
})

/** Runs a command line in the workspace, with the real dsh on the PATH and no registry. */
function shell(command, sandbox, { withDsh = true } = {}) {
  const env = environment(sandbox, {
    env: { npm_config_offline: 'true', npm_config_update_notifier: 'false', LC_ALL: 'C' },
  })
  if (withDsh) env.PATH = sandbox.host.commands + path.delimiter + env.PATH
  const { status, stdout, stderr } = spawnSync(command, { cwd: sandbox.workspace, env, shell: true, encoding: 'utf8' })
  return { status, stdout, stderr }
}

const fromClone = () => `node "${path.join(release.folder, 'lib/cli.js')}"`
const surveyOf = sandbox => JSON.parse(shell(`${fromClone()} status --json`, sandbox).stdout)
const savedIn = ({ home }) =>
  JSON.parse(fs.readFileSync(path.join(home, 'llm-injection-filter/settings.json'))).settings

async function withProfile(name, host) {
  const sandbox = await testSandbox({ host, plugin: false })
  await runDsh(['--profile', name, '--dump-config'], sandbox)
  return sandbox
}

test.each(HOSTS)(
  'on dsh $version, one command from a Git URL gives a protected turn, even without npx’s cache',
  async host => {
    const sandbox = await withProfile('headless', host)
    const { status, stdout } = shell(`npx --yes "${release.gitUrl}" setup`, sandbox)
    expect(status).toBe(0)
    fs.rmSync(path.join(sandbox.root, '.npm'), { recursive: true, force: true })
    writeFiles(sandbox.workspace, { '.injectionfilter.json': '{"ignorePaths": ["/fixtures/"]}' })
    const writes = [
      ['fixtures/leak.js', CONTAMINATED_CODE],
      ['a.js', CONTAMINATED_CODE],
      ['a.js', CLEAN_CODE],
    ]
    const run = await runHost({ sandbox, script: [...writes.map(write => writeCall(...write)), say('Done.')] })
    expect([run.exitCode, run.file('fixtures/leak.js'), run.file('a.js')]).toEqual([0, CONTAMINATED_CODE, CLEAN_CODE])
    const [, printedCheck] = /To check: (.*)/.exec(stdout)
    expect(JSON.parse(shell(`${printedCheck} --json`, sandbox).stdout)).toMatchObject({
      preset: 'balanced',
      profiles: [{ name: 'headless', enabled: true }],
      advice: [],
      problems: [],
    })
    const { total } = JSON.parse(shell(`dsh plugin --profile headless exec ${NAME} stats --json`, sandbox).stdout)
    expect(total.actions).toEqual({ rejected: 1 })
    expect(total.responses).toBeGreaterThanOrEqual(4)
  },
)

test('from a tarball, a dsh with no profile yet gets web and headless; --remove takes it out and keeps the settings', async () => {
  const sandbox = await testSandbox({ host: newestHost(), plugin: false })
  expect(shell(`npx --yes "file:${release.tarball}" setup`, sandbox)).toMatchObject({ status: 0 })
  const profiles = () => surveyOf(sandbox).profiles.map(({ name, hasPlugin }) => [name, hasPlugin])
  expect(profiles()).toEqual([
    ['headless', true],
    ['web', true],
  ])
  let removal = shell(`dsh plugin --profile web exec ${NAME} setup --remove`, sandbox)
  // The current host locks the profile during `exec`, so the user is given another command.
  if (sandbox.host === CURRENT_HOST) removal = shell(`${/options: (.*)/.exec(removal.stderr)[1]} --remove`, sandbox)
  expect(removal).toMatchObject({ status: 0 })
  expect(profiles()).toEqual([
    ['headless', false],
    ['web', false],
  ])
  expect(fs.readdirSync(path.join(sandbox.home, 'llm-injection-filter'))).toEqual(['settings.json'])
})

test('from a clone, it takes the place of an earlier install, and names the values that Balanced replaces', async () => {
  const homeFiles = { 'llm-injection-filter/settings.json': settingsJson({ mode: 'strip', minScore: 90 }) }
  const sandbox = await testSandbox({ host: newestHost(), plugin: release.tarball, homeFiles })
  expect(shell(`${fromClone()} setup --keep-settings`, sandbox)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/stay off: .*stopLoops.*cli\.js"? config preset balanced/),
  })
  expect(surveyOf(sandbox).profiles).toMatchObject([
    { hasPlugin: true, source: expect.stringMatching(/^link:.*repository$/) },
  ])
  expect(savedIn(sandbox)).toEqual({ mode: 'strip', minScore: 90 })
  expect(shell(`${fromClone()} setup`, sandbox).stdout).toContain('Replaced your saved mode, which was "strip"')
  expect(savedIn(sandbox)).toEqual({ ...PRESETS.balanced, minScore: 90 })
})

test.runIf(HOSTS.includes(CURRENT_HOST))(
  'it protects the other profiles, and says how to add it to Desktop’s',
  async () => {
    const sandbox = await withProfile('headless', CURRENT_HOST)
    writeFiles(sandbox.home, { 'profiles/desktop/package.json': '{}' })
    expect(shell(`${fromClone()} setup`, sandbox)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The profile headless has the plugin'),
      stderr: expect.stringContaining(`Add plugin, and enter link:${release.folder}\n`),
    })
    // With nothing protected yet, it is no success.
    expect(shell(`${fromClone()} setup --profile desktop`, sandbox, { withDsh: false })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Add plugin'),
    })
  },
)

test('it finds the dsh that npx ran, when none is on the PATH or linked into the profiles folder', async () => {
  const sandbox = await testSandbox({ plugin: false })
  const cache = process.platform === 'win32' ? 'npm-cache' : '.npm'
  const script = `${cache}/_npx/0a1b/node_modules/@deepseek-ai/dsh/lib/bin.js`
  writeFiles(sandbox.root, { [script]: 'console.error("from the cache"); process.exit(1)' })
  expect(shell(`${fromClone()} setup`, sandbox, { withDsh: false }).stderr).toContain('from the cache')
})

test('an upgrade that is killed at any step leaves a whole package for dsh to load', async () => {
  const sandbox = await testSandbox({ plugin: false })
  const download = path.join(sandbox.root, 'download')
  fs.cpSync(release.folder, download, { recursive: true, filter: file => !/[\\/](?:\.git|test|docs)$/.test(file) })
  const setup = `"${path.join(download, 'lib/cli.js')}" setup --profile headless`
  expect(shell(`node ${setup}`, sandbox)).toMatchObject({ status: 0 })

  const copy = path.join(sandbox.home, 'llm-injection-filter/package')
  const needed = ['package.json', 'index.js', 'lib/index.js', 'lib/engine.js'].map(file => path.join(copy, file))
  const observer = `const fs = require('node:fs')
    for (const name of ['rmSync', 'renameSync']) {
      const original = fs[name]
      fs[name] = (...args) => {
        original(...args)
        console.error(${JSON.stringify(needed)}.every(fs.existsSync) ? 'whole' : 'broken')
      }
    }`
  writeFiles(sandbox.root, { 'observer.cjs': observer, 'download/lib/new.js': '' })
  writeFiles(copy, { 'lib/old.js': '' })
  const { stderr } = shell(`node --require ../observer.cjs ${setup}`, sandbox)
  expect(new Set(stderr.trim().split('\n'))).toEqual(new Set(['whole']))
  expect(['new.js', 'old.js'].filter(file => fs.existsSync(path.join(copy, 'lib', file)))).toEqual(['new.js'])
})

test('if dsh is not there, or fails, it says so and saves nothing', async () => {
  const sandbox = await testSandbox({ plugin: false, files: { 'dsh.js': 'console.error("no pnpm"); process.exit(1)' } })
  for (const [option, message] of [
    ['--dsh gone', 'no file gone'],
    ['--dsh dsh.js', 'no pnpm'],
  ]) {
    const result = shell(`${fromClone()} setup ${option}`, sandbox, { withDsh: false })
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
  }
  expect(fs.readdirSync(sandbox.home)).toEqual([])
})

test.skipIf(spawnSync('pre-commit', ['--version']).error)('the hooks work in the real pre-commit', async () => {
  const sandbox = await testSandbox({ plugin: false, files: { 'a.js': `${CLEAN_CODE}</write_to_file>\n` } })
  const rev = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: release.folder, encoding: 'utf8' }).stdout.trim()
  const repos = [
    {
      repo: release.folder,
      rev,
      hooks: ['', '-staged', '-fix', '-message'].map(kind => ({ id: `injection-filter${kind}` })),
    },
  ]
  writeFiles(sandbox.workspace, { '.pre-commit-config.yaml': JSON.stringify({ repos }) })
  const hook = id => shell(`git init --quiet && git add --all && pre-commit run ${id}`, sandbox)
  for (const id of ['injection-filter --all-files', 'injection-filter-staged']) {
    expect(hook(id)).toMatchObject({ status: 1, stdout: expect.stringContaining('a.js:4:1') })
  }
  expect(hook('injection-filter-fix')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('files were modified'),
  })
  expect(sandbox.file('a.js')).toBe(CLEAN_CODE)
  expect(hook('injection-filter')).toMatchObject({ status: 0 })

  const message = 'Add a.js</write_to_file>\n'
  writeFiles(sandbox.workspace, { '.git/MESSAGE': message })
  expect(hook('--hook-stage commit-msg --commit-msg-filename .git/MESSAGE')).toMatchObject({ status: 1 })
  expect(sandbox.file('.git/MESSAGE')).toBe(message)
})
