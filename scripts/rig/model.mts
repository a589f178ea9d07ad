// A model on loopback that answers from a script and remembers what it was sent.
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { anthropicMessages, chatCompletions, type Protocol, type RequestBody } from './protocols.mts'
import { type Fragment, say } from './replies.mts'

export type { RequestBody }

type Answer = Fragment[] | { status: number; body?: unknown }
export type Reply = Answer | ((body: RequestBody, requests: ModelRequest[]) => Answer | Promise<Answer>)

export interface ModelRequest {
  purpose: 'agent' | 'title' | 'compaction'
  body: RequestBody
  /** The body as it was sent, in its own wire format. */
  sent: unknown
  /** Whether the host closed the connection before the reply's end. */
  hungUp: boolean
}

export interface ModelOptions {
  /** The replies to agents, in order; HTTP 400 follows the last. It may grow while the model runs. */
  script?: Reply[]
  /** The replies to the host's own requests. */
  side?: { title?: Reply; compaction?: Reply }
  /** More endpoints, by how their path ends. Each takes the request's JSON and gives the answer's. */
  routes?: Record<string, (body: unknown) => unknown>
  /** By default the model speaks both Chat Completions and Messages. */
  protocol?: Protocol
}

export interface Model {
  url: string
  /** What agents sent. */
  requests: ModelRequest[]
  /** What was sent for titles and compaction. */
  sideRequests: ModelRequest[]
  close(): Promise<void>
}

/** The tool results that a request carries, oldest first. */
export function toolResults({ body }: { body: RequestBody }): string[] {
  const messages = body.messages.filter(message => message.role === 'tool')
  return messages.map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)))
}

const USED_UP: Answer = { status: 400, body: { error: { message: 'the script is used up' } } }

function purposeOf(request: http.IncomingMessage, body: RequestBody): ModelRequest['purpose'] {
  if (request.headers['x-deepseek-harness-compact']) return 'compaction'
  return body.tools?.length ? 'agent' : 'title'
}

function sendJson(response: http.ServerResponse, status: number, body: unknown = {}): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

async function sendEvents(response: http.ServerResponse, events: ReturnType<Protocol['events']>): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of events) {
    await sleep(typeof event === 'string' ? 1 : event.wait, undefined, { ref: false })
    if (response.destroyed) return
    if (typeof event === 'string') response.write(event)
  }
  response.end()
}

export async function startModel(options: ModelOptions = {}): Promise<Model> {
  const { script = [], routes = {} } = options
  const protocols = options.protocol ? [options.protocol] : [chatCompletions, anthropicMessages]
  const side = { title: say('A title'), compaction: say('A summary'), ...options.side }
  const requests: ModelRequest[] = []
  const sideRequests: ModelRequest[] = []

  async function answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1')
    const route = Object.entries(routes).find(([end]) => pathname.endsWith(end))?.[1]
    if (route) return sendJson(response, 200, await route(await json(request)))
    const protocol = protocols.find(({ path }) => pathname.endsWith(path))
    if (!protocol) return sendJson(response, 404)

    const sent = await json(request)
    const body = protocol.translate?.(sent) ?? (sent as RequestBody)
    const purpose = purposeOf(request, body)
    const record: ModelRequest = { purpose, body, sent, hungUp: false }
    response.on('close', () => (record.hungUp = !response.writableEnded))
    const reply = purpose === 'agent' ? (script[requests.length] ?? USED_UP) : side[purpose]
    const serial = (purpose === 'agent' ? requests : sideRequests).push(record)
    const given = typeof reply === 'function' ? await reply(body, requests) : reply
    if (Array.isArray(given)) await sendEvents(response, protocol.events(given, serial))
    else sendJson(response, given.status, given.body)
  }

  const server = http.createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      // 400, because the host would try again after a 500.
      if (response.headersSent) response.destroy()
      else sendJson(response, 400, { error: { message: `the script failed: ${String(error)}` } })
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    sideRequests,
    close: () => new Promise(resolve => server.close(() => resolve()).closeAllConnections()),
  }
}
