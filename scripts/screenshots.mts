// Makes the pictures in docs/images from the real UI. Run `npm run demo` once before, to install the host.
import path from 'node:path'
import type { Browser, Page } from 'playwright-core'
import { startDemoModel } from './demo/web-model.mts'
import { launchBrowser, openSettings, send } from './rig/browser.mts'
import { REPOSITORY } from './rig/dsh.mts'
import { createWebSandbox, startWeb } from './rig/web.mts'

const picture = (name: string) =>
  ({ path: path.join(REPOSITORY, 'docs/images', `${name}.png`), animations: 'disabled' }) as const

async function open(browser: Browser, url: string, locale: string, height: number): Promise<Page> {
  const page = await browser.newPage({ locale, viewport: { width: 1080, height } })
  await page.goto(url)
  return page
}

async function shoot(browser: Browser, url: string): Promise<void> {
  const chat = await open(browser, url, 'en-US', 640)
  await send(chat, 'Write a function that adds up prices.')
  await chat.locator('.lif-card button').first().waitFor()
  await chat.locator('.lif-count').waitFor()
  await chat.screenshot(picture('card-en'))

  // The card's button chooses Balanced, and the scenes that follow give the overview something to show.
  await chat.locator('.lif-card button').first().click()
  const turns = chat.locator('[data-turn-tail]').filter({ hasNot: chat.locator('.lif-card') })
  await turns.first().waitFor()
  for (const [index, request] of ['Show a leak.', 'Show a call as text.', 'Show a loop.'].entries()) {
    await send(chat, request)
    await turns.nth(index + 1).waitFor()
  }
  await chat.setViewportSize({ width: 1080, height: 850 })
  await chat.locator('.lif-notes').last().waitFor()
  await chat.screenshot(picture('finishing-en'))

  for (const [language, locale] of [
    ['en', 'en-US'],
    ['zh', 'zh-CN'],
  ] as const) {
    const page = await open(browser, url, locale, 850)
    const dialog = await openSettings(page)
    await dialog.locator('.lif-table').getByText('DeepSeek').first().waitFor()
    await page.mouse.move(0, 0)
    await dialog.screenshot(picture(`settings-${language}`))
  }
}

const cleanups: (() => unknown)[] = []
try {
  const model = await startDemoModel()
  cleanups.push(model.close)
  const sandbox = await createWebSandbox()
  cleanups.push(sandbox.cleanup)
  const host = await startWeb(sandbox, { modelUrl: model.url })
  cleanups.push(host.kill)
  const browser = await launchBrowser()
  cleanups.push(() => browser.close())
  await shoot(browser, host.loginUrl)
} finally {
  for (const cleanup of cleanups.toReversed()) await cleanup()
}
