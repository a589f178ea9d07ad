// A real coding agent, pi, behind the proxy. Its tools have other arguments than dsh's.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { CLEAN_CODE, CONTAMINATED_CODE, INCIDENT } from '../../scripts/rig/incident.mts'
import { startModel } from '../../scripts/rig/model.mts'
import { startProxy } from '../../scripts/rig/proxy.mts'
import { callTool, say } from '../../scripts/rig/replies.mts'
import { WRITERS } from '../../scripts/rig/written-calls.mts'
import { tempFolder } from '../support/folders.ts'
import { ROOT } from '../support/processes.ts'

const PI = path.join(ROOT, 'test/agent-install/node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js')

async function runPi(script) {
  const model = await startModel({ script })
  const proxy = await startProxy(model.url)
  onTestFinished(() => Promise.all([proxy.close(), model.close()]))
  const provider = { baseUrl: proxy.url, api: 'openai-completions', apiKey: 'made-up', models: [{ id: 'large' }] }
  const home = tempFolder({ '.pi/agent/models.json': JSON.stringify({ providers: { filtered: provider } }) })
  const cwd = tempFolder()
  const env = { HOME: home, USERPROFILE: home, PI_OFFLINE: '1', PI_TELEMETRY: '0' }
  const args = [PI, '--print', '--provider', 'filtered', '--model', 'large', 'Write total.js.']
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 120_000 })
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  const files = Object.fromEntries(
    fs.readdirSync(cwd).map(name => [name, fs.readFileSync(path.join(cwd, name), 'utf8')]),
  )
  return { exitCode: child.exitCode, stdout, stderr, files, requests: model.requests.length }
}

const leak = callTool('write', { path: 'total.js', content: CONTAMINATED_CODE })
const edit = newText => callTool('edit', { path: 'total.js', edits: [{ oldText: '// end', newText }] })

test('pi gets clean files and a finished turn past leaks in its write and edit tools, and a call as text', async () => {
  const asText = WRITERS['Qwen XML']([{ name: 'write', args: { path: 'total.js', content: `${CLEAN_CODE}// end` } }])
  const run = await runPi([leak, say(asText), edit(INCIDENT), edit('// done'), say('Done.')])
  expect(run).toMatchObject({ exitCode: 0, stdout: 'Done.\n', files: { 'total.js': `${CLEAN_CODE}// done` } })
})

test('pi fails aloud, and does not try again by itself, when the model never stops leaking', async () => {
  const run = await runPi(Array(9).fill(leak))
  expect([run.exitCode, run.requests, run.files]).toEqual([1, 3, {}])
  expect(run.stderr).toContain('a tool call was rejected')
})
