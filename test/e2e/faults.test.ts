// A few cases of the fault catalogue on the real hosts. `npm run evaluate -- faults` plays them all.
import { expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { FAULTS, playFault } from '../../scripts/rig/faults.mts'
import { OLDEST_HOST } from '../../scripts/rig/hosts.mts'
import { startProxy } from '../../scripts/rig/proxy.mts'
import { HOSTS } from '../support/real-host.ts'

const config = PRESETS.balanced
const newest = HOSTS.at(-1)
const fault = id => FAULTS.find(one => one.id === id)

test.each([
  ['cut-command', 'pi-ai', OLDEST_HOST],
  ['name-blanked', 'deepseek', OLDEST_HOST],
  ['cut-command', 'deepseek', newest],
  ['raw-newline', 'deepseek', newest],
  ['needless-escalation', 'deepseek', newest],
  ['closed-mid-reply', 'deepseek', newest],
  ['edit-misses-by-spacing', 'deepseek', newest],
  ['same-failing-call', 'deepseek', newest],
  ['announce-and-stop', 'pi-ai', newest],
])('%s holds on %s (%#)', async (id, adapter, host) => {
  expect(await playFault(fault(id), { host, adapter, config })).toEqual([])
})

test.each(HOSTS)('a headless run on dsh $version prints the whole of a reply that the token limit cut', async host => {
  const reply = [{ text: '<think>Two and two.</think>It is ' }, { finish: 'length' }]
  const cut = { reply, good: [{ text: 'four.' }], want: { files: {}, stdout: 'It is four.', told: 'Two and two' } }
  expect(await playFault(cut, { host, adapter: 'deepseek', config })).toEqual([])
})

test('a response that is said to end with calls, and has none, gets the reminder', async () => {
  const lost = { reply: [{ text: 'Writing it.' }, { finish: 'tool_calls' }], want: { requests: 3 } }
  const route = { host: OLDEST_HOST, adapter: 'deepseek' }
  expect(await playFault(lost, { ...route, config })).toEqual([])
  expect(await playFault(lost, { ...route, via: startProxy })).toEqual([])
})

test('half a call runs in dsh alone, and not through the proxy', async () => {
  const route = { host: OLDEST_HOST, adapter: 'pi-ai' }
  expect(await playFault(fault('cut-command'), route)).toEqual(['files {}'])
  expect(await playFault(fault('cut-command'), { ...route, via: startProxy })).toEqual([])
})
