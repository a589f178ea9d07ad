import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { environment, runDsh } from '../../scripts/rig/dsh.mts'
import { newestHost } from '../../scripts/rig/hosts.mts'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { writeCall } from '../../scripts/rig/tokens.mts'
import { failureOf, HOSTS, runHost, testSandbox } from '../support/real-host.ts'
import { makeRelease } from '../support/release.ts'

const NAME = 'dsh-llm-injection-filter'

let release
beforeAll(() => {
  release = makeRelease()
  return release.cleanup
})

const installedFiles = sandbox => fs.readdirSync(path.join(sandbox.home, 'profiles/headless/node_modules', NAME))

describe('dsh plugin add', () => {
  test.each([
    ...HOSTS.map(host => [`a git URL on dsh ${host.version}`, () => release.gitUrl, false, host]),
    ['a linked folder', () => `link:${release.folder}`, true, newestHost()],
    ['a git archive', () => release.archive, false, newestHost()],
    ['an npm tarball', () => release.tarball, false, newestHost()],
  ])('installs %s, which shows as a row and blocks the incident', async (_, plugin, hasTests, host) => {
    const sandbox = await testSandbox({ host, plugin: plugin() })
    expect(installedFiles(sandbox)).toContain('cordis.patch.yml')
    expect(installedFiles(sandbox).filter(name => ['scripts', 'test'].includes(name))).toHaveLength(hasTests ? 2 : 0)

    const dump = await runDsh(['--profile', 'headless', '--dump-config'], sandbox)
    expect(dump.stdout).toMatch(/id: llm-injection-filter\s+name: dsh-llm-injection-filter\n/)

    const run = await runHost({ sandbox, script: [writeCall('total.js', CONTAMINATED_CODE)] })
    expect(failureOf(run)).toMatch(/^RESPONSE_FILTERED: /)
    expect(run.file('total.js')).toBeUndefined()
  })
})

describe('the command line', () => {
  const files = { 'src/total.js': CONTAMINATED_CODE, 'src/clean.js': CLEAN_CODE }
  const FOUND = { exitCode: 1, stdout: expect.stringMatching(/^src[\\/]total\.js:4:\d+/m) }

  /** Runs npm or npx, which are batch files on Windows, in the workspace and with no registry. */
  function shell(command, sandbox) {
    const env = environment(sandbox, { env: { npm_config_offline: 'true', npm_config_update_notifier: 'false' } })
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: sandbox.workspace,
      env,
      shell: true,
      encoding: 'utf8',
    })
    return { exitCode: status, stdout, stderr }
  }

  test("runs through dsh plugin exec, with paths relative to the caller's folder", async () => {
    const sandbox = await testSandbox({ host: newestHost(), profiles: ['web'], plugin: release.tarball, files })
    const scan = (...paths) => runDsh(['plugin', '--profile', 'web', 'exec', NAME, 'scan', ...paths], sandbox)
    expect(await scan('src')).toMatchObject(FOUND)
    expect(await scan('./src/total.js')).toMatchObject(FOUND)
    expect(await scan()).toMatchObject(FOUND)
    expect(await scan('src/clean.js')).toMatchObject({ exitCode: 0 })
  })

  test('runs from an installed tarball', async () => {
    const sandbox = await testSandbox({ plugin: false, files: { ...files, 'package.json': '{}' } })
    expect(shell(`npm install --no-audit "${release.tarball}"`, sandbox)).toMatchObject({ exitCode: 0 })
    expect(shell(`${path.join('node_modules/.bin', NAME)} scan src`, sandbox)).toMatchObject(FOUND)
  })
})
