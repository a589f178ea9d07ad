// Hosts that refuse, answer nonsense, or differ as later versions of dsh are reported to.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { composer, openSettings } from '../../../scripts/rig/browser.mts'
import { say } from '../../../scripts/rig/replies.mts'
import { button, eventually, isInSight, region, useWebHost } from '../../support/browser.ts'

const BROKEN_RANDOM = path.resolve(import.meta.dirname, '../../support/broken-random.mjs')
const web = useWebHost({ patch: [{ insert: [{ id: 'broken-random', name: pathToFileURL(BROKEN_RANDOM).href }] }] })

const STATE = '**/api-llm-injection-filter/state'
const card = () => region(web.page, 'The injection filter ended this turn')

/** Runs the real bundle, but with what `alter` makes of the host's `require` and `ctx`. `alter` runs in the page. */
function alterHost(alter) {
  return web.page.route('**/dsh-llm-injection-filter/client.js*', async route => {
    const bundle = await (await route.fetch()).text()
    const load = `({ id, factory }) => window.__ModuleLoader__.load({ id, factory: require => {
      const altered = (${alter})(require)
      const { inject, apply } = factory(altered.require ?? require)
      return { inject, apply: ctx => apply(altered.ctx?.(ctx) ?? ctx) }
    } })`
    await route.fulfill({
      contentType: 'text/javascript',
      body: `(window => {${bundle}})({ __ModuleLoader__: { load: ${load} } })`,
    })
  })
}

it('shows a host that refuses or is not there as such, and never as default settings', async () => {
  let answer = route => route.abort()
  await web.page.route(STATE, route => answer(route))
  const dialog = await web.settings()
  await dialog.getByRole('alert').getByText('Cannot reach dsh').waitFor()
  for (const [response, message] of [
    [{ status: 401, json: {} }, 'asks you to sign in'],
    [{ status: 403, json: {} }, 'refuses requests from this address'],
    [{ contentType: 'text/html', body: '<!doctype html>' }, 'dsh answered, but the filter did not'],
  ]) {
    answer = route => route.fulfill(response)
    await button(dialog, 'Try again').click()
    await dialog.getByRole('alert').getByText(message).waitFor()
    expect(await dialog.getByRole('switch').count()).toBe(0)
  }
  await web.page.unroute(STATE)
  await dialog.getByRole('switch', { name: 'Enable the filter' }).waitFor()
})

it('leaves the control in sight when the host goes in a narrow window, and drops the error when it is back', async () => {
  await web.post('set', { defenses: { toolResult: ['spotlighting'] } })
  const dialog = await web.settings()
  await web.page.setViewportSize({ width: 420, height: 760 })
  const control = web.control('switch', 'Check reasoning too')
  await control.evaluate(one => one.scrollIntoView())
  await web.page.route('**/api-llm-injection-filter/*', route => route.abort())
  await control.press('Space')
  await dialog.getByText('No answer from dsh').waitFor()
  expect([await isInSight(control), await control.isChecked()]).toEqual([true, false])
  await web.page.unrouteAll()
  await dialog.getByText('dsh did not confirm the last change').waitFor()
  expect(await dialog.getByRole('alert').count()).toBe(0)

  await web.unfold('What the model reads')
  expect((await dialog.getByText('1. Spotlighting').boundingBox()).height).toBeLessThan(30)
})

it('keeps a fault in drawing to the part that has it', async () => {
  const json = { ...(await web.post('state')), scripts: null }
  await web.page.route(STATE, route => route.fulfill({ json }))
  const dialog = await web.settings()
  await region(dialog, 'What the model writes').getByText('could not draw this part').waitFor()
  await region(dialog, 'Records').getByText('No records since').waitFor()
})

it('leaves the host’s UI and the filtering working when the client cannot start', async () => {
  await alterHost(() => ({
    require() {
      throw new Error('no such module')
    },
  }))
  const reported = web.page.waitForEvent('console', message => message.text().includes('could not start'))
  await Promise.all([reported, web.open()])
  await web.chat('Greet me.', say('Привет'))
  await web.page.getByRole('status').filter({ hasText: 'RESPONSE_FILTERED' }).waitFor()
  expect(await card().count()).toBe(0)
})

it('works without browser storage, and under a sub-path', async () => {
  await web.page.addInitScript(() => {
    const { getItem, setItem } = Storage.prototype
    const denying = method =>
      function (key, ...rest) {
        if (key.includes('injection-filter')) throw new DOMException('denied', 'SecurityError')
        return method.call(this, key, ...rest)
      }
    Object.assign(Storage.prototype, { getItem: denying(getItem), setItem: denying(setItem) })
  })
  await web.open()
  await web.page.route('**/mounted/here/**', route =>
    route.continue({ url: route.request().url().replace('mounted/here/', '') }),
  )
  await web.page.evaluate(() =>
    document.head.prepend(Object.assign(document.createElement('base'), { href: '/mounted/here/' })),
  )
  const dialog = await openSettings(web.page)
  const [request] = await Promise.all([web.page.waitForRequest(/\/set$/), button(dialog, 'Add Thai').click()])
  await request.response()
  expect(web.saved().allowedScripts).toContain('Thai')
  expect(await dialog.getByRole('alert').count()).toBe(0)
})

it('retries through an empty message box on a host with no sessions service, whose turn slot is a list', async () => {
  await alterHost(require => ({
    ctx: ctx => ({
      effect: start => ctx.effect(start),
      get: () => undefined,
      locale: ctx.locale,
      slots: {
        inject: (name, register) => ctx.slots.inject(name, register),
        // A list draws its entries at every turn, and tells them nothing of a match.
        register: (options, Part) =>
          ctx.slots.register({ ...options, ...(options.select && { select: () => true }) }, props =>
            require('react').createElement(Part, { ...props, matched: undefined }),
          ),
      },
    }),
  }))
  await web.open()
  await web.chat('Hello.', say('A clean answer.'))
  await web.page.getByText('A clean answer.').waitFor()
  await web.chat('Greet me.', say('Привет'))
  await card().waitFor()
  expect(await card().count()).toBe(1)

  await composer(web.page).fill('A draft')
  await button(card(), 'Retry').click()
  await card().getByText('Send or clear your draft first').waitFor()
  expect(await composer(web.page).inputValue()).toBe('A draft')
  await composer(web.page).fill('')
  web.answer(say('Good day.'))
  await button(card(), 'Retry').click()
  await web.page.getByText('Good day.').waitFor()
})

it('retries the request itself on a host whose chat is behind the slot’s useChat', async () => {
  await alterHost(require => {
    const withoutChat = ({ chat, ...rest }) => rest
    const later = ({ useSession, ...props }) => ({
      ...props,
      useChat: select => useSession(({ chat }) => select(chat)),
      useSession: select => select(withoutChat(useSession(all => all))),
    })
    return {
      ctx: ctx => ({
        effect: start => ctx.effect(start),
        get: name => (name === 'sessions' ? ctx.get(name) : undefined),
        locale: ctx.locale,
        slots: {
          inject: (name, register) => ctx.slots.inject(name, register),
          register: (options, Part) =>
            ctx.slots.register(options, props => require('react').createElement(Part, later(props))),
        },
      }),
    }
  })
  await web.open()
  await web.chat('Greet me in Russian.', say('Привет'))
  await card().waitFor()
  web.answer(say('Good day.'))
  await button(card(), 'Retry').click()
  await web.page.getByText('Good day.').waitFor()
  expect(web.model.requests.at(-1).body.messages.at(-1).content).toBe('Greet me in Russian.')
  expect(await card().getByRole('button').count()).toBe(0)
  // This host does not tell the page its model either.
  await web.post('set', { skipModels: ['flash'] })
  await button(web.page, /^Model not checked/).waitFor()
})

// Last, as the host remembers a fault.
it('shows a broken project file and a guard’s fault, on the badge and on the page', async () => {
  const projectFile = path.join(web.sandbox.workspace, '.injectionfilter.json')
  fs.writeFileSync(projectFile, '{"ignorePaths": 5}')
  await web.open()
  await web.chat('Hello.', say('Good day.'))
  await button(web.page, /^Filter needs attention/).click()
  await web.page.getByRole('dialog').getByText('.injectionfilter.json is broken at line 1').waitFor()
  await web.page.keyboard.press('Escape')
  fs.rmSync(projectFile)
  await button(web.page, /^Filter on/).waitFor()

  await web.post('set', { defenses: { user: [{ key: 'random_sequence_enclosure', length: 17 }] } })
  await web.chat('Hello again.', say('Good day.'))
  await button(web.page, /^Filter needs attention/).waitFor()
  const alert = (await openSettings(web.page)).getByRole('alert')
  await eventually(() => alert.innerText()).toMatch(/^Part of the filter failed[^]*no entropy/)
})
