import { createHook } from 'node:async_hooks'
import fs from 'node:fs'
import path from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { writeFiles } from '../scripts/rig/sandbox.mts'
import { LEAK } from './support/command.ts'
import { loadPlugin, plugin, registry } from './support/fake-host.ts'
import { settingsJson, tempFolder } from './support/folders.ts'
import { loadWebPlugin } from './support/web-server.ts'

const SETTINGS = 'llm-injection-filter/settings.json'

test('bad row config is refused by the host, and by apply itself', async () => {
  await expect(loadPlugin({ mode: 'block' })).rejects.toThrow('mode: "block" is not allowed')
  const ctx = { get: () => tempFolder }
  expect(() => plugin.apply(ctx, { minscore: 1 })).toThrow('Did you mean "minScore"?')
})

test('an edit of the file applies to the very next stream, even if its folder is new', async () => {
  const { home, reply } = await loadWebPlugin()
  expect(await reply(LEAK)).toBe(LEAK)
  writeFiles(home, { [SETTINGS]: settingsJson({ mode: 'strip' }) })
  expect(await reply(LEAK)).toContain('[FILTERED:1]')
  writeFiles(home, { [SETTINGS]: settingsJson({ mode: 'audit' }) })
  expect(await reply(LEAK)).toBe(LEAK)
})

test('an idle host reports an edit, and a fault once, and goes on with the last good settings', async () => {
  const { home, reply, lines } = await loadWebPlugin()
  writeFiles(home, { [SETTINGS]: settingsJson({ mode: 'strip' }) })
  await expect.poll(() => lines).toEqual([expect.stringContaining('"source":"file"')])
  writeFiles(home, { [SETTINGS]: '{\n  oops' })
  await expect.poll(() => lines[1]).toContain('line 2, column 3')
  expect(await reply(LEAK)).toContain('[FILTERED:1]')
  expect(lines.filter(line => line.includes('settings-problem'))).toHaveLength(1)
})

test('with a corrupt file at start-up, the row’s settings filter and the user is told', async () => {
  const home = tempFolder({ [SETTINGS]: '\0\0\0\0' })
  const { reply, lines } = await loadWebPlugin({ mode: 'strip' }, {}, home)
  expect(lines).toEqual([expect.stringContaining('settings.json is broken')])
  expect(await reply(LEAK)).toContain('[FILTERED:1]')
})

test('50 loads and unloads leave no listener, route, guard, section, timer or watcher, and lose no record', async () => {
  const config = plugin.PRESETS.balanced
  const [tools, systemPrompt] = [registry('guard'), registry('section')]
  const { ctx, fiber, routes, reply, data } = await loadWebPlugin(config, { tools, systemPrompt })
  await fiber.dispose()

  const alive = new Set()
  const hook = createHook({
    init(id, type) {
      const isOurs = /Timeout|Immediate|WATCHER|FSEVENT/.test(type) && /lib[\\/]index\.js/.test(new Error().stack)
      if (isOurs) alive.add(id)
    },
    destroy: id => alive.delete(id),
  })
  const census = () => ({
    listeners: Object.values(ctx.events._hooks).flat().length,
    routes: routes.size,
    guards: tools.entries.size,
    sections: systemPrompt.entries.size,
    timers: alive.size,
    exitListeners: process.listenerCount('exit'),
  })
  const unloaded = census()
  hook.enable()
  for (let round = 0; round < 50; round++) {
    const loaded = await ctx.plugin(plugin, config)
    expect(await reply(LEAK)).not.toBe(LEAK)
    for (const [kind, count] of Object.entries(census())) expect(count, kind).toBeGreaterThan(unloaded[kind])
    await loaded.dispose()
  }
  expect(fs.readFileSync(path.join(data, 'audit.jsonl'), 'utf8').match(/\n/g)).toHaveLength(50)
  await nextTurn()
  await nextTurn()
  hook.disable()
  expect(census()).toEqual(unloaded)
  expect(await reply(LEAK)).toBe(LEAK)
})
