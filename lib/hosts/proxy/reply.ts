// The one response that the client sees, however often the model was asked.
import { once } from 'node:events'
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { isJsonObject, type JsonObject } from '../../core/text/json-value.ts'
import { type Attempt, withDelta } from './attempt.ts'
import { endToEnd } from './upstream.ts'
import { type Completion, textOfContent } from './wire.ts'

export interface ClientReply {
  /** Another attempt begins. `continues`: it goes on from the last one's text. */
  begin(headers: IncomingHttpHeaders, continues: boolean): void
  add(chunk: Completion): Promise<unknown> | undefined
  /** `kept` are the attempts whose text counts, and `all` those whose usage does. The last of each is the same. */
  end(kept: readonly Attempt[], all: readonly Attempt[]): void
}

/** Numbers are added up at any depth, so that details such as cached tokens are too. */
function sum(a: unknown, b: unknown): unknown {
  if (typeof a === 'number' && typeof b === 'number') return a + b
  if (!isJsonObject(a) || !isJsonObject(b)) return b ?? a
  return Object.fromEntries(Object.keys({ ...a, ...b }).map(key => [key, sum(a[key], b[key])]))
}

const usageOf = (attempts: readonly Attempt[]): JsonObject | undefined =>
  attempts.reduce<unknown>((total, { usage }) => sum(total, usage), undefined) as JsonObject | undefined

function finishReasonOf({ calls, finish, tail }: Attempt): string {
  const given = tail.map(chunk => chunk.choices?.[0]?.finish_reason).find(Boolean)
  return finish === 'done' && calls.length > 0 && given !== 'function_call' ? 'tool_calls' : (given ?? 'stop')
}

/** At the token limit a call may be only half of one. */
const callsOf = ({ calls, finish }: Attempt): Attempt['calls'] => (finish === 'done' ? calls : [])

function headersFor(upstream: IncomingHttpHeaders, type: string): IncomingHttpHeaders {
  const { 'content-length': _, 'content-encoding': __, ...kept } = endToEnd(upstream)
  return { ...kept, 'content-type': type }
}

/** A held call can keep a stream silent for minutes, and clients give up on a silent one. */
const KEEP_ALIVE_MS = 10_000

export function streamedReply(client: ServerResponse, signal: AbortSignal): ClientReply {
  let headers: IncomingHttpHeaders = {}
  let id: unknown
  let [hasRole, hasText, separator] = [false, false, '']
  const keepAlive = setInterval(
    () => client.headersSent && !client.writableEnded && client.write(':\n\n'),
    KEEP_ALIVE_MS,
  )
  client.on('close', () => clearInterval(keepAlive))

  function add(chunk: Completion): Promise<unknown> | undefined {
    // The headers wait for the first chunk, so that a failure before it can still have its own status.
    if (!client.headersSent) client.writeHead(200, headersFor(headers, 'text/event-stream'))
    const delta = chunk.choices?.[0]?.delta
    const text = textOfContent(delta?.content)
    if (delta && !hasRole) delta.role ??= 'assistant'
    if (delta && text && separator) [delta.content, separator] = [separator + text, '']
    hasRole ||= delta !== undefined
    hasText ||= text !== ''
    id ||= chunk.id
    const object = chunk.object === 'chat.completion' ? 'chat.completion.chunk' : chunk.object
    const hasRoom = client.write(`data: ${JSON.stringify({ ...chunk, id: id ?? chunk.id, object })}\n\n`)
    return hasRoom ? undefined : once(client, 'drain', { signal })
  }

  return {
    add,
    begin(upstream, continues) {
      headers = upstream
      if (hasText && !continues) separator = '\n\n'
    },
    end(_, all) {
      const last = all.at(-1) as Attempt
      const base = { ...last.latest, usage: undefined, choices: [] }
      const calls = callsOf(last).map((call, index) => withDelta(base, { tool_calls: [{ index, ...call }] }))
      const tail = last.tail.some(chunk => chunk.choices?.[0]?.finish_reason)
        ? [...last.tail]
        : [withDelta(base, {}), ...last.tail]
      const finishing =
        tail.map(chunk => chunk.choices?.[0]).find(choice => choice?.finish_reason) ?? tail[0]?.choices?.[0]
      if (finishing) finishing.finish_reason = finishReasonOf(last)
      const usage = usageOf(all)
      const carrier = tail.findLast(chunk => chunk.usage)
      if (carrier) carrier.usage = usage
      else if (usage) tail.push({ ...base, usage })
      for (const chunk of [...calls, ...tail]) add(chunk)?.catch(() => {})
      client.end('data: [DONE]\n\n')
    },
  }
}

export function plainReply(client: ServerResponse): ClientReply {
  let headers: IncomingHttpHeaders = {}
  return {
    begin: upstream => void (headers = upstream),
    add: () => undefined,
    end(kept, all) {
      const last = all.at(-1) as Attempt
      const { delta: _, message = { role: 'assistant' }, ...choice } = last.latest.choices?.[0] ?? {}
      const joined = (part: 'text' | 'reasoning'): string => kept.map(attempt => attempt[part]).join('')
      const [text, reasoning, calls] = [joined('text'), joined('reasoning'), callsOf(last)]
      const isSameText = text === textOfContent(message.content)
      const field = message.reasoning && !message.reasoning_content ? 'reasoning' : 'reasoning_content'
      const changed = {
        ...message,
        ...(!isSameText && { content: text }),
        ...(reasoning && { [field]: reasoning }),
        ...((calls.length > 0 || message.tool_calls?.length) && { tool_calls: calls }),
      }
      const only = {
        ...choice,
        ...(!isSameText && { logprobs: null }),
        message: changed,
        finish_reason: finishReasonOf(last),
      }
      client.writeHead(200, headersFor(headers, 'application/json'))
      client.end(JSON.stringify({ ...last.latest, choices: [only], usage: usageOf(all) ?? last.latest.usage }))
    },
  }
}
