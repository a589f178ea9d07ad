// `proxy`: the filter in front of any agent that speaks Chat Completions.
import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { explain, Explained } from '../core/messages/message.ts'
import { say } from '../core/messages/proxy.ts'
import { CFG, PRESETS, presetOf } from '../core/settings/settings.ts'
import { quote } from '../core/text/escape.ts'
import { createProxy } from '../hosts/proxy/server.ts'
import { codeOf } from '../storage/errors.ts'
import { dataFolder } from '../storage/paths.ts'
import { Store } from '../storage/store.ts'
import { parseArguments } from './arguments.ts'
import { readSaved } from './saved.ts'
import { EXIT, note, print } from './terminal.ts'

const OPTIONS = { upstream: { type: 'string' }, port: { type: 'string' }, timeout: { type: 'string' } } as const

const USUAL_PORT = 8399
const DEFAULT_TIMEOUT = '300'

/** The value is never repeated in an error, as it may hold a key. */
function upstreamUrl(given: string | undefined): URL {
  if (given === undefined) throw new Explained(say('upstream.missing'))
  try {
    const url = new URL(given.trim())
    // People often paste the whole endpoint.
    url.pathname = url.pathname.replace(/\/chat\/completions\/?$/, '')
    if (/^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  } catch {
    // It is reported below.
  }
  throw new Explained(say('upstream.bad'))
}

function wholeNumber(option: string, given: string, min: number, max: number): number {
  if (/^\d+$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given)
  throw new Explained(say('number.bad', { option, min, max, given: quote(given) }))
}

/** With no port given, it takes the usual one, or any free one if that is in use. */
async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    if (port === undefined) return listen(server, 0)
    throw new Explained(say('port.unusable', { port, cause: codeOf(error) ?? explain(error).en }))
  }
}

export async function proxy(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS, false)
  const url = upstreamUrl(values.upstream)
  const timeoutSeconds = wholeNumber('--timeout', values.timeout ?? DEFAULT_TIMEOUT, 1, 86_400)
  const port = values.port === undefined ? undefined : wholeNumber('--port', values.port, 0, 65_535)
  const isSaved = Object.keys(readSaved()).length > 0
  const store = new Store(dataFolder(), CFG, { ...CFG, ...PRESETS.balanced })
  const server = createProxy({ url, timeoutSeconds }, store)
  await print(`http://127.0.0.1:${await listen(server, port)}\n`)
  const close = store.open()
  const which = !isSaved ? 'none' : presetOf(store.settings()) === 'strict' ? 'strict' : 'saved'
  note(say('started', { upstream: url.origin + url.pathname, settings: say(`settings.${which}`) }))
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  server.close().closeAllConnections()
  close()
  return EXIT.clean
}
