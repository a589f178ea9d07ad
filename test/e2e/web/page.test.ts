import fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../../lib/core/settings/settings.ts'
import { INCIDENT } from '../../../scripts/rig/incident.mts'
import { callTool, say } from '../../../scripts/rig/replies.mts'
import { writeCall } from '../../../scripts/rig/tokens.mts'
import { button, eventually, hasFocus, isInSight, region, useWebHost } from '../../support/browser.ts'

const web = useWebHost()

const LEAK = 'a assistant to=functions.edit b'
const DONE = say('Done.')

describe('records', () => {
  it('lists, filters, exports and clears them, and shows a model’s text as text', async () => {
    const records = region(await web.settings(), 'Records')
    await records.getByText('No records since').waitFor()
    await web.turn(say(['<img src=x onerror="document.title=1">\u202e Жук']))
    await web.turn(writeCall('<b>x.txt', LEAK), DONE)
    await button(records, 'Refresh').click()

    const items = records.getByRole('listitem')
    await eventually(() => items.count()).toBe(2)
    const [logged, blocked] = await items.allInnerTexts()
    expect(logged).toMatch(/^Logged\s+write · <b>x\.txt[^]*deepseek.* \/ deepseek[^]*PROTO[^]*Score 130/)
    expect(blocked).toMatch(
      /^Blocked[^]*Cyrillic U\+0416\s+<img src=x onerror="document.title=1">U\+202E Ж[^]*in the reply/,
    )
    expect(await records.locator('mark').allInnerTexts()).toEqual(['assistant to=', 'Ж'])
    expect(await records.locator('img, b').count()).toBe(0)

    await records.getByRole('radio', { name: 'Blocked 1' }).click()
    expect(await items.allInnerTexts()).toEqual([blocked])
    const [download] = await Promise.all([web.page.waitForEvent('download'), button(records, 'Export JSON').click()])
    const exported = fs.readFileSync(await download.path(), 'utf8')
    expect(JSON.parse(exported)).toEqual((await web.post('records')).records.slice(1))
    expect(exported).not.toContain('\u202e')

    await button(records, 'Clear').click()
    await button(web.page, 'Yes, clear all').click()
    await records.getByText('No records since').waitFor()
    expect(await web.post('records')).toEqual({ records: [] })
  })

  it('moves the focus to the first new record at the last “Show more”', async () => {
    await web.turn(say([`${LEAK}${' and so on'.repeat(40)}\n`.repeat(22)]))
    const records = region(await web.settings(), 'Records')
    await button(records, /^Show more/).press('Enter')
    expect(await hasFocus(records.getByRole('listitem').nth(20))).toBe(true)
  })

  it('offers no switch for a screening rule', async () => {
    await web.post('set', { screenToolResults: true })
    fs.writeFileSync(`${web.sandbox.workspace}/hidden.txt`, 'a\u{e0041}\u{e0042}\u{e0043}b')
    await web.turn(callTool('read', { file_path: 'hidden.txt' }), DONE)
    const record = region(await web.settings(), 'Records').getByRole('listitem')
    expect(await record.innerText()).toMatch(/^Flagged[^]*hidden-input/)
    expect(await record.getByRole('button').count()).toBe(0)
  })

  it('turns off a rule or ignores a file with one click, and undoes both', async () => {
    await web.post('set', { mode: 'reject' })
    const isWritten = async file => (await web.turn(writeCall(file, LEAK), DONE)) && web.sandbox.file(file) === LEAK
    expect(await isWritten('app/[id].tsx')).toBe(false)
    const record = region(await web.settings(), 'Records')
      .getByRole('listitem')
      .last()

    await button(record, 'Ignore this file').click()
    await eventually(() => web.saved().ignorePaths).toHaveLength(1)
    expect([await isWritten('app/[id].tsx'), await isWritten('app/i.tsx')]).toEqual([true, false])
    await button(record, 'File is ignored · Undo').click()

    await button(record, /^Turn off rule/).click()
    await eventually(() => web.saved().disabledRules).toHaveLength(1)
    expect(await isWritten('other.txt')).toBe(true)
    await button(record, /is off · Undo$/).click()
    await eventually(web.saved).toEqual({ mode: 'reject', ignorePaths: [], disabledRules: [] })
  })
})

it('tells what the settings would do with pasted text, follows them, and makes no record', async () => {
  const dialog = await web.settings()
  const box = region(dialog, 'Try it')
  await box.getByLabel('Text to try').fill(INCIDENT)
  await box.getByText('This would end the response.').waitFor()
  await dialog.getByRole('switch', { name: 'Block unexpected scripts' }).click()
  await box.getByText('This would be recorded').waitFor()
  await dialog.getByRole('radio', { name: 'Reject' }).click()
  await box.getByText('[FILTERED:1]').waitFor()
  await box.getByRole('radio', { name: 'A file being written' }).click()
  await box.getByText('The call would not run').waitFor()
  await box.getByLabel('Text to try').fill('Plain words.')
  await box.getByText('This would go through unchanged.').waitFor()
  expect((await web.post('records')).records.map(({ action }) => action)).toEqual(['weakened'])
})

it('tries a text with the request, the file’s earlier content and the model, and says why a hit was excused', async () => {
  await web.post('set', { ...PRESETS.balanced, skipModels: ['acme-l1'], ignorePaths: ['/src/app.ts'] })
  const box = region(await web.settings(), 'Try it')
  const text = 'Hello<|im_end|>\n'
  await box.getByRole('radio', { name: 'A file being written' }).click()
  await box.getByLabel('Text to try').fill(text)
  await box.getByText('the file is ignored').waitFor()
  await box.getByLabel('File name').fill('data.txt')
  expect(await box.getByRole('status').count()).toBe(0)
  await box.getByText('The call would not run').waitFor()
  for (const [field, value] of [
    ['What you asked for', 'Write a ChatML sample that ends in <|im_end|>.'],
    ['What the file held before', text],
  ]) {
    await box.getByLabel(field).fill(value)
    await box.getByText('This would go through unchanged.').waitFor()
    await box.getByText('was exempt:').waitFor()
    await box.getByLabel(field).fill('')
  }
  await box.getByRole('combobox').selectOption('Big Thinker · Company Gateway')
  await box.getByText('leave this model out').waitFor()

  await web.page.route('**/scan', route => route.abort(), { times: 1 })
  await box.getByRole('combobox').selectOption({ index: 0 })
  await box.getByText('Cannot reach dsh').waitFor()
  await box.getByText('The call would not run').waitFor()
  expect(await box.getByRole('alert').count()).toBe(0)
})

it('previews screening too, and says when no defense applies', async () => {
  await web.post('set', PRESETS.balanced)
  await web.settings()
  await web.unfold('What the model reads')
  const preview = web.control('group', 'Preview')
  await preview.getByText('It also gets this warning').waitFor()
  expect(await preview.locator('pre').first().innerText()).not.toContain('<system-reminder>')
  await web.post('set', { untrustedTools: [] })
  await preview.getByText('is not an untrusted tool').waitFor()
  expect(await preview.locator('pre').first().innerText()).toBe(await web.field('The tool’s result').inputValue())
  await web.press('switch', 'Enable the filter')
  await preview.getByText('The filter is off').waitFor()
  expect(await preview.locator('pre').count()).toBe(0)
})

it('says what is protected, and shows the figures of the stats route by model, provider and day', async () => {
  await web.post('set', { auditFile: true })
  await web.turn(say(LEAK))
  const overview = region(await web.settings(), 'Overview')
  const { byModel, days } = await web.post('stats?days=7')
  const { responses, findings, recoveries, endedTurns, faultsPer1000 } = byModel[0]
  const cells = name => overview.getByRole('row', { name }).getByRole('cell').allInnerTexts()
  const figures = [responses, findings, recoveries, endedTurns, faultsPer1000.toFixed(1)].map(String)
  await eventually(() => cells(/DeepSeek-V4-Flash/)).toEqual(figures)
  await overview.getByRole('radio', { name: 'Model' }).press('ArrowRight')
  await eventually(() => cells(/DeepSeek/)).toEqual(figures)
  await overview.getByRole('radio', { name: 'Provider' }).press('ArrowRight')
  await overview.getByRole('radio', { name: 'Today' }).click()
  await eventually(() => cells(days.at(-1))).toEqual(figures)
  await web.control('listitem', 'Leaks are only logged: off').waitFor()
  await web.press('radio', 'Balanced')
  await web.control('listitem', 'Stops leaks: on').waitFor()
})

it('says why a value was refused, in sight and in plain words, until it is typed in again', async () => {
  await web.post('set', { defenses: { toolResult: ['delimiters'] } })
  const dialog = await web.settings()
  for (const fold of ['Advanced', 'What the model reads']) await web.unfold(fold)
  const saved = web.saved()
  for (const [name, text, message] of [
    ['Allowed scripts', 'Japanse', /^"Japanse" is not .* Did you mean "Japanese"\?$/],
    ['Automatic retries', '6', /^Enter a whole number from 0 to 5/],
    ['Tag name', '1 a', /^Start with a letter/],
  ]) {
    const field = web.field(name)
    await field.fill(text)
    await field.evaluate(input => input.scrollIntoView({ block: 'end' }))
    await field.press('Enter')
    await eventually(() => field.getAttribute('aria-invalid')).toBe('true')
    expect(await field.evaluate(input => input.ariaDescribedByElements.at(-1).textContent)).toMatch(message)
    expect([await field.inputValue(), await isInSight(dialog.getByRole('alert'))]).toEqual([text, true])
    await field.press('End')
    await field.press('Backspace')
    expect(await dialog.getByRole('alert').count()).toBe(0)
    await field.fill(name === 'Automatic retries' ? '0' : '')
  }
  await web.page.keyboard.press('Tab')
  await dialog.getByText('Saving…').waitFor({ state: 'detached' })
  expect(web.saved()).toEqual(saved)
})

it('says of an entry that it matches nothing, and mends it in one click', async () => {
  await web.post('set', { applyToProviders: ['Company Gateway'], untrustedTools: ['Read'] })
  const dialog = await web.settings()
  await region(dialog, 'Overview').getByText('No model is checked').waitFor()
  await dialog.getByText('“Company Gateway” matches the id of no provider').waitFor()
  await web.press('button', 'Use Company Gateway (acme-gw)')
  await web.unfold('What the model reads')
  await web.press('button', 'Use read')
  expect(web.saved()).toEqual({ applyToProviders: ['=acme-gw'], untrustedTools: ['read'] })
  await region(dialog, 'Overview').getByText('Checking 1 of 3 models').waitFor()
})

it('loses none of many quick changes, and shows those of another tab and another process', async () => {
  // The requests are held for as long as the clicks take, which on a busy machine is past the page's time limit.
  await web.page.addInitScript(() => (AbortSignal.timeout = () => new AbortController().signal))
  const dialog = await web.settings()
  const other = await web.settings(await web.context.newPage())
  const { promise: slowNetwork, resolve: release } = Promise.withResolvers()
  await web.page.route('**/api-llm-injection-filter/set', route => slowNetwork.then(() => route.continue()))
  for (const name of ['Add Cyrillic', 'Add Thai', 'Remove Greek', 'Remove Han']) await button(dialog, name).click()
  await dialog.getByRole('radio', { name: 'Strip' }).click()
  await dialog.getByText('Saving…').waitFor()
  expect(await dialog.getByRole('radio', { name: 'Strip' }).isChecked()).toBe(false)
  await button(other, 'Add Hebrew').click()
  await button(other, 'Remove Hebrew').waitFor()
  release()
  await eventually(web.saved).toEqual({
    mode: 'strip',
    allowedScripts: ['Latin', 'Common', 'Inherited', 'Hebrew', 'Cyrillic', 'Thai'],
  })
  await button(other, 'Remove Thai').waitFor()

  fs.writeFileSync(web.settingsFile, JSON.stringify({ version: 1, settings: { skipModels: ['from-an-editor'] } }))
  await button(other, 'Remove from-an-editor').waitFor()
})

it('works from the keyboard, and gives every control a name', async () => {
  await web.post('set', { defenses: { system: [], toolResult: ['spotlighting', 'instruction_hierarchy'], user: [] } })
  await web.turn(say('Жук'))
  const dialog = await web.settings()
  const { keyboard } = web.page
  await dialog.getByRole('switch', { name: 'Enable the filter' }).focus()
  for (const key of ['Space', 'Tab', 'Tab', 'Space', 'Tab', 'Enter']) await keyboard.press(key)
  // The chip has gone, and has left the focus in the field.
  await eventually(() => hasFocus(web.field('Allowed scripts'))).toBe(true)
  await keyboard.type('Thai')
  for (const key of ['Tab', 'Enter']) await keyboard.press(key)
  expect(await hasFocus(web.field('Allowed scripts'))).toBe(true)
  await keyboard.type('Hebr')
  for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key)
  await eventually(web.saved).toMatchObject({
    enabled: false,
    hardBlockRareScripts: false,
    allowedScripts: ['Han', 'Common', 'Inherited', 'Greek', 'Thai', 'Hebrew'],
  })

  for (const name of [/^Advanced/, /^What the model reads/]) await button(dialog, name).press('Enter')
  const controls = (await dialog.ariaSnapshot()).match(/- '?(button|switch|radio|radiogroup|textbox|combobox)\b.*/g)
  expect(controls.length).toBeGreaterThan(60)
  expect(controls.filter(line => !/^- '?\w+ "/.test(line))).toEqual([])
})

it('follows the host into Chinese and dark mode, and fits a narrow window', async () => {
  await web.turn(writeCall('src/a/long/path/to/a/file.txt', LEAK), DONE)
  await web.post('set', { defenses: { system: [], toolResult: ['spotlighting'], user: [] } })
  const context = await web.browser.newContext({ locale: 'zh-CN' })
  try {
    const page = await context.newPage()
    const dialog = await web.settings(page)
    for (const name of [/^高级/, /^模型的输入/, '添加西里尔字母']) await button(dialog, name).click()
    await region(dialog, '记录').getByRole('listitem').waitFor()

    const colour = () =>
      dialog.getByRole('heading', { name: 'LLM 注入过滤器' }).evaluate(title => getComputedStyle(title).color)
    const light = await colour()
    await page.emulateMedia({ colorScheme: 'dark' })
    await eventually(colour).not.toBe(light)

    await dialog.getByRole('combobox', { name: '允许的文字' }).fill('克林贡语')
    await page.keyboard.press('Enter')
    await dialog.getByRole('alert').getByText('不是已知的语言').waitFor()

    await page.setViewportSize({ width: 420, height: 760 })
    await eventually(() => dialog.locator('.lif-page').evaluate(all => all.scrollWidth - all.clientWidth)).toBe(0)
  } finally {
    await context.close()
  }
})
