import path from 'node:path'
import { expect, it } from 'vitest'
import { readFaults } from '../../lib/storage/faults.ts'
import { drain, replay, response } from '../../scripts/rig/hostless.mts'
import { loadPlugin } from '../support/fake-host.ts'
import { tempFolder } from '../support/folders.ts'

async function onHost(version = '0.2.1-rc.2') {
  const install = tempFolder({ 'node_modules/@deepseek-ai/dsh-app-boot/package.json': JSON.stringify({ version }) })
  const profileContext = { installAnchor: path.join(install, 'package.json') }
  const host = await loadPlugin({}, { services: { loader: {}, profileContext } })
  const session = { id: 's' }
  return {
    ...host,
    log: (type, data = {}) => host.ctx.emit('session/event', session, { type, data }),
    faults: () =>
      readFaults(path.join(host.home, 'llm-injection-filter')).flatMap(({ kind, where }) =>
        kind ? `${kind} ${where}` : [],
      ),
  }
}

it('says nothing on a tested host that is idle, or whose response is as expected', async () => {
  const host = await onHost()
  host.log('turn/start')
  await drain(host.stream(replay(response(['Hello.']))))
  expect([host.faults(), host.lines]).toEqual([[], []])
})

it.each(['0.3.0', null])('notes a host whose version is %s', async version => {
  expect((await onHost(version)).faults()).toEqual(['untested dsh'])
})

it('reports each hook that a logged reply has skipped, and prints it once', async () => {
  const host = await onHost()
  host.log('turn/start')
  await drain(host.stream(replay(response(['Hello.']))))
  host.log('assistant/message')
  host.log('assistant/message')
  expect(host.faults()).toEqual(['silent agent/pre-step', 'silent agent/request', 'silent system-prompt/assemble'])
  expect(host.lines).toHaveLength(3)
})

it('concludes nothing from a turn that began before it was loaded, or from a call that was refused', async () => {
  const host = await onHost()
  host.log('assistant/message')
  host.log('turn/start')
  host.log('tool/result', { message: { isError: true, content: [] } })
  expect(host.faults()).toEqual([])
})

it('reports a chunk of an unknown form, and arguments of another shape', async () => {
  const host = await onHost()
  await drain(host.stream(replay([{ type: 'content-delta', index: 0, value: 'Hello.' }, ...response([''])])))
  await host.ctx.waterfall('tools/pre-execute', { tool: 'write', input: {} }, () => ({ kind: 'allow' }))
  expect(host.faults()).toEqual(['changed llm/stream', 'changed tools/pre-execute'])
})
