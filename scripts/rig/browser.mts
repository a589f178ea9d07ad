// Drives the host's web UI with the browser that is installed.
import { type Browser, chromium, type Locator, type Page } from 'playwright-core'
import { findChromium } from './chromium.mts'

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export const launchBrowser = (): Promise<Browser> => chromium.launch({ executablePath: findChromium(), args: OFFLINE })

/** The message box. It is there, but read-only, until the workspace has loaded. */
export const composer = (page: Page): Locator =>
  page.locator('textarea:enabled:not([readonly]):not(.lif-input), [role=textbox][contenteditable=true]')

export async function send(page: Page, text: string): Promise<void> {
  await composer(page).fill(text)
  await composer(page).press('Enter')
}

/** Opens the filter's settings page, in either language. */
export async function openSettings(page: Page): Promise<Locator> {
  // The current host keeps Settings in a menu.
  const opener = page.getByRole('button', { name: /^(Settings|设置|Account menu|账号菜单)$/ })
  const isMenu = /Account menu|账号菜单/.test(await opener.ariaSnapshot())
  await opener.click()
  if (isMenu) await page.getByRole('menuitem', { name: /^(Settings|设置)/ }).click()
  await page.getByRole('button', { name: /^(Injection filter|LLM 注入过滤器)$/ }).click()
  return page.getByRole('dialog')
}
