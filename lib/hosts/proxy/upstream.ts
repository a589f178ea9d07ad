// Requests to the upstream, and reading its answers.
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline, type Readable } from 'node:stream'
import { createParser } from 'eventsource-parser'
import { say } from '../../core/messages/proxy.ts'
import { quote } from '../../core/text/escape.ts'
import { isJsonObject, tryParseJson } from '../../core/text/json-value.ts'
import { head } from '../../core/text/sample.ts'
import { codeOf } from '../../storage/errors.ts'
import { type Completion, ProxyError } from './wire.ts'

export const MEBIBYTE = 1024 * 1024

/** docs/proxy.md states it. A stream spends some 200 bytes on each token. */
const MAX_RESPONSE_MIB = 64

export interface Upstream {
  readonly url: URL
  /** How long it may send nothing. */
  readonly timeoutSeconds: number
}

/** These describe one connection, so they are not passed on. */
const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/

export const endToEnd = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)))

/**
 * Sends the client's request on. With `body` in place of the client's own, the answer is going to be read, so it is
 * asked for uncompressed.
 */
export function send(
  { url, timeoutSeconds: seconds }: Upstream,
  client: IncomingMessage,
  signal: AbortSignal,
  body?: Buffer,
): Promise<IncomingMessage> {
  const target = client.url ?? '/'
  const query = url.search && (target.includes('?') ? `&${url.search.slice(1)}` : url.search)
  const own = body && { 'content-length': String(body.length), 'accept-encoding': 'identity' }
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: client.method,
    path: url.pathname.replace(/\/$/, '') + target + query,
    headers: { ...endToEnd(client.headers), ...own },
    timeout: seconds * 1000,
    signal,
  })
  const upstream = url.origin
  return new Promise((resolve, reject) => {
    let answer: IncomingMessage | undefined
    request.on('timeout', () =>
      (answer ?? request).destroy(new ProxyError(504, say('upstream_timeout', { upstream, seconds }))),
    )
    request.on('error', error => {
      const cause = codeOf(error) ?? error.message
      reject(
        error instanceof ProxyError ? error : new ProxyError(502, say('upstream_unreachable', { upstream, cause })),
      )
    })
    request.on('response', response => {
      answer = response
      // A client that was handed the redirect would follow it, with its key, and round the filter.
      if (!/^30[12378]$/.test(String(response.statusCode))) return resolve(response)
      response.destroy()
      reject(new ProxyError(502, say('upstream_redirect', { upstream })))
    })
    if (body) request.end(body)
    else pipeline(client, request, () => {})
  })
}

/** The pieces of `stream`. It throws `tooLarge` as soon as they come to more than `mebibytes`. */
export async function* bounded(stream: Readable, mebibytes: number, tooLarge: () => Error): AsyncGenerator<Buffer> {
  let size = 0
  for await (const piece of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += piece.length) > mebibytes * MEBIBYTE) throw tooLarge()
    yield piece
  }
}

async function* textOf(answer: IncomingMessage): AsyncGenerator<string> {
  const tooLarge = (): Error => new ProxyError(502, say('response_too_large', { size: MAX_RESPONSE_MIB }))
  const decoder = new TextDecoder()
  try {
    for await (const piece of bounded(answer, MAX_RESPONSE_MIB, tooLarge)) yield decoder.decode(piece, { stream: true })
  } catch (error) {
    // Any other error is a lost connection. The response then lacks its end, and so counts as broken.
    answer.destroy()
    if (error instanceof ProxyError) throw error
  }
}

/** Some gateways report an error under status 200. */
function checked(value: Completion): Completion {
  if (!value.error) return value
  const { message = JSON.stringify(value.error) } = Object(value.error) as { message?: unknown }
  throw new ProxyError(502, say('upstream_error', { detail: head(String(message), 1000) }))
}

/** Stands for a stream's `[DONE]`, and for the end of a plain response. */
export const DONE: Completion = {}

/** The chunks of a streamed answer, or a plain one as a single chunk. They end in `DONE` unless the answer broke off. */
export async function* completionsIn(answer: IncomingMessage): AsyncGenerator<Completion> {
  const type = answer.headers['content-type'] ?? ''
  const invalid = (): Error => new ProxyError(502, say('upstream_invalid', { type: quote(type) }))
  if (!type.includes('text/event-stream')) {
    let text = ''
    for await (const piece of textOf(answer)) text += piece
    const whole = tryParseJson(text)
    if (!answer.complete) return
    if (!isJsonObject(whole) || !checked(whole).choices?.[0]?.message) throw invalid()
    return yield* [whole, DONE]
  }
  const events: string[] = []
  const parser = createParser({ onEvent: ({ data }) => void events.push(data.trim()) })
  let isDone = false
  try {
    for await (const piece of textOf(answer)) {
      parser.feed(piece)
      for (const data of events.splice(0).filter(Boolean)) {
        isDone = data === '[DONE]'
        if (isDone) return yield DONE
        const chunk = tryParseJson(data)
        if (!isJsonObject(chunk)) return
        yield checked(chunk)
      }
    }
  } finally {
    // A finished answer is read to its end, so that its connection can serve the next request.
    if (isDone) answer.resume()
    else answer.destroy()
  }
}
