// Checks who is calling, reads the request and sends the answer.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { say } from '../../../core/messages/host.ts'
import { Explained, type Text } from '../../../core/messages/message.ts'
import { InvalidInput, issue } from '../../../core/settings/check.ts'
import { LIMITS } from '../../../core/settings/settings.ts'
import { tryParseJson } from '../../../core/text/json-value.ts'
import { decodeUnicode } from '../../../storage/encoding.ts'
import type { Context } from '../dsh.ts'
import { serviceOf } from '../services.ts'

/** A request that is answered with an error status. */
export class Refusal extends Explained {
  readonly status: number

  constructor(status: number, why: Text) {
    super(why)
    this.status = status
  }
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text)
  } catch {
    return undefined
  }
}

function trustedHosts(ctx: Context): string[] {
  const lists = [serviceOf(ctx, 'webRuntime')?.trustedHosts, serviceOf(ctx, 'webStartup')?.trustedHosts]
  return lists.flatMap(hosts => (Array.isArray(hosts) ? hosts.map(String) : []))
}

/** Whether the address is loopback or trusted. A trusted entry without a port matches every port. */
function isOwnHost({ hostname, port }: URL, trusted: string[]): boolean {
  if (/^(?:localhost|\[::1\]|127(?:\.\d+){3})$/.test(hostname)) return true
  return trusted.some(entry => [hostname, `${hostname}:${port || 80}`].includes(entry.toLowerCase()))
}

/** Throws a `Refusal` unless the host would let this caller use its `/api`. It does not check a plugin's routes. */
export async function checkCaller(ctx: Context, request: IncomingMessage): Promise<void> {
  // A host with a login has a check of its own, which also knows about its reverse proxies.
  const connection = serviceOf(ctx, 'connection')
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

/** Stops cross-site writes: neither a form nor a simple `fetch` can send this content type. */
export function requireJson(request: IncomingMessage): void {
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, say('type'))
  }
}

/** A body over the limit is still read to its end, because closing the connection would lose the error response. */
export function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= LIMITS.body) chunks.push(chunk)
      else reject(new Refusal(413, say('large', { size: LIMITS.body / 1024 })))
    })
    request.on('end', () => resolve(Buffer.concat(chunks)))
    request.on('error', reject)
  })
}

export function parseBody(body: Buffer): unknown {
  const json = tryParseJson(decodeUnicode(body) ?? '')
  if (json === undefined) throw new InvalidInput([issue('', say('json'))])
  return json
}

export function send(response: ServerResponse, status: number, answer: object): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  })
  response.end(JSON.stringify(answer))
}
