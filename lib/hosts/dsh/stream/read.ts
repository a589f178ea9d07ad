// Translates dsh's requests and chunks into the core's.
import type { BlockEnd, BlockStart, Finish, StreamEvent } from '../../../core/output/events.ts'
import type { ModelRequest } from '../../../core/output/response.ts'
import type { ChatMessage } from '../../../core/session/conversation.ts'
import { TextBuffer } from '../../../core/text/buffer.ts'
import { isOnlyBadArguments } from '../compat/adapters.ts'
import {
  type CallEndChunk,
  type Chunk,
  type FinishChunk,
  type Request,
  type RequestMessage,
  type TextEndChunk,
  wordsOf,
} from './chunks.ts'

/** dsh freezes its messages and sends the same ones with every request, so each is translated once. */
const translated = new WeakMap<RequestMessage, ChatMessage>()

function messageOf(message: RequestMessage): ChatMessage {
  const known = translated.get(message)
  if (known) return known
  const { role, source, content } = message
  const kind = role === 'tool' ? role : source?.kind
  const from = role === 'assistant' ? 'model' : kind === 'user' || kind === 'tool' ? kind : 'host'
  const calls = typeof content === 'object' ? content.filter(block => block?.type === 'tool-call') : []
  const made: ChatMessage = { from, text: wordsOf(content), callIds: calls.map(call => call.id ?? '') }
  translated.set(message, made)
  return made
}

export function requestOf({ provider, model, sessionId, purpose, messages = [], tools = [] }: Request): ModelRequest {
  return { provider, model, sessionId, purpose, tools, messages: messages.map(messageOf) }
}

const KINDS: Readonly<Record<string, BlockStart['kind']>> = {
  text: 'text',
  reasoning: 'reasoning',
  'tool-call': 'call',
}
const REASONS: Readonly<Record<string, Finish['reason']>> = {
  'max-tokens': 'token-limit',
  error: 'failed',
  aborted: 'cancelled',
}

export class ChunkReader {
  /** The index of each block, in the order of the entries in the finish's replay state. */
  readonly order = new Set<number>()
  private readonly signal: AbortSignal | undefined
  /** The sum of each open block's text deltas. */
  private readonly sums = new Map<number, TextBuffer>()

  constructor(signal?: AbortSignal) {
    this.signal = signal
  }

  read(source: Chunk): StreamEvent[] {
    switch (source.type) {
      case 'text-delta':
      case 'reasoning-delta': {
        const { index, text } = source
        if (typeof text !== 'string') break
        const sum = this.sums.get(index) ?? this.begin(index)
        sum.append(text)
        return [{ type: source.type === 'text-delta' ? 'text' : 'reasoning', index, text, source }]
      }
      case 'tool-call-delta': {
        const { index, id, name, argumentsDelta: text } = source
        if (typeof text !== 'string') break
        if (!this.sums.has(index)) this.begin(index)
        return [{ type: 'call', index, id, name, text, source }]
      }
      case 'block-start':
        this.begin(source.index)
        return [{ type: 'start', index: source.index, kind: KINDS[source.blockType] ?? 'other', source }]
      case 'block-end':
        return this.readEnd(source)
      case 'finish':
        return [
          { type: 'finish', reason: this.reasonOf(source), claimsCalls: source.reason?.kind === 'tool-calls', source },
        ]
    }
    return [{ type: 'other', source }]
  }

  private begin(index: number): TextBuffer {
    const sum = new TextBuffer()
    this.order.add(index)
    this.sums.set(index, sum)
    return sum
  }

  /** A `block-end` is what dsh keeps, and need not be the sum of its deltas. The core is given deltas that add up to it. */
  private readEnd(source: TextEndChunk | CallEndChunk): StreamEvent[] {
    const { index, block } = source
    const sum = this.sums.get(index)?.toString() ?? ''
    this.order.add(index)
    this.sums.delete(index)
    if (block?.type === 'tool-call') return [{ type: 'end', index, call: block, source }]
    const end: BlockEnd = { type: 'end', index, source }
    if (typeof block?.text !== 'string' || !(block.type in KINDS) || block.text === sum) return [end]
    if (block.text.startsWith(sum)) return [{ type: block.type, index, text: block.text.slice(sum.length) }, end]
    return [{ type: 'start', index, kind: block.type }, { type: block.type, index, text: block.text }, end]
  }

  private reasonOf({ reason }: FinishChunk): Finish['reason'] {
    if (this.signal?.aborted) return 'cancelled'
    const isWhole = this.sums.size === 0 && isOnlyBadArguments(reason?.failure)
    return isWhole ? 'done' : (REASONS[reason?.kind] ?? 'done')
  }
}
