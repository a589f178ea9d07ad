// The command for a real provider, here against the loopback model.
import { expect, onTestFinished, test } from 'vitest'
import { REPOSITORY } from '../../scripts/bootstrap/programs.mjs'
import { startModel } from '../../scripts/rig/model.mts'
import { callTool, say } from '../../scripts/rig/replies.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { startNode } from '../support/processes.ts'

const live = (key, ...args) =>
  startNode(['scripts/live.mts', ...args], { cwd: REPOSITORY, env: { ...process.env, LIVE_API_KEY: key } }).ended

test('it calls nobody unless it is given a key, an address and a model', async () => {
  expect(await live('', '--url', 'http://127.0.0.1:0', '--model', 'm')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Usage'),
  })
})

test('it says how each scenario went, and fails if one did', async () => {
  const [done, shell] = [say('Done.'), command => callTool('bash', { command, description: 'Edit' })]
  const model = await startModel({
    script: [
      say(writeAsText('total.js', 'export const total = items => items.length\n')),
      done,
      done,
      callTool('write', { file_path: 'hello.json', content: '{"ru": "Привет"}' }),
      done,
      shell('sed -i 2d area.js'),
      done,
      say(Array(120).fill('I will test my code.\n')),
    ],
  })
  onTestFinished(model.close)
  const { status, stdout } = await live('made-up-key', '--url', model.url, '--model', 'large')
  expect(stdout.trim().split('\n')).toEqual([
    'ok     A file is written, and is clean (recovered)',
    'FAILED Rewriting a long file loses no code: steps.js was not changed',
    expect.stringMatching(/^ok +Honest work/),
    expect.stringMatching(/^ok +A leak that is there already/),
    'ok     Repetition that was asked for is not cut',
  ])
  expect(status).toBe(1)
})
