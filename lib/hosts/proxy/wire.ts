// OpenAI's Chat Completions, as far as the proxy reads it. Every other field is carried along.
import type { Tool } from '../../core/calls/schema.ts'
import type { Message } from '../../core/messages/message.ts'
import type { JsonObject } from '../../core/text/json-value.ts'

export interface WireCall extends JsonObject {
  index?: number
  id?: string | null
  function?: { name?: string | null; arguments?: unknown }
}

/** A message of a request or a response, or a delta of one. */
export interface WireMessage extends JsonObject {
  role?: string
  content?: string | readonly { type?: string; text?: string }[] | null
  reasoning_content?: string | null
  reasoning?: string | null
  tool_calls?: WireCall[] | null
  tool_call_id?: string
}

export interface WireRequest extends JsonObject {
  model?: string
  messages: WireMessage[]
  tools?: { type?: string; function?: Tool }[] | null
}

/** A whole response, or one chunk of a stream. */
export interface Completion extends JsonObject {
  choices?: (JsonObject & { delta?: WireMessage; message?: WireMessage; finish_reason?: string | null })[]
  usage?: JsonObject | null
}

export function textOfContent(content: WireMessage['content']): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return (content as readonly ({ text?: string } | null)[]).map(part => part?.text ?? '').join('')
}

/** Some servers send a call's arguments as an object, where the protocol has a string. */
export function argumentsText({ function: { arguments: given } = {} }: WireCall): string {
  return typeof given === 'string' ? given : given ? JSON.stringify(given) : ''
}

/** A failure that the client is told of in the protocol's own form, so that its SDK raises it. */
export class ProxyError extends Error {
  readonly status: number
  readonly reason: Message

  constructor(status: number, reason: Message) {
    super(reason.en)
    this.status = status
    this.reason = reason
  }
}
