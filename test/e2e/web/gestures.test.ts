// No single gesture loses anything, and no field shows what is not in force.
import { expect, it } from 'vitest'
import { openSettings } from '../../../scripts/rig/browser.mts'
import { say } from '../../../scripts/rig/replies.mts'
import { button, eventually, useWebHost } from '../../support/browser.ts'

const web = useWebHost()
const { control, enter, field, press, unfold } = web

const OWN = { system: [], toolResult: [{ key: 'self_reminder', reminder: 'My own words.' }, 'sandwich'], user: [] }

const question = () => web.page.getByRole('alertdialog')
const recordCount = async () => (await web.post('records')).records.length

/** Escape must close only the question, and not the settings under it. */
async function decline() {
  await question().waitFor()
  await web.page.keyboard.press('Escape')
  await question().waitFor({ state: 'detached' })
}

/** The second click comes when the page has changed under the pointer, as a person's does. */
const doubleClick = name => web.saving(() => control('button', name).dblclick({ delay: 120 }))

it('acts once on a double click, and can undo that', async () => {
  await web.post('set', { defenses: OWN })
  await web.settings()
  await unfold('What the model reads')
  for (const name of ['Remove Han', 'Add Cyrillic', 'Remove Self-reminder']) await doubleClick(name)
  expect(web.saved()).toEqual({
    allowedScripts: ['Latin', 'Common', 'Inherited', 'Greek', 'Cyrillic'],
    defenses: { ...OWN, toolResult: ['sandwich'] },
  })
  await press('button', 'Undo')
  expect(web.saved().defenses).toEqual(OWN)
})

it('asks before records or settings go, and a double click is no answer', async () => {
  await web.post('set', { minScore: 50 })
  for (const text of ['Жук', 'Жук']) await web.turn(say(text))
  await web.settings()
  await unfold('Advanced')
  await control('radio', 'All 2').waitFor()
  for (const name of ['Clear', 'Reset all settings']) {
    await control('button', name).dblclick({ delay: 120 })
    await decline()
  }
  await field('Records to keep').fill('1')
  await field('Records to keep').press('Enter')
  await question().getByText('The oldest 1 record will leave').waitFor()
  await decline()
  await eventually(() => field('Records to keep').inputValue()).toBe('100')
  expect([web.saved(), await recordCount()]).toEqual([{ minScore: 50 }, 2])

  await field('Records to keep').fill('1')
  await field('Records to keep').press('Enter')
  await press('button', 'Yes, drop them')
  expect(await recordCount()).toBe(1)
})

it('asks before a preset replaces the user’s own defenses, by click or by arrow key, and can undo it', async () => {
  await web.post('set', { defenses: OWN })
  await web.settings()
  await control('radio', 'Custom').press('ArrowLeft')
  await decline()
  expect(web.saved()).toEqual({ defenses: OWN })
  await control('radio', 'Strict').click()
  await press('button', 'Yes, use Strict')
  await web.page.keyboard.press('Escape')
  await openSettings(web.page)
  await press('button', 'Undo')
  expect(web.saved().defenses).toEqual(OWN)
})

it('saves what was typed at Escape, and when the settings are closed', async () => {
  await web.post('set', { defenses: OWN })
  const dialog = await web.settings()
  for (const fold of ['Advanced', 'What the model reads']) await unfold(fold)
  for (const [name, text] of [
    ['Score threshold', '130'],
    ['Reminder, where {instruction} stands for your request', 'Better words.'],
  ]) {
    await field(name).fill(text)
    await web.saving(() => web.page.keyboard.press('Escape'))
  }
  await field('Extra keywords').fill('jackpot')
  await web.saving(() => button(dialog, 'Close').click())
  expect(web.saved()).toMatchObject({
    minScore: 130,
    extraKeywords: ['jackpot'],
    defenses: { toolResult: [{ reminder: 'Better words.' }, 'sandwich'] },
  })
})

it('keeps a refused number until the value changes, never sends it again, and takes full-width digits', async () => {
  await web.post('set', { defenses: { toolResult: ['random_sequence_enclosure'] } })
  const dialog = await web.settings()
  for (const fold of ['Advanced', 'What the model reads']) await unfold(fold)
  const refusal = { status: 500, json: { error: { message: 'The disk is full.', messageZh: '磁盘已满。' } } }
  await web.page.route('**/api-llm-injection-filter/set', route => route.fulfill(refusal), { times: 1 })
  await field('Score threshold').fill('130')
  await field('Score threshold').press('Enter')
  await dialog.getByRole('alert').getByText('The disk is full.').waitFor()

  await web.post('set', { minScore: 140 })
  await eventually(() => field('Score threshold').inputValue()).toBe('140')
  expect(await dialog.getByRole('alert').count()).toBe(0)
  await field('Score threshold').press('Tab')
  await field('Length of the marker').fill('many')
  for (const hook of [1, 0]) await dialog.locator('.lif-hooks > .lif-segmented input').nth(hook).click()
  await dialog.getByRole('alert').getByText('Enter a whole number').waitFor()
  expect(await field('Length of the marker').inputValue()).toBe('many')
  await enter('Length of the marker', '３２')
  expect(web.saved()).toMatchObject({ minScore: 140, defenses: { toolResult: [{ length: 32 }] } })
})
