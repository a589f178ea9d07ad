// The page's saving, against the plugin's real routes.
import { expect, it, onTestFinished } from 'vitest'
import { restore } from '../../../client/data/backup.ts'
import { sharedFeeds } from '../../../client/data/feed.ts'
import { Saver } from '../../../client/data/saver.ts'
import { append, atHook } from '../../../client/defenses/entries.ts'
import { CFG, PRESETS } from '../../../lib/core/settings/settings.ts'
import { loadWebPlugin } from '../../support/web-server.ts'

/** A tab that has read the state once, and polls no more. */
async function openTab(host) {
  const tab = { isCutOff: false, timeouts: 0, lostAnswers: 0 }
  async function call(route, { body, query }) {
    if (tab.isCutOff) return { fault: { kind: 'unreachable' } }
    if (route === 'set' && tab.timeouts-- > 0) return { fault: { kind: 'unreachable' } }
    const { status, json } = await host.call(`${route}?${new URLSearchParams(query)}`, body)
    if (route === 'set' && tab.lostAnswers-- > 0) return { fault: { kind: 'unreachable' } }
    return status === 200 ? { value: json } : { fault: { kind: 'refused', status, error: json.error } }
  }
  const state = sharedFeeds(call, Object.assign(new EventTarget(), { visibilityState: 'hidden' }))('state')
  onTestFinished(state.subscribe(() => {}))
  await state.refresh()
  return Object.assign(tab, { state, saver: new Saver(call, state), shown: () => state.get().value })
}

it('shows a change only once the host has it', async () => {
  const { saver, shown } = await openTab(await loadWebPlugin())
  const saving = saver.save({ mode: 'strip' })
  expect([saver.get().waiting, shown().config.mode]).toEqual([1, 'audit'])
  await saving
  expect([saver.get().waiting, shown().config.mode]).toEqual([0, 'strip'])
})

it('sends a change again when its request times out and the host is still there', async () => {
  const tab = Object.assign(await openTab(await loadWebPlugin()), { timeouts: 1 })
  const faults = await Promise.all(['a', 'b'].map(model => tab.saver.save({ skipModels: { add: [model] } })))
  expect([faults, tab.shown().config.skipModels]).toEqual([
    [undefined, undefined],
    ['a', 'b'],
  ])
})

it('loses nothing when two tabs add to one list, or to one hook, at once', async () => {
  const host = await loadWebPlugin()
  const [one, other] = [await openTab(host), await openTab(host)]
  await Promise.all([
    one.saver.save(atHook('user', append('sandwich'))),
    other.saver.save(atHook('user', append('delimiters'))),
    one.saver.save({ skipModels: { add: ['a'] } }),
    other.saver.save({ skipModels: { add: ['b'] } }),
  ])
  const { skipModels, defenses } = (await host.call('state')).json.config
  expect([skipModels.sort(), defenses.user.sort()]).toEqual([
    ['a', 'b'],
    ['delimiters', 'sandwich'],
  ])
})

it('undoes step by step, back to what was saved', async () => {
  const host = await loadWebPlugin()
  const saved = { minScore: 50, defenses: { ...CFG.defenses, user: [{ key: 'self_reminder', reminder: 'Mine.' }] } }
  await host.call('set', saved)
  const { saver, shown } = await openTab(host)
  await saver.save(PRESETS.balanced)
  await saver.save({ mode: 'reject' })
  await saver.save({}, { flag: 'reset' })
  expect(saver.get().undos).toHaveLength(2)
  await saver.undo()
  await saver.undo()
  expect([shown().saved, saver.get().undos]).toEqual([saved, []])
})

it('undoes only its own items of a list, and all the scripts of a language', async () => {
  const host = await loadWebPlugin()
  const { saver, shown } = await openTab(host)
  await host.call('set', { skipModels: ['theirs'] })
  await saver.save({ skipModels: { add: ['mine'] }, allowedScripts: { add: ['Japanese'], remove: ['Greek'] } })
  await saver.undo()
  expect(shown().config).toMatchObject({ skipModels: ['theirs'], allowedScripts: CFG.allowedScripts })
})

it('keeps a failure for the control that met it, until that one is typed in or another save begins', async () => {
  const tab = await openTab(await loadWebPlugin())
  await tab.saver.save({ mode: 'loud' }, { by: 'mode' })
  tab.saver.dismiss('another')
  expect([tab.saver.get().failure, tab.state.get().fault]).toMatchObject([{ by: 'mode' }, undefined])
  tab.saver.dismiss('mode')
  expect(tab.saver.get().failure).toBeUndefined()

  tab.isCutOff = true
  await tab.saver.save({ mode: 'strip' })
  expect([tab.shown().config.mode, tab.state.get().fault]).toEqual(['audit', { kind: 'unreachable' }])
  tab.isCutOff = false
  await tab.saver.save({ mode: 'strip' })
  expect([tab.saver.get().failure, tab.state.get().fault]).toEqual([undefined, undefined])
})

it('restores a browser’s copy but for its bad values', async () => {
  const { saver, shown } = await openTab(await loadWebPlugin())
  const skipped = await restore({ mode: 'strip', minScore: 'abc' }, part => saver.save(part, { flag: 'restore' }))
  expect([skipped, shown().saved]).toEqual([['minScore'], { mode: 'strip' }])
})

it('says that a change was saved, and makes it once, when only its answer is lost', async () => {
  const tab = Object.assign(await openTab(await loadWebPlugin()), { lostAnswers: 1 })
  expect(await tab.saver.save(atHook('user', append('sandwich')))).toBeUndefined()
  expect([tab.shown().config.defenses.user, tab.saver.get().undos.length]).toEqual([['sandwich'], 1])
})

it('does not undo a value that something else has changed since, and says which', async () => {
  const host = await loadWebPlugin()
  const { saver, shown } = await openTab(host)
  await saver.save({ minScore: 50, mode: 'strip' })
  await host.call('set', { minScore: 70 })
  await saver.undo()
  expect([shown().saved, saver.get().outdated]).toEqual([{ minScore: 70 }, ['minScore']])
})
