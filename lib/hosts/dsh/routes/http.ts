import type { IncomingMessage, ServerResponse } from 'node:http'
import { InvalidInput, issue } from '../../../core/settings/check.ts'
import { LIMITS } from '../../../core/settings/settings.ts'
import { decodeUnicode } from '../../../storage/encoding.ts'
import { Explained, type Text } from '../../../core/messages/message.ts'
import { say } from '../../../core/messages/routes.ts'
import { tryParseJson } from '../../../core/text/json-value.ts'

/** A request that is answered with an error status. */
export class Refusal extends Explained {
  readonly status: number

  constructor(status: number, why: Text) {
    super(why)
    this.status = status
  }
}

/** A form or a simple cross-site `fetch` cannot send this type. */
export function requireJson(request: IncomingMessage): void {
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, say('type'))
  }
}

/** What comes after the limit is read and dropped: cutting the connection would lose the answer. */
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
