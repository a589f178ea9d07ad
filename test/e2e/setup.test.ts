import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { environment, REPOSITORY, runDsh } from '../../scripts/rig/dsh.mts'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { say } from '../../scripts/rig/replies.mts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { writeCall } from '../../scripts/rig/tokens.mts'
import { settingsJson } from '../support/folders.ts'
import { runHost, testSandbox } from '../support/real-host.ts'
import { makeRelease } from '../support/release.ts'

const NAME = 'dsh-llm-injection-filter'
const DSH_FOLDER = path.join(REPOSITORY, 'test/host-install/node_modules/.bin')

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
  if (withDsh) env.PATH = DSH_FOLDER + path.delimiter + env.PATH
  const { status, stdout, stderr } = spawnSync(command, { cwd: sandbox.workspace, env, shell: true, encoding: 'utf8' })
  return { status, stdout, stderr }
}

const fromClone = () => `node "${path.join(release.folder, 'lib/cli.js')}"`
const surveyOf = sandbox => JSON.parse(shell(`${fromClone()} status --json`, sandbox).stdout)
const savedIn = ({ home }) =>
  JSON.parse(fs.readFileSync(path.join(home, 'llm-injection-filter/settings.json'))).settings

async function withProfile(name) {
  const sandbox = await testSandbox({ plugin: false })
  await runDsh(['--profile', name, '--dump-config'], sandbox)
  return sandbox
}

test('from a Git URL, one command ends with Balanced on, in a copy that outlives npx’s cache', async () => {
  const sandbox = await withProfile('headless')
  expect(shell(`npx --yes "${release.gitUrl}" setup`, sandbox)).toMatchObject({ status: 0 })
  fs.rmSync(path.join(sandbox.root, '.npm'), { recursive: true, force: true })
  expect(surveyOf(sandbox)).toMatchObject({ preset: 'balanced', profiles: [{ name: 'headless', enabled: true }] })

  writeFiles(sandbox.workspace, { '.injectionfilter.json': '{"ignorePaths": ["/fixtures/"]}' })
  const writes = [
    ['fixtures/leak.js', CONTAMINATED_CODE],
    ['a.js', CONTAMINATED_CODE],
    ['a.js', CLEAN_CODE],
  ]
  const run = await runHost({ sandbox, script: [...writes.map(write => writeCall(...write)), say('Done.')] })
  expect([run.exitCode, run.file('fixtures/leak.js'), run.file('a.js')]).toEqual([0, CONTAMINATED_CODE, CLEAN_CODE])
  const { total } = JSON.parse(shell(`dsh plugin --profile headless exec ${NAME} stats --json`, sandbox).stdout)
  expect(total.actions).toEqual({ rejected: 1 })
  expect(total.responses).toBeGreaterThanOrEqual(4)
})

test('from a tarball, a dsh with no profile yet gets web and headless; --remove takes it out and keeps the settings', async () => {
  const sandbox = await testSandbox({ plugin: false })
  expect(shell(`npx --yes "file:${release.tarball}" setup`, sandbox)).toMatchObject({ status: 0 })
  const profiles = () => surveyOf(sandbox).profiles.map(({ name, hasPlugin }) => [name, hasPlugin])
  expect(profiles()).toEqual([
    ['headless', true],
    ['web', true],
  ])
  expect(shell(`dsh plugin --profile web exec ${NAME} setup --remove`, sandbox)).toMatchObject({ status: 0 })
  expect(profiles()).toEqual([
    ['headless', false],
    ['web', false],
  ])
  expect(fs.readdirSync(path.join(sandbox.home, 'llm-injection-filter'))).toEqual(['settings.json'])
})

test('from a clone, it takes the place of an earlier install, and names the values that Balanced replaces', async () => {
  const homeFiles = { 'llm-injection-filter/settings.json': settingsJson({ mode: 'strip', minScore: 90 }) }
  const sandbox = await testSandbox({ plugin: release.tarball, homeFiles })
  expect(shell(`${fromClone()} setup --keep-settings`, sandbox)).toMatchObject({ status: 0 })
  expect(surveyOf(sandbox).profiles).toMatchObject([
    { hasPlugin: true, source: expect.stringMatching(/^link:.*repository$/) },
  ])
  expect(savedIn(sandbox)).toEqual({ mode: 'strip', minScore: 90 })
  expect(shell(`${fromClone()} setup`, sandbox).stdout).toContain('Replaced your saved mode, which was "strip"')
  expect(savedIn(sandbox)).toEqual({ ...PRESETS.balanced, minScore: 90 })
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
    { repo: release.folder, rev, hooks: ['', '-staged', '-fix'].map(kind => ({ id: `injection-filter${kind}` })) },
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
})
