// Translates the core's events into dsh's chunks.
import type { Language } from '../../../core/messages/message.ts'
import type { BlockEnd, BlockStart, Continue, Decision, Finish, StreamEvent } from '../../../core/output/events.ts'
import { wholeCall } from '../../../core/output/events.ts'
import type { Translator } from '../../../core/output/pipeline.ts'
import { isBroken, replayEntry } from '../compat/adapters.ts'
import { endingMessage } from '../failure-tag.ts'
import { rejectedArguments } from '../rejection.ts'
import type { CallChunk, CallEndChunk, Chunk, FinishChunk, Request, TextChunk, TextEndChunk } from './chunks.ts'
import { filteredFinish } from './chunks.ts'
import type { Pending } from './pending.ts'
import { ChunkReader } from './read.ts'

/** What the translator needs of the hook that runs it. */
export interface StreamHook {
  readonly request: Request
  readonly pending: Pending
  language(): Language
  /** Gives the model a note in a further step. */
  tell(event: Continue): void
  /** Whether a stream that broke may be requested again. */
  readonly resumes: boolean
}

/** A block as dsh is given it. */
interface WrittenBlock {
  readonly index: number
  readonly type: string
  readonly pieces: string[]
  isOpen: boolean
}

/** An index that no block of a real response has. */
const STAND_IN = 100
const DISCARDED = { en: '(Response discarded.)', zh: '（此回复已丢弃。）' }

const isText = (type: string): boolean => type === 'text' || type === 'reasoning'

const endOf = (index: number, type: string, text: string): Chunk =>
  ({ type: 'block-end', index, block: { type, text } }) as TextEndChunk

/** Reads with `ChunkReader`, and writes. A chunk that the core left alone is written as it came. */
export class ChunkTranslator extends ChunkReader implements Translator<Chunk> {
  private readonly hook: StreamHook
  /** By the core's index, in the order in which they were begun. */
  private readonly written = new Map<number, WrittenBlock>()
  private readonly taken = new Set<number>()
  private nextIndex = 0
  private hasChangedCall = false
  private readonly notes: Continue[] = []

  constructor(hook: StreamHook) {
    super(hook.request.signal)
    this.hook = hook
  }

  write(event: StreamEvent): Chunk[] {
    switch (event.type) {
      case 'text':
      case 'reasoning': {
        const { text } = event
        const block = this.written.get(event.index) ?? this.open(event.index, event.type)
        block.pieces.push(text)
        const source = event.source as TextChunk | undefined
        // A delta that was made up from a `block-end` only counts towards that.
        if (!source) return []
        const type = event.type === 'text' ? 'text-delta' : 'reasoning-delta'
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
      case 'start':
        return this.writeStart(event)
      case 'end':
        return [this.writeEnd(event)]
      case 'deny': {
        // dsh cannot take a call back. It goes on with its arguments replaced, and the tool guard denies it.
        const { index, call, denial } = event
        this.hook.pending.denials.set(call.id, denial)
        const replaced = { ...call, arguments: rejectedArguments(denial.reason.en) }
        return wholeCall(index, replaced).flatMap(made => this.write(made))
      }
      case 'continue':
        this.notes.push(event)
        return []
      case 'finish':
        return this.writeFinish(event)
      case 'decision':
        return this.writeDecision(event)
      default:
        return event.type === 'other' ? [event.source as Chunk] : []
    }
  }

  /** A block keeps the index that it came with, unless a block that the core added has taken it. */
  private open(coreIndex: number, type: string): WrittenBlock {
    const isTaken = coreIndex < 0 || this.taken.has(coreIndex)
    const index = this.written.get(coreIndex)?.index ?? (isTaken ? this.nextIndex : coreIndex)
    const block = { index, type, pieces: [], isOpen: true }
    this.nextIndex = Math.max(this.nextIndex, index + 1)
    this.written.set(coreIndex, block)
    this.taken.add(index)
    return block
  }

  private writeStart(event: BlockStart): Chunk[] {
    const source = event.source as { blockType: string } | undefined
    const blockType = source?.blockType ?? (event.kind === 'call' ? 'tool-call' : event.kind)
    const isRestart = !source && this.written.has(event.index)
    const { index } = this.open(event.index, blockType)
    return isRestart ? [] : [{ ...source, type: 'block-start', index, blockType }]
  }

  private writeEnd(event: BlockEnd): Chunk {
    const source = event.source as TextEndChunk | CallEndChunk | undefined
    const type = event.call ? 'tool-call' : (source?.block?.type ?? 'reasoning')
    const block = this.written.get(event.index) ?? this.open(event.index, type)
    const [index, text] = [block.index, block.pieces.join('')]
    block.isOpen = false
    if (source) return { ...source, index, ...(isText(type) && { block: { ...source.block, text } }) } as Chunk
    if (!event.call) return endOf(index, block.type, text)
    this.hasChangedCall = true
    return { type: 'block-end', index, block: { type: 'tool-call', ...event.call } }
  }

  private writeFinish(event: Finish): Chunk[] {
    const { hook } = this
    const { pending } = hook
    const source = event.source as FinishChunk | undefined
    const notes = this.notes.splice(0)
    for (const note of notes) hook.tell(note)
    if (!source) return []
    if (event.reason === 'failed' || event.reason === 'cancelled') {
      return [...(hook.resumes && isBroken(source.reason.failure) && this.hasShownText() ? this.standIn() : []), source]
    }
    // After a `max-tokens` finish, dsh fails the turn however the further steps go.
    const goesOn = notes.length > 0 && event.reason === 'token-limit'
    const reply = [...this.written.values()].map(block =>
      goesOn && block.type === 'text' ? block.pieces.join('') : '',
    )
    pending.cutReply = goesOn ? pending.cutReply + reply.join('') : ''
    const hasAddedCall = [...this.written].some(([index, { type }]) => index < 0 && type === 'tool-call')
    const runsCalls =
      event.reason === 'done' && (hasAddedCall || (this.hasChangedCall && source.reason.kind === 'error'))
    const finish = this.withReplayState(source)
    return [goesOn || runsCalls ? { ...finish, reason: { kind: goesOn ? 'stop' : 'tool-calls' } } : finish]
  }

  /** dsh drops the replay state, and with it the reasoning's signatures, unless it has an entry for each block. */
  private withReplayState(finish: FinishChunk): FinishChunk {
    const state = finish.replayState
    const order = [...this.order]
    if (!state?.blocks || [...this.written.keys()].join() === order.join()) return finish
    const blocks = Array.from(this.written, ([index, { type }]) => {
      return state.blocks?.[order.indexOf(index)] ?? replayEntry(type, state, this.hook.request)
    })
    return { ...finish, replayState: { ...state, blocks } }
  }

  private writeDecision(decision: Decision): Chunk[] {
    const { reason, ending, discards } = decision
    this.hook.pending.decision = decision
    // The page shows a block as its `block-end` has it.
    const shown = [...this.written.values()].filter(({ type, isOpen }) => isOpen && isText(type))
    return [
      ...(discards || decision.do === 'retry' ? this.standIn() : []),
      ...(discards ? shown.map(({ index, type }) => endOf(index, type, '')) : []),
      filteredFinish(endingMessage(reason[this.hook.language()], ending)),
    ]
  }

  private hasShownText(): boolean {
    return [...this.written.values()].some(({ pieces }) => pieces.length > 0)
  }

  /**
   * dsh's page stops drawing a session when a step that has shown text comes to show none, as it does when the text is
   * discarded or another try begins. So a block is left in its place. A `block-start` empties its block, so two indexes
   * take turns, and the old stand-in goes only once the new one is there.
   */
  private standIn(): Chunk[] {
    const count = this.hook.pending.standIns++
    const block = (turn: number, text: string): Chunk[] => {
      const index = Math.max(STAND_IN, this.nextIndex) + (turn % 2)
      return [{ type: 'block-start', index, blockType: 'text' }, endOf(index, 'text', text)]
    }
    return [...block(count, DISCARDED[this.hook.language()]), ...(count > 0 ? block(count + 1, '') : [])]
  }
}
