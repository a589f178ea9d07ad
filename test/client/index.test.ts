// The built bundle, in the host's own module loader.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import vm from 'node:vm'
import { expect, it } from 'vitest'

const ID = 'dsh-llm-injection-filter'
const root = path.resolve(import.meta.dirname, '../..')
const fromRoot = createRequire(path.join(root, 'package.json'))
const dsh = fs.realpathSync(path.join(root, 'test/host-install/node_modules/@deepseek-ai/dsh/package.json'))
const LOADER = createRequire(dsh).resolve('@deepseek-ai/dsh-client-modules/client')
const REACT = { react: fromRoot('react'), 'react/jsx-runtime': fromRoot('react/jsx-runtime') }

/** Loads the plugin as the page does, in a global scope that has no `module`, `exports` or `require`. */
async function load(staticModules = REACT) {
  const styles = new Set()
  const errors = []
  const target = { mode: 'queue', pendingQueue: [], load: bundle => target.pendingQueue.push(bundle) }
  const page = vm.createContext({
    window: { __ModuleLoader__: target },
    console: { error: message => errors.push(message) },
    document: {
      head: { append: style => styles.add(style) },
      querySelectorAll: () => [],
      createElement: () => ({
        dataset: {},
        remove() {
          styles.delete(this)
        },
      }),
    },
  })
  const run = async file => void vm.runInContext(fs.readFileSync(file, 'utf8'), page)
  await run(LOADER)
  const { id, factory } = target.pendingQueue.pop()
  const exports = factory(fromRoot)
  const boot = { rev: '1', entries: [{ id: ID, rev: '1', url: path.join(root, 'lib/client.js') }] }
  const modules = exports.createClientModuleSystem(target, { id, exports }, { boot, staticModules, loadBundle: run })
  return { plugin: await modules.import(ID), styles, errors }
}

/** A host that has only what the plugin may count on. `refuses` names a slot that it throws for. */
function bareHost(refuses?: string) {
  const slots = new Map()
  const later = []
  const disposers = []
  const ctx = {
    effect: start => disposers.push(start()),
    locale: { register: () => () => {}, bind: () => key => key },
    slots: {
      inject: (_, register) => later.push(() => disposers.push(register())),
      register(options) {
        if (options.name === refuses) throw new Error('refused')
        slots.set(options.name, options)
        return () => slots.delete(options.name)
      },
    },
  }
  const runAll = list => list.forEach(action => action())
  return { ctx, slots, declareSlots: () => runAll(later), unload: () => runAll(disposers) }
}

it('needs only React and two services, and leaves nothing behind when unloaded', async () => {
  const { plugin, styles, errors } = await load()
  expect({ ...plugin }).toEqual({ inject: ['slots', 'locale'], apply: expect.any(Function) })
  const host = bareHost()
  plugin.apply(host.ctx)
  host.declareSlots()
  expect(errors).toEqual([])
  expect([...host.slots.keys()]).toEqual([
    'settings.section',
    'conversation.session.header.utilities',
    'conversation.chat.turnTail',
    'conversation.chat.assistant-actions',
    'conversation.input.dock',
  ])
  expect([...styles].map(style => style.dataset.plugin)).toEqual([ID])
  host.unload()
  expect([host.slots.size, styles.size]).toEqual([0, 0])
})

it('gives the card what a chain slot needs and what a list slot needs', async () => {
  const host = bareHost()
  ;(await load()).plugin.apply(host.ctx)
  host.declareSlots()
  const { id, select } = host.slots.get('conversation.chat.turnTail')
  expect([id, select({})]).toEqual(['llm-injection-filter', null])
})

it('fills the other slots when the host refuses one', async () => {
  const { plugin, errors } = await load()
  const host = bareHost('settings.section')
  plugin.apply(host.ctx)
  host.declareSlots()
  expect(host.slots.size).toBe(4)
  expect(errors).toEqual(['[llm-injection-filter] could not fill settings.section:'])
})

it.each([
  ['has no React', {}, bareHost().ctx],
  ['has none of the methods that it had', REACT, {}],
])('reports it and does not throw when the host %s', async (_, staticModules, ctx) => {
  const { plugin, errors } = await load(staticModules)
  plugin.apply(ctx)
  expect(errors[0]).toMatch(/^\[llm-injection-filter\] could not /)
})
