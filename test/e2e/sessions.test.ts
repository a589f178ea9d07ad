// `sessions` on the logs that each host really writes.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { callTool, say } from '../../scripts/rig/replies.mts'
import { sessionsFolder } from '../../scripts/rig/sessions.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { project } from '../support/command.ts'
import { HOSTS, runHost, testSandbox } from '../support/real-host.ts'

const OLD_CODE = Array.from({ length: 30 }, (_, n) => `export const value${n} = compute(${n})\n`).join('')
const files = { 'old.js': OLD_CODE }
const LOOP = say(Array.from({ length: 200 }, () => 'Let me check the file again. '))
const WORK = [
  callTool('read', { file_path: 'old.js' }),
  callTool('write', {
    file_path: 'old.js',
    content: 'export const value0 = compute(0)\n// ... rest of the code unchanged ...\n',
  }),
  callTool('write', { file_path: 'a.js', content: CONTAMINATED_CODE }),
  say(writeAsText('b.txt', 'one')),
]

async function sessionIn(home) {
  const { stdout } = await project().run(['sessions', '--json', home])
  const [session] = JSON.parse(stdout).sessions
  expect(session.problem).toBeUndefined()
  return session
}

describe.each(HOSTS)('dsh $version', host => {
  test('a compressed log from before the plugin shows what it would have done, and what is still there', async () => {
    const sandbox = await testSandbox({ host, plugin: false, files })
    const patch = [{ id: 'session-persistence-jsonl', config: { root: sessionsFolder(sandbox) } }]
    await runHost({ sandbox, patch, script: WORK })
    fs.rmSync(path.join(sandbox.workspace, 'a.js'))
    expect(await sessionIn(sandbox.home)).toMatchObject({
      log: expect.stringMatching(/\.zstd$/),
      findings: [
        { rule: 'lost-code', action: 'rejected', file: 'old.js', stillThere: true, replayed: true },
        { action: 'rejected', file: 'a.js', stillThere: false },
        { rule: 'call-as-text', action: 'recovered', file: 'b.txt' },
      ],
      turns: [{ ending: 'completed', responses: 4 }],
    })
  })

  test('a plain log with the plugin shows what it did, by the audit file or else by the log alone', async () => {
    const { home } = await runHost({ host, files, config: PRESETS.balanced, script: [...WORK, LOOP, LOOP, LOOP] })
    const actions = ({ findings }) =>
      findings.map(({ action, replayed }) => (replayed ? `would have ${action}` : action))
    const audited = await sessionIn(home)
    expect(actions(audited)).toEqual(['rejected', 'rejected', 'recovered', 'retried', 'retried', 'blocked'])
    expect(audited.findings[0]).toMatchObject({ rule: 'lost-code', file: 'old.js' })
    expect(audited.turns).toMatchObject([{ ending: 'error', failure: { code: 'RESPONSE_FILTERED' }, responses: 7 }])
    fs.rmSync(path.join(home, 'llm-injection-filter'), { recursive: true })
    expect(actions(await sessionIn(home))).toEqual(['rejected', 'rejected', 'retried', 'retried', 'blocked'])
  })
})
