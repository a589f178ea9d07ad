// One real `dsh web` and one browser for a test file. Each test starts with default settings, no records and a new tab.
import fs from 'node:fs'
import path from 'node:path'
import type { Browser, BrowserContext, Locator, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { composer, launchBrowser, openSettings, send } from '../../scripts/rig/browser.mts'
import { type Model, type Reply, startModel } from '../../scripts/rig/model.mts'
import { say } from '../../scripts/rig/replies.mts'
import type { Sandbox, SandboxOptions } from '../../scripts/rig/sandbox.mts'
import { readSessions } from '../../scripts/rig/sessions.mts'
import { createWebSandbox, startWeb, type WebHost } from '../../scripts/rig/web.mts'

/** Long, for a busy machine. Set it lower to see a failure sooner. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000)

/** A second provider, whose names are not its ids. */
function gateway(baseURL) {
  const models = [{ id: 'acme-l1', name: 'Big Thinker' }]
  const provider = { displayName: 'Company Gateway', api: 'openai-completions', apiKeyEnv: 'DEEPSEEK_API_KEY' }
  return { id: 'llm-pi-ai', config: { providers: { 'acme-gw': { ...provider, baseURL, models } } } }
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE_MS })

export const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('button', { name, exact: true })

export const region = (scope: Page | Locator, name: string) => scope.getByRole('region', { name, exact: true })

export const hasFocus = (element: Locator) => element.evaluate(one => one.contains(document.activeElement))

/** Whether the element's middle is in the window, with nothing over it. */
export const isInSight = (element: Locator) =>
  element.evaluate(one => {
    const { x, y, width, height } = one.getBoundingClientRect()
    return one.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })

class WebFixture {
  sandbox: Sandbox
  model: Model
  host: WebHost
  browser: Browser
  context: BrowserContext
  page: Page
  script: Reply[] = []
  /** The model's answer when it is asked for a session's title. */
  title = say('A title')
  /** More rows for the host's profile. */
  patch: object[] = []
  env?: Record<string, string>

  get settingsFile() {
    return path.join(this.sandbox.home, 'llm-injection-filter/settings.json')
  }

  saved = () => JSON.parse(fs.readFileSync(this.settingsFile, 'utf8')).settings

  async post(route: string, body = {}) {
    const init = {
      method: 'POST',
      headers: { ...this.host.headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }
    const response = await fetch(`${this.host.url}api-llm-injection-filter/${route}`, init)
    const answer = await response.json()
    if (!response.ok) throw new Error(`${route} failed: ${JSON.stringify(answer)}`)
    return answer
  }

  /** Starts the host, on the port that it had before if it has run already. */
  async start() {
    const patch = [gateway(this.model.url), ...this.patch]
    this.host = await startWeb(this.sandbox, { modelUrl: this.model.url, port: this.host?.port, patch, env: this.env })
  }

  /** Sets the model's next replies. */
  answer(...replies: Reply[]) {
    this.script.length = this.model.requests.length
    this.script.push(...replies)
  }

  /** Loads the UI in the test's tab, or in another one. */
  async open(page = this.page) {
    await page.goto(this.host.loginUrl)
    await composer(page).waitFor()
    return page
  }

  async settings(page = this.page) {
    return openSettings(await this.open(page))
  }

  control = (role, name) => this.page.getByRole(role, { name, exact: true })

  field = name => this.page.locator('input, textarea').and(this.page.getByLabel(name, { exact: true }))

  unfold = name => button(this.page, new RegExp(`^${name}`)).click()

  /** Does something on the page, and waits until the host has saved it and the page shows that. */
  async saving(action) {
    const isSaved = response => response.url().includes('injection-filter/set') && response.status() !== 412
    const [response] = await Promise.all([this.page.waitForResponse(isSaved), action()])
    expect(response.status()).toBe(200)
    await this.page.getByText('Saving…').waitFor({ state: 'detached' })
  }

  press = (role, name) => this.saving(() => this.control(role, name).click())

  enter = async (name, text) => {
    await this.field(name).fill(text)
    await this.saving(() => this.field(name).press('Enter'))
  }

  /** Types `text` into the session on the screen. */
  async chat(text: string, ...replies: Reply[]) {
    this.answer(...replies)
    await send(this.page, text)
  }

  /** Runs a turn in a session that is not on the screen, and tells what came of it. */
  async turn(...replies: Reply[]) {
    this.answer(...replies)
    const { sessionId } = await this.host.call('session.create', { cwd: this.sandbox.workspace })
    const content = [{ type: 'text', text: 'Do the task.' }]
    await this.host.call('session.prompt', { sessionId, mode: 'queue', content })
    const events = (type: string) =>
      (readSessions(this.sandbox).find(({ header }) => header.id === sessionId)?.events ?? [])
        .filter(event => event.type === type)
        .map(event => event.data)
    await eventually(() => events('turn/end')).toHaveLength(1)
    const blocks = events('assistant/message').flatMap(({ message }) => message.content)
    return {
      failure: events('turn/end')[0].reason.error?.code,
      text: blocks.flatMap(block => (block.type === 'text' ? block.text : [])).join(''),
    }
  }
}

export function useWebHost({
  patch = [],
  env,
  ...options
}: SandboxOptions & Partial<Pick<WebFixture, 'patch' | 'env'>> = {}) {
  const web = Object.assign(new WebFixture(), { patch, env })

  beforeAll(async () => {
    web.model = await startModel({ script: web.script, side: { title: () => web.title } })
    web.sandbox = await createWebSandbox(options)
    await web.start()
    web.browser = await launchBrowser()
  })

  beforeEach(async () => {
    await web.post('set?reset&overwrite')
    await web.post('clear-records')
    web.title = say('A title')
    web.context = await web.browser.newContext({
      locale: 'en-US',
      reducedMotion: 'reduce',
      viewport: { width: 1280, height: 800 },
    })
    web.context.setDefaultTimeout(PATIENCE_MS)
    web.page = await web.context.newPage()
  })

  afterEach(() => web.context?.close())

  afterAll(async () => {
    await Promise.all([web.browser?.close(), web.host?.kill(), web.model?.close()])
    web.sandbox?.cleanup()
  })

  return web
}
