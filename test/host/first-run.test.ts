import { expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { loadPlugin } from '../support/fake-host.ts'
import { tempFolder } from '../support/folders.ts'

async function printedBy(config, options) {
  const { ctx, lines } = await loadPlugin(config, options)
  for (const status of ['running', 'idle']) ctx.emit('agent/status', { status })
  return lines
}

test('a first headless run gets one line, which no parser takes for a log line', async () => {
  expect(await printedBy({ language: 'en' })).toEqual([
    expect.stringMatching(/^llm-injection-filter: Using the Strict [^\n[{]* config preset balanced$/),
  ])
  expect(await printedBy({ language: 'zh' })).toEqual([expect.stringContaining('均衡')])
})

test('there is none with a web page, after any save, or where the row has chosen', async () => {
  const home = tempFolder()
  writeFiles(home, { 'llm-injection-filter/settings.json': '{"version": 1, "settings": {}}' })
  expect(await printedBy({}, { home })).toEqual([])
  expect(await printedBy({}, { services: { webServer: { register: () => () => {} } } })).toEqual([])
  expect(await printedBy(PRESETS.balanced)).toEqual([])
  expect(await printedBy({ enabled: false })).toEqual([])
})
