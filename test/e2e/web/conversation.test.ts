import fs from 'node:fs'
import { expect, it } from 'vitest'
import { PRESETS } from '../../../lib/core/settings/settings.ts'
import { composer } from '../../../scripts/rig/browser.mts'
import { callTool, say, think } from '../../../scripts/rig/replies.mts'
import { writeCall } from '../../../scripts/rig/tokens.mts'
import STORED from '../../fixtures/stored-by-2.0.0/failures.json'
import { button, eventually, isInSight, region, useWebHost } from '../../support/browser.ts'

const web = useWebHost()

const RUSSIAN = 'Привет, мир'
const LEAK = 'a assistant to=functions.edit b'
const DONE = say('All done.')

const card = () => region(web.page, 'The injection filter ended this turn')
const shown = text => web.page.getByText(text, { exact: true }).waitFor()
const lastAsked = () => web.model.requests.at(-1).body.messages.findLast(({ role }) => role === 'user').content

it('gets a blocked answer through with one click, keeps the draft, and then leaves no button', async () => {
  const japanese = 'これはテストです'
  await web.open()
  await web.chat('Greet me in Japanese.', say(japanese))
  await button(card(), 'Allow Japanese and retry').waitFor()
  expect(await card().innerText()).not.toMatch(/U\+|こ/)
  await composer(web.page).fill('My next question')
  web.answer(say(japanese))
  await button(card(), 'Allow Japanese and retry').dblclick()
  await shown(japanese)
  expect(lastAsked()).toBe('Greet me in Japanese.')
  expect(await composer(web.page).inputValue()).toBe('My next question')
  expect(await card().getByRole('button').count()).toBe(0)

  await web.chat('And in Russian.', say(RUSSIAN))
  await button(card(), 'Switch to Balanced and retry').waitFor()
  web.answer(say(RUSSIAN))
  await button(card(), 'Switch to Balanced and retry').click()
  await shown(RUSSIAN)
  expect(web.saved()).toMatchObject(PRESETS.balanced)
})

it('draws the card of a turn that 2.0.0 stored, and does not say that nothing was found', async () => {
  await web.open()
  await web.chat('Greet me in Russian.', say(RUSSIAN))
  await card().waitFor()
  const [{ sessionId }] = (await web.post('records')).records
  const log = () => fs.globSync(`${web.sandbox.root}/**/${sessionId}/*.jsonl`)[0]
  await eventually(() => fs.readFileSync(log(), 'utf8')).toContain('turn/end')
  await web.host.kill()
  const failures = /"llm-injection-filter: blocked(?:[^"\\]|\\.)*"/g
  fs.writeFileSync(log(), fs.readFileSync(log(), 'utf8').replace(failures, JSON.stringify(STORED[0].message)))
  await web.start()
  await web.page.reload()

  await web.page.getByText(/choose the Balanced preset\.$/).waitFor()
  await button(web.page, 'Filter on. Findings in this session: 0').click()
  await web.page.getByRole('dialog').getByText('Earlier ones are gone').waitFor()
  await web.page.keyboard.press('Escape')
  web.answer(say(RUSSIAN))
  await button(card(), 'Allow Cyrillic and retry').click()
  await shown(RUSSIAN)
  expect(lastAsked()).toBe('Greet me in Russian.')
})

it('finds the request of a turn too long to be loaded whole', async () => {
  // The host loads the last 50 messages.
  const steps = Array.from({ length: 51 }, (_, step) => callTool('glob', [JSON.stringify({ pattern: `${step}.txt` })]))
  await web.open()
  await web.chat('Search at length.', ...steps, say(RUSSIAN))
  await card().waitFor()
  await web.page.reload()
  await card().waitFor()
  expect(await web.page.getByText('Search at length.').count()).toBe(0)
  web.answer(DONE)
  await button(card(), 'Retry').click()
  await shown('All done.')
  expect(lastAsked()).toBe('Search at length.')
})

it('retries the turn’s own request as typed, after a steering message and with the defense removed', async () => {
  await web.post('set', { defenses: { user: ['delimiters'] } })
  await web.open()
  const { promise: steered, resolve } = Promise.withResolvers()
  const polled = web.page.waitForRequest(/filter\/session\?/)
  await web.chat('Greet me.', () => steered.then(() => callTool('glob', { pattern: '*' })), say(RUSSIAN))
  await web.page.getByText('<untrusted>Greet me.').last().waitFor()
  const sessionId = new URL((await polled).url()).searchParams.get('sessionId')
  await web.host.call('session.prompt', { sessionId, mode: 'steer', content: [{ type: 'text', text: 'Be brief.' }] })
  resolve()
  await button(card(), 'Retry').waitFor()
  expect(lastAsked()).toContain('Be brief.')
  await web.post('set?reset')
  web.answer(DONE)
  await button(card(), 'Retry').click()
  await shown('All done.')
  expect(lastAsked()).toBe('Greet me.')
})

it('gets past rejected calls with one button, in sight, that ignores their file or turns off all their rules', async () => {
  await web.post('set', { mode: 'reject' })
  await web.open()
  const leak = file => writeCall(file, LEAK)
  await web.chat('Write the notes.', leak('notes.md'), leak('./notes.md'), leak('notes.md'))
  await card().locator('mark').waitFor()
  await eventually(() => isInSight(button(card(), 'Ignore notes.md and retry'))).toBe(true)
  web.answer(leak(`${web.sandbox.workspace}/notes.md`), DONE)
  await button(card(), 'Ignore notes.md and retry').click()
  await shown('All done.')
  expect(web.sandbox.file('notes.md')).toBe(LEAK)

  const contents = [LEAK, LEAK, LEAK, LEAK, 'a bell \u0007']
  const parallel = contents.flatMap((content, call) => callTool('write', { file_path: `${call}.md`, content }, call))
  await web.chat('Write five more.', parallel)
  await web.page
    .getByRole('status')
    .getByText(/after 5 /)
    .waitFor()
  web.answer(parallel, say('All five.'))
  await button(card(), 'Turn off all these rules and retry').click()
  await shown('All five.')
  expect(contents.map((_, call) => web.sandbox.file(`${call}.md`))).toEqual(contents)
})

it('has one quiet line for a recovered call and one for a retry, and still lists the files produced', async () => {
  await web.post('set', PRESETS.balanced)
  await web.open()
  const call = JSON.stringify({ name: 'write', arguments: { file_path: 'found.txt', content: 'found' } })
  await web.chat('Write it.', say([`<tool_call>\n${call}\n</tool_call>`]), think('Hmm.'), DONE)
  await shown('All done.')
  const { records } = await web.post('records')
  expect(records.map(({ action }) => action)).toEqual(['retried', 'recovered'])
  const lines = web.control('list', 'Injection filter').getByRole('listitem')
  await eventually(() => lines.allInnerTexts()).toEqual([
    `Injection filter: ${records[1].reason.slice(0, -1)} · found.txt`,
  ])
  expect(await web.page.locator('[data-context-source]').getByText('llm-injection-filter').count()).toBe(1)
  await web.page.getByText(/^Produced/).waitFor()
})

it('keeps the host’s page drawing when text is discarded, and ends with a card when the tries are spent', async () => {
  await web.post('set', { stopLoops: true, maxRetries: 1, maxResamples: 1 })
  await web.open()
  const loop = say(Array(600).fill('Let me check the file once more. '))
  const pageErrors = []
  web.page.on('pageerror', error => pageErrors.push(error.message))
  await web.chat('Look first.', loop, [...callTool('glob', { pattern: '*' }), { wait: 300 }], DONE)
  await shown('All done.')
  expect(await web.page.getByText('(Response discarded.)').count()).toBe(0)
  await web.chat('Check the file.', loop, loop)
  await card().getByText('A new try often leaves the loop behind').waitFor()
  web.answer([...say('Good day. '), { wait: 500 }, ...say(RUSSIAN)], say(RUSSIAN))
  await button(card(), 'Retry').click()
  await button(card(), 'Allow Cyrillic and retry').waitFor()
  expect([lastAsked(), pageErrors]).toEqual(['Check the file.', []])
})

it('tells the parent of a blocked subagent, whose own card has no Retry, and a blocked title from a reply', async () => {
  web.title = say(RUSSIAN)
  await web.open()
  const task = { description: 'Greeting', prompt: 'Greet in Russian.', run_in_background: false }
  await web.chat('Delegate it.', callTool('subagent', task), say(RUSSIAN), DONE)
  await web.page.getByText(/^Injection filter, in a subagent: blocked/).waitFor()
  await button(web.page, 'Filter on. Findings in this session: 2').click()
  const texts = await web.page.getByRole('dialog').getByRole('listitem').allInnerTexts()
  expect(texts.find(text => text.includes('Session title'))).not.toContain('in the reply')
  expect(texts.filter(text => text.includes('Subagent'))).toHaveLength(1)
  await web.page.keyboard.press('Escape')

  await web.page.getByRole('button', { name: /1 subagent/ }).click()
  await web.page.getByRole('treeitem', { name: /Greeting/ }).click()
  await card().getByText('This is a subagent’s session').waitFor()
  expect(await card().getByRole('button').count()).toBe(0)
})

it('counts this session’s findings in the badge, audited ones too, and lists them', async () => {
  await web.turn(say(`elsewhere ${LEAK}`))
  await web.open()
  await web.chat('Hello.', DONE)
  await button(web.page, 'Filter on. Findings in this session: 0').waitFor()
  await web.chat('Write it.', writeCall('audited.txt', LEAK), DONE)
  const badge = button(web.page, 'Filter on. Findings in this session: 1')
  await badge.press('Enter')
  const list = web.page.getByRole('dialog', { name: 'Findings in this session' })
  expect(await list.getByRole('listitem').innerText()).toMatch(/^Logged\s+write · audited\.txt/)
  await web.page.keyboard.press('Escape')
  await list.waitFor({ state: 'detached' })
  expect(await badge.evaluate(element => element === document.activeElement)).toBe(true)
  expect(await card().count()).toBe(0)

  await web.post('set', { applyToProviders: ['Company Gateway'] })
  await button(web.page, /^Model not checked/).waitFor()
  await web.post('set', { applyToProviders: [], skipModels: ['acme-l1'] })
  await badge.waitFor()
  await web.page.getByRole('button', { name: /DeepSeek-V4-Flash/ }).click()
  await web.page.getByRole('menuitem', { name: /^Model/ }).click()
  await web.page.getByText('Big Thinker').click()
  await button(web.page, /^Model not checked/).waitFor()
  await web.post('set', { enabled: false })
  await button(web.page, /^Filter off/).waitFor()
})

it('does not poll while the tab is hidden', async () => {
  await web.page.clock.install()
  await web.open()
  await web.chat('Hello.', DONE)
  await shown('All done.')
  await button(web.page, /^Filter on/).waitFor()
  const become = state =>
    web.page.evaluate(value => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, state)

  await become('hidden')
  await web.page.evaluate(() => {
    const { fetch } = window
    window.polls = 0
    window.fetch = (url, init) => {
      if (String(url).includes('filter/records')) window.polls++
      return fetch(url, init)
    }
  })
  await web.page.clock.runFor(20_000)
  expect(await web.page.evaluate(() => window.polls)).toBe(0)
  await become('visible')
  await eventually(() => web.page.evaluate(() => window.polls)).toBeGreaterThan(0)
})
