// Translates dsh's requests and chunks into the core's, and the core's events back into chunks.
import { rejectedArguments } from '../../core/judge/rejection.ts'
import type { Language } from '../../core/messages/message.ts'
import type { BlockEnd, BlockStart, Decision, Finish, StreamEvent } from '../../core/output/events.ts'
import { wholeCall } from '../../core/output/events.ts'
import type { Translator } from '../../core/output/pipeline.ts'
import type { ModelRequest } from '../../core/output/response.ts'
import type { ChatMessage } from '../../core/session/conversation.ts'
import { type CallChunk, type CallEndChunk, type Chunk, filteredFinish, type FinishChunk } from './chunks.ts'
import { type Request, type RequestMessage, type TextChunk, type TextEndChunk, wordsOf } from './chunks.ts'
import { endingMessage } from './failure-tag.ts'
import type { Pending } from './pending.ts'

/** dsh freezes its messages and sends the same ones with every request, so each is translated once. */
const translated = new WeakMap<RequestMessage, ChatMessage>()

function messageOf(message: RequestMessage): ChatMessage {
  const known = translated.get(message)
  if (known) return known
  const { role, source, content } = message
  const kind = role === 'tool' ? role : source?.kind
  const from = role === 'assistant' ? 'model' : kind === 'user' || kind === 'tool' ? kind : 'host'
  const made: ChatMessage = { from, text: wordsOf(content) }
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

/** An index that no block of a real response has. */
const STAND_IN = 100

/** A block as dsh is given it. */
interface WrittenBlock {
  readonly index: number
  type: string
  text: string
  isOpen: boolean
}

const endOf = (index: number, type: string, text: string): Chunk =>
  ({ type: 'block-end', index, block: { type, text } }) as TextEndChunk

export class ChunkTranslator implements Translator<Chunk> {
  private readonly pending: Pending
  private readonly language: () => Language
  private readonly signal: AbortSignal | undefined
  /** The sum of each open text block's deltas, as they arrived. */
  private readonly received = new Map<number, { text: string }>()
  /** The index of each block that arrived, in the order of the finish's replay state. */
  private readonly order = new Set<number>()
  /** By the core's index, in the order in which they were written. */
  private readonly written = new Map<number, WrittenBlock>()
  private readonly taken = new Set<number>()
  private nextIndex = 0
  private hasNewCall = false

  constructor(pending: Pending, language: () => Language, signal?: AbortSignal) {
    this.pending = pending
    this.language = language
    this.signal = signal
  }

  read(source: Chunk): StreamEvent[] {
    switch (source.type) {
      case 'text-delta':
      case 'reasoning-delta': {
        const { index, text } = source
        if (typeof text !== 'string') break
        const sum = this.received.get(index) ?? this.receive(index)
        sum.text += text
        return [{ type: source.type === 'text-delta' ? 'text' : 'reasoning', index, text, source }]
      }
      case 'tool-call-delta': {
        const { index, id, name, argumentsDelta: text } = source
        if (typeof text !== 'string') break
        this.order.add(index)
        return [{ type: 'call', index, id, name, text, source }]
      }
      case 'block-start':
        this.receive(source.index)
        return [{ type: 'start', index: source.index, kind: KINDS[source.blockType] ?? 'other', source }]
      case 'block-end':
        return this.readEnd(source)
      case 'finish':
        return [
          {
            type: 'finish',
            reason: this.signal?.aborted ? 'cancelled' : (REASONS[source.reason?.kind] ?? 'done'),
            source,
          },
        ]
    }
    return [{ type: 'other', source }]
  }

  write(event: StreamEvent): Chunk[] {
    switch (event.type) {
      case 'text':
      case 'reasoning': {
        const { text } = event
        const block = this.written.get(event.index) ?? this.open(event.index, event.type)
        block.text += text
        const type = event.type === 'text' ? 'text-delta' : 'reasoning-delta'
        const source = event.source as TextChunk | undefined
        // A delta that was made up from a `block-end` only counts towards that.
        if (!source) return []
        const isSame = source.text === text && source.index === block.index && source.type === type
        return [isSame ? source : { ...source, type, index: block.index, text }]
      }
      case 'call': {
        const { id, name, text } = event
        const { index } = this.written.get(event.index) ?? this.open(event.index, 'tool-call')
        const source = event.source as CallChunk | undefined
        if (source?.argumentsDelta === text && source.index === index) return [source]
        return [{ ...source, type: 'tool-call-delta', index, id, ...(name ? { name } : {}), argumentsDelta: text }]
      }
      case 'start': {
        const source = event.source as (Chunk & { type: 'block-start' }) | undefined
        const blockType = source?.blockType ?? (event.kind === 'call' ? 'tool-call' : event.kind)
        const isRestart = !source && this.written.has(event.index)
        const { index } = this.open(event.index, blockType)
        return isRestart ? [] : [{ ...source, type: 'block-start', index, blockType }]
      }
      case 'end':
        return this.writeEnd(event)
      case 'deny': {
        // dsh cannot take a call back. It goes on with its arguments replaced, and the tool guard denies it.
        const { index, call, denial } = event
        this.pending.denials.set(call.id, denial)
        return wholeCall(index, { ...call, arguments: rejectedArguments(denial.reason.en) }).flatMap(made =>
          this.write(made),
        )
      }
      case 'finish':
        return event.source ? [this.finishOf(event.source as FinishChunk, event)] : []
      case 'decision':
        return this.writeDecision(event)
      default:
        return event.type === 'other' ? [event.source as Chunk] : []
    }
  }

  private receive(index: number): { text: string } {
    const sum = { text: '' }
    this.order.add(index)
    this.received.set(index, sum)
    return sum
  }

  /** A `block-end` is what dsh keeps, and need not be the sum of its deltas. The core is given deltas that add up to it. */
  private readEnd(source: TextEndChunk | CallEndChunk): StreamEvent[] {
    const { index, block } = source
    const sum = this.received.get(index)?.text ?? ''
    this.order.add(index)
    this.received.delete(index)
    if (block?.type === 'tool-call') return [{ type: 'end', index, call: block, source }]
    const end: BlockEnd = { type: 'end', index, source }
    if (typeof block?.text !== 'string' || !(block.type in KINDS) || block.text === sum) return [end]
    if (block.text.startsWith(sum)) return [{ type: block.type, index, text: block.text.slice(sum.length) }, end]
    if (!this.written.has(index)) this.open(index, block.type)
    return [{ type: 'start', index, kind: block.type }, { type: block.type, index, text: block.text }, end]
  }

  /** A block keeps the index that it came with, unless a block that the core added has taken it. */
  private open(coreIndex: number, type: string): WrittenBlock {
    const isTaken = coreIndex < 0 || this.taken.has(coreIndex)
    const index = this.written.get(coreIndex)?.index ?? (isTaken ? this.nextIndex : coreIndex)
    const block = { index, type, text: '', isOpen: true }
    this.nextIndex = Math.max(this.nextIndex, index + 1)
    this.written.set(coreIndex, block)
    this.taken.add(index)
    return block
  }

  private writeEnd(event: BlockEnd): Chunk[] {
    const source = event.source as TextEndChunk | CallEndChunk | undefined
    const type = event.call ? 'tool-call' : (source?.block?.type ?? 'text')
    const block = this.written.get(event.index) ?? this.open(event.index, type)
    const { index, text } = block
    Object.assign(block, { text: '', isOpen: false })
    if (event.call && !source) {
      this.hasNewCall ||= event.index < 0
      return [{ type: 'block-end', index, block: { type: 'tool-call', ...event.call } }]
    }
    if (!source) return [endOf(index, block.type, text)]
    const isText = type === 'text' || type === 'reasoning'
    return [{ ...source, index, ...(isText && { block: { ...source.block, text } }) } as Chunk]
  }

  /** dsh drops the replay state, and with it the reasoning's signatures, unless it has an entry for each block. */
  private finishOf(source: FinishChunk, { reason }: Finish): Chunk {
    const order = [...this.order]
    const written = [...this.written]
    const entries = source.replayState?.blocks
    if (reason !== 'done' || (!this.hasNewCall && written.map(([index]) => index).join() === order.join()))
      return source
    const blocks = written.map(([index, { type }]) => entries?.[order.indexOf(index)] ?? { type })
    return {
      ...source,
      ...(this.hasNewCall && { reason: { kind: 'tool-calls' } }),
      ...(entries && { replayState: { ...source.replayState, blocks } }),
    }
  }

  private writeDecision(decision: Decision): Chunk[] {
    const { reason, ending, discards } = decision
    this.pending.decision = decision
    // The page shows a block as its `block-end` has it.
    const shown = [...this.written.values()].filter(
      ({ type, isOpen }) => isOpen && (type === 'text' || type === 'reasoning'),
    )
    return [
      ...(discards || decision.do === 'retry' ? this.standIn() : []),
      ...(discards ? shown.map(({ index, type }) => endOf(index, type, '')) : []),
      filteredFinish(endingMessage(reason[this.language()], ending)),
    ]
  }

  /**
   * dsh's page stops drawing a session when a step that has shown text comes to show none, as it does when the text is
   * discarded or another try begins. So a block is left in its place. A `block-start` empties its block, so two indexes
   * take turns, and the old stand-in goes only once the new one is there.
   */
  private standIn(): Chunk[] {
    const count = this.pending.standIns++
    const block = (turn: number, text: string): Chunk[] => {
      const index = STAND_IN + (turn % 2)
      return [{ type: 'block-start', index, blockType: 'text' }, endOf(index, 'text', text)]
    }
    return [...block(count, '…'), ...(count > 0 ? block(count + 1, '') : [])]
  }
}
