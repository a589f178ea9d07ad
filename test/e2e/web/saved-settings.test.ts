import fs from 'node:fs'
import { expect, it } from 'vitest'
import { PRESETS } from '../../../lib/core/settings/settings.ts'
import { runHeadless } from '../../../scripts/rig/headless.mts'
import { composer } from '../../../scripts/rig/browser.mts'
import { say } from '../../../scripts/rig/replies.mts'
import { button, eventually, hasFocus, region, useWebHost } from '../../support/browser.ts'

const web = useWebHost({ profiles: ['web', 'headless'] })

const KEY = 'dsh-llm-injection-filter.v1'
const copy = () => web.page.evaluate(key => JSON.parse(localStorage.getItem(key)), KEY)

async function putCopy(settings) {
  // A page of the same origin that does not run the plugin.
  await web.page.goto(`${web.host.url}api-llm-injection-filter/state`)
  await web.page.evaluate(([key, json]) => localStorage.setItem(key, json), [KEY, JSON.stringify(settings)])
}

it('keeps a change through a kill of the host, says so meanwhile, and applies it to a headless run', async () => {
  const dialog = await web.settings()
  await button(dialog, 'Add Cyrillic').click()
  await eventually(() => web.saved().allowedScripts).toContain('Cyrillic')
  await web.host.kill()
  try {
    await dialog.getByRole('alert').getByText('These are the settings as last seen').waitFor()
    expect(await dialog.getByRole('switch', { name: 'Enable the filter' }).isDisabled()).toBe(true)
    expect(await runHeadless(web.sandbox, { script: [say('Привет')] })).toMatchObject({
      exitCode: 0,
      stdout: 'Привет\n',
    })
  } finally {
    await web.start()
  }
  expect(await web.turn(say('Привет'))).toEqual({ failure: undefined, text: 'Привет' })
  await eventually(() => button(dialog, 'Remove Cyrillic').isEnabled()).toBe(true)
})

it('offers the browser’s copy only to a host that has no settings file, and restores it only when asked', async () => {
  await putCopy({ mode: 'strip' })
  const dialog = await web.settings()
  expect(await dialog.getByRole('radio', { name: 'Audit' }).isChecked()).toBe(true)
  expect([web.saved(), await copy()]).toEqual([{}, {}])
  await dialog.getByRole('radio', { name: 'Reject' }).click()
  await eventually(copy).toEqual({ mode: 'reject' })

  await putCopy({ enabled: false, maxScanLen: 16_384, minScore: 'abc', retired: true })
  fs.rmSync(web.settingsFile)
  await eventually(async () => (await web.post('state')).file.exists).toBe(false)
  await web.settings()
  await dialog.getByText('Restoring it turns the filter off.').waitFor()
  expect(fs.existsSync(web.settingsFile)).toBe(false)
  await button(dialog, 'Restore the copy').click()
  await dialog.getByText('Left out, as their values are not valid: Score threshold.').waitFor()
  expect(web.saved()).toEqual({ enabled: false })
})

it('offers Balanced in the conversation and in headless, until something is saved', async () => {
  const offer = web.page.getByText('The injection filter is on Strict')
  const headlessLines = async () =>
    (await runHeadless(web.sandbox, { script: [say('Done.')] })).stderr.match(/.*preset balanced/g)
  fs.rmSync(web.settingsFile)
  expect(await headlessLines()).toHaveLength(1)
  await web.open()
  await web.press('button', 'Keep Strict')
  await offer.waitFor({ state: 'detached' })
  expect([web.saved(), await headlessLines()]).toEqual([{}, null])

  fs.rmSync(web.settingsFile)
  await web.press('button', 'Use Balanced')
  await offer.waitFor({ state: 'detached' })
  await web.page.getByText('Balanced is on.').waitFor()
  await eventually(() => hasFocus(composer(web.page))).toBe(true)
  expect(web.saved()).toEqual(PRESETS.balanced)
  expect(web.host.output()).not.toContain('preset balanced')
})

it('keeps records from before Balanced was chosen through a restart, and shows those of 2.0.0 in Chinese', async () => {
  await web.turn(say('Жук'))
  await web.post('set', { ...PRESETS.balanced, language: 'zh' })
  await web.host.kill()
  const stored = fs.readFileSync(new URL('../../fixtures/stored-by-2.0.0/audit.jsonl', import.meta.url))
  fs.appendFileSync(web.settingsFile.replace('settings.json', 'audit.jsonl'), stored)
  await web.start()
  const items = region(await web.settings(), '记录').getByRole('listitem')
  await eventually(() => items.count()).toBe(7)
  const texts = await items.allInnerTexts()
  expect(texts.at(-1)).toMatch(/^已拦截[^]*西里尔字母 U\+0416/)
  expect(texts[0]).toMatch(/^已拒绝[^]*PROTO[^]*在模型的输出中发现了以上内容/)
  // Screening's rule then had the name of an output rule.
  expect(await items.filter({ hasText: 'hidden-text' }).getByRole('button').count()).toBe(0)
  expect(texts.join()).not.toMatch(/hit in|blocked|holds/)
})

it('tells of a broken settings file, and replaces it only when asked', async () => {
  await web.post('set', { mode: 'strip' })
  const dialog = await web.settings()
  fs.writeFileSync(web.settingsFile, '{"version": 1, oops')
  await dialog.getByRole('alert').getByText('The settings file cannot be understood').waitFor()
  await button(dialog, 'Add Thai').click()
  await dialog.getByText('Nothing was saved').waitFor()
  expect(fs.readFileSync(web.settingsFile, 'utf8')).toBe('{"version": 1, oops')

  await button(dialog, 'Replace the file').click()
  await web.page.getByRole('alertdialog').getByText('that could be read: When rules find a leak.').waitFor()
  await web.press('button', 'Replace it and keep a copy')
  expect(web.saved()).toEqual({ mode: 'strip' })
  const [, kept] = /is at (.*)/.exec(await dialog.getByText('The settings file was replaced').innerText())
  expect(fs.readFileSync(kept, 'utf8')).toBe('{"version": 1, oops')
  expect(await dialog.getByRole('alert').count()).toBe(0)
})
