// The host checks the callers of its own `/api`, but lets anyone reach a plugin's route.
import type { IncomingMessage } from 'node:http'
import { say } from '../../../core/messages/routes.ts'
import type { Context } from '../dsh.ts'
import { Refusal } from './http.ts'

interface Connection {
  requestRejection?(request: IncomingMessage): number | undefined | Promise<number | undefined>
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text)
  } catch {
    return undefined
  }
}

/** Newer hosts keep the `--trusted-host` list in another service. */
function trustedHosts(ctx: Context): string[] {
  return ['webRuntime', 'webStartup'].flatMap(service => {
    const hosts = (ctx.get(service) as { trustedHosts?: unknown } | undefined)?.trustedHosts
    return Array.isArray(hosts) ? hosts.map(String) : []
  })
}

/** Loopback, or trusted. An entry without a port trusts every port. */
function isOwnHost({ hostname, port }: URL, trusted: string[]): boolean {
  if (/^(?:localhost|\[::1\]|127(?:\.\d+){3})$/.test(hostname)) return true
  return trusted.some(entry => [hostname, `${hostname}:${port || 80}`].includes(entry.toLowerCase()))
}

/** Throws a `Refusal` unless the host would let this caller use its `/api`. */
export async function checkCaller(ctx: Context, request: IncomingMessage): Promise<void> {
  // A host with a login has a check of its own, which also knows about its reverse proxies.
  const connection = ctx.get('connection') as Connection | undefined
  if (typeof connection?.requestRejection === 'function') {
    const status = await connection.requestRejection(request)
    if (status) throw new Refusal(status, say(status === 401 ? 'login' : 'refused'))
    return
  }
  const { host = '', origin, 'sec-fetch-site': site } = request.headers
  const own = urlOf(`http://${host}`)
  if (!own || !isOwnHost(own, trustedHosts(ctx))) {
    throw new Refusal(403, say('host'))
  }
  if (site === 'cross-site' || (origin !== undefined && urlOf(origin)?.host !== own.host)) {
    throw new Refusal(403, say('site'))
  }
}
