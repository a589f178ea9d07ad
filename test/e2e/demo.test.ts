import fs from 'node:fs'
import { expect, test, vi } from 'vitest'
import { REPOSITORY } from '../../scripts/bootstrap/programs.mjs'
import { tempFolder } from '../support/folders.ts'
import { startNode } from '../support/processes.ts'
import { HOSTS } from '../support/real-host.ts'

/** Starts the demo for a user whose home, DSH_HOME and temporary folder are all one empty folder. */
function startDemo(host, ...args) {
  const folder = tempFolder()
  const places = ['HOME', 'USERPROFILE', 'DSH_HOME', 'TMPDIR', 'TEMP'].map(name => [name, folder])
  const env = { ...process.env, ...Object.fromEntries(places), FORCE_COLOR: '0', TEST_HOST: host.version }
  const leftBehind = () => fs.readdirSync(folder)
  return { ...startNode(['scripts/run.mjs', 'demo', ...args], { cwd: REPOSITORY, env }), leftBehind }
}

test.each(HOSTS)('on dsh $version the demo shows its six outcomes, and leaves nothing behind', async host => {
  const { ended, leftBehind } = startDemo(host)
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /is contaminated.*RESPONSE_FILTERED.*Nothing was written.*rejected this call.*is clean.*made a real call.*is clean.*repeating itself.*is clean.*6\/6.*is clean/s,
    ),
  })
  expect(leftBehind()).toEqual([])
})

// Windows has no signal that a process could clean up after.
test.skipIf(process.platform === 'win32')('the web demo serves the UI until it is told to stop', async () => {
  const { child, output, ended, leftBehind } = startDemo(HOSTS[0], '--web')
  const [url] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout), 120_000)
  expect((await fetch(url)).status).toBe(200)
  child.kill('SIGTERM')
  expect(await ended).toMatchObject({ status: 0 })
  await expect(fetch(url)).rejects.toThrow('fetch failed')
  expect(leftBehind()).toEqual([])
})
