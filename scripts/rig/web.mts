// `dsh web` against the scripted model, with a workspace ready and the first-run notice out of the way.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import path from 'node:path'
import { type LaunchOptions, spawnDsh } from './dsh.mts'
import { OLDEST_HOST, type TestHost } from './hosts.mts'
import { type OverlayOptions, writeOverlay } from './overlay.mts'
import { createSandbox, type Sandbox, type SandboxOptions, writeFiles } from './sandbox.mts'

export interface WebOptions extends OverlayOptions, Pick<LaunchOptions, 'modelUrl' | 'env'> {
  /** Any free port by default. Give the last run's to keep a page and its storage. */
  port?: number
  /** More arguments for `dsh web`. */
  args?: string[]
}

export interface WebHost {
  /** Ends in a slash. */
  url: string
  /** The address that the host printed, which logs a browser in. */
  loginUrl: string
  /** What a request needs to pass the login. */
  headers: Record<string, string>
  /** Calls the host's own API, as its page does. */
  call(method: 'workspace.create' | 'session.create' | 'session.prompt', request: object): Promise<unknown>
  port: number
  /** All that the host has printed. */
  output(): string
  /** Resolves when the host is gone, for whatever reason. */
  ended: Promise<unknown>
  /** Ends the host as a crash would. */
  kill(): Promise<void>
}

const START_TIMEOUT_MS = 120_000

/** The oldest host keeps this in settings.yaml, and the current one in a row. */
const NOTICE_SEEN = {
  file: 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n',
  row: { id: 'ui-settings-general', config: { welcomeNoticeVersion: '2026-09-28.1' } },
}

const FIX = JSON.stringify(path.join(import.meta.dirname, 'wheel-web-fix.mjs'))

/** The host evaluates a row's `disabled` expression (`!!js` in YAML) just before it imports the row. */
const WHEEL_FIX = {
  id: 'workspace-controller',
  disabled: { __jsExpr: `!process.getBuiltinModule('module').createRequire(${FIX})(${FIX})` },
}

export function createWebSandbox({ profiles = ['web'], ...rest }: SandboxOptions = {}): Promise<Sandbox> {
  return createSandbox({ ...rest, profiles })
}

/** Exchanges the token in the printed address for a cookie, as a browser does. The oldest host has no login. */
async function logIn(loginUrl: string): Promise<Record<string, string>> {
  const response = await fetch(loginUrl, { redirect: 'manual' })
  const cookie = response.headers.get('set-cookie')?.split(';')[0]
  return cookie ? { cookie } : {}
}

/** The current host writes a method as `session/prompt`, and takes named arguments. */
function rpcOf(host: TestHost, method: string, request: object): { method: string; payload: object } {
  if (host === OLDEST_HOST) return { method, payload: request }
  const requestId = method === 'session.prompt' ? randomUUID() : undefined
  return { method: method.replace('.', '/'), payload: { args: { request: { ...request, requestId } } } }
}

async function callHost(url: string, headers: Record<string, string>, rpc: ReturnType<typeof rpcOf>): Promise<unknown> {
  const response = await fetch(`${url}api/${rpc.method}`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: '1', ...rpc }),
  })
  const text = await response.text()
  const result = response.ok ? (JSON.parse(text) as { result: { ok: boolean; value: unknown } }).result : undefined
  if (!result?.ok) throw new Error(`${rpc.method} failed with ${response.status}: ${text}`)
  return result.value
}

export async function startWeb(sandbox: Sandbox, options: WebOptions): Promise<WebHost> {
  const { modelUrl, env, port = 0, args = [], patch = [] } = options
  const isOldest = sandbox.host === OLDEST_HOST
  if (isOldest && !sandbox.file('../home/settings.yaml'))
    writeFiles(sandbox.home, { 'settings.yaml': NOTICE_SEEN.file })
  const overlay = writeOverlay(sandbox, {
    ...options,
    patch: isOldest ? patch : [NOTICE_SEEN.row, WHEEL_FIX, ...patch],
  })
  const launch = ['--profile', 'web', '--patch', overlay, '--no-open', '--port', String(port)]
  const child = spawnDsh([...launch, ...args], sandbox, { modelUrl, env })
  const ended = once(child, 'exit')
  let output = ''

  async function kill(): Promise<void> {
    child.kill('SIGKILL')
    await ended
  }

  const listening = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text
        const address = /dsh web: (http:\/\/127\.0\.0\.1:\S+)\s/.exec(output)?.[1]
        if (address) resolve(address)
      })
    }
    ended.then(() => reject(new Error('it exited')), reject)
    setTimeout(() => reject(new Error('it took too long')), START_TIMEOUT_MS).unref()
  })

  try {
    const loginUrl = await listening
    const url = new URL('/', loginUrl).href
    const headers = await logIn(loginUrl)
    const call: WebHost['call'] = (method, request) => callHost(url, headers, rpcOf(sandbox.host, method, request))
    await call('workspace.create', { path: sandbox.workspace })
    return { url, loginUrl, headers, call, port: Number(new URL(url).port), output: () => output, ended, kill }
  } catch (cause) {
    await kill()
    throw new Error(`dsh web did not start. It printed:\n${output}`, { cause })
  }
}
