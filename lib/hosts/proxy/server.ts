// The proxy's HTTP server. Chat Completions go through the core, and all else passes through as it is.
import http, { type IncomingMessage, type ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { PLUGIN } from '../../core/messages/endings.ts'
import { explain, languageOf } from '../../core/messages/message.ts'
import { say } from '../../core/messages/proxy.ts'
import { Reporter } from '../../core/records/reporter.ts'
import { applies } from '../../core/settings/applies.ts'
import { Recent } from '../../core/text/collections.ts'
import { isJsonObject, tryParseJson } from '../../core/text/json-value.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { Store } from '../../storage/store.ts'
import { answerChat } from './chat.ts'
import { plainReply, streamedReply } from './reply.ts'
import { bounded, endToEnd, MEBIBYTE, send, type Upstream } from './upstream.ts'
import { ProxyError, type WireMessage, type WireRequest } from './wire.ts'

/** docs/proxy.md states it. */
const MAX_REQUEST_MIB = 32

const tooLarge = (): Error => new ProxyError(413, say('request_too_large', { size: MAX_REQUEST_MIB }))

/** A web page can reach a loopback port. It always sends an Origin when it does, or else a Host of its own. */
function checkCaller({ headers, url = '' }: IncomingMessage): void {
  const isLoopback = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i.test(headers.host ?? '')
  if (!isLoopback || headers.origin !== undefined) throw new ProxyError(403, say('foreign_caller'))
  if (!url.startsWith('/') || /^[^?]*(?:[/\\]|%2f|%5c)(?:\.|%2e){2}(?:[/\\?]|%2f|%5c|$)/i.test(url))
    throw new ProxyError(400, say('bad_path'))
  if (Number(headers['content-length']) > MAX_REQUEST_MIB * MEBIBYTE) throw tooLarge()
}

const isListOfObjects = (value: unknown): value is object[] => Array.isArray(value) && value.every(isJsonObject)

function requestIn(body: Buffer): WireRequest {
  const request = Object(tryParseJson(body.toString())) as WireRequest
  const { messages, tools, model = '' } = request
  const hasShape = isListOfObjects(messages) && messages.every(({ tool_calls }) => isListOfObjects(tool_calls ?? []))
  if (hasShape && isListOfObjects(tools ?? []) && typeof model === 'string') return request
  throw new ProxyError(400, say('bad_request'))
}

/** These give output that the filter would not see. To refuse them is better than to pass it unchecked. */
function checkFeatures({ n, functions, tools }: WireRequest): void {
  const hasCustomTool = tools?.some(tool => tool.type === 'custom')
  const feature = Number(n) > 1 ? 'n > 1' : functions ? '"functions"' : hasCustomTool ? '"type": "custom"' : undefined
  if (feature) throw new ProxyError(400, say('unsupported', { feature }))
}

async function passOn(answer: IncomingMessage, client: ServerResponse): Promise<void> {
  const { statusCode = 502 } = answer
  if (!client.headersSent) return pipeline(answer, client.writeHead(statusCode, endToEnd(answer.headers)))
  answer.destroy()
  throw new ProxyError(502, say('upstream_error', { detail: `HTTP ${statusCode}` }))
}

export function createProxy(upstream: Upstream, store: Store): http.Server {
  const notes = new Recent<string, string>(256)

  async function handle(incoming: IncomingMessage, client: ServerResponse, signal: AbortSignal): Promise<void> {
    checkCaller(incoming)
    const isChat = incoming.method === 'POST' && /^[^?]*\/chat\/completions\/?(?:\?|$)/.test(incoming.url ?? '')
    if (!isChat) return passOn(await send(upstream, incoming, signal), client)
    const pieces: Buffer[] = []
    for await (const piece of bounded(incoming, MAX_REQUEST_MIB, tooLarge)) pieces.push(piece)
    const body = Buffer.concat(pieces.splice(0))
    const request = requestIn(body)
    const provider = upstream.url.host
    const sendWith = (messages?: readonly WireMessage[]): Promise<IncomingMessage> =>
      send(upstream, incoming, signal, messages ? Buffer.from(JSON.stringify({ ...request, messages })) : body)
    if (!applies(store.settings(), { provider, model: request.model })) return passOn(await sendWith(), client)
    checkFeatures(request)
    const reply = request.stream ? streamedReply(client, signal) : plainReply(client)
    const refused = await answerChat({ request, provider, store, reply, signal, notes, send: sendWith })
    if (refused) await passOn(refused, client)
  }

  function fail(client: ServerResponse, error: unknown): void {
    const settings = store.live.latest()
    if (!(error instanceof ProxyError)) new Reporter(store, {}, settings).fault('proxy', error)
    const { status, reason } =
      error instanceof ProxyError ? error : new ProxyError(500, say('proxy_fault', { detail: explain(error).en }))
    const message = `${PLUGIN}: ${maskSecrets(reason[languageOf(settings.language, process.env)])}`
    const body = JSON.stringify({ error: { message, type: PLUGIN, code: reason.code } })
    // A stream that has begun ends in an error event and has no `[DONE]`, so no client can take it for finished.
    if (client.headersSent) client.end(`data: ${body}\n\n`)
    else
      client
        .writeHead(status, { 'content-type': 'application/json', ...(status === 413 && { connection: 'close' }) })
        .end(body)
  }

  return http.createServer({ noDelay: true }, (incoming, client) => {
    const hangUp = new AbortController()
    client.on('close', () => client.writableFinished || hangUp.abort())
    handle(incoming, client, hangUp.signal).catch((error: unknown) => client.destroyed || fail(client, error))
  })
}
