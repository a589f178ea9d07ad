import { type CallFinder, findIn } from '../../calls/finder.ts'
import { readReply, type Reply } from '../../calls/reply.ts'
import { wordsOf } from '../../session/conversation.ts'
import { Queue } from '../../text/queue.ts'
import { askAgain } from '../again.ts'
import { type Chunk, type Finish, isFailure, type TextDelta, type TextEnd } from '../chunks.ts'
import type { Response } from '../response.ts'
import type { Stage, StageMaker, Waiver } from '../stage.ts'
import { IN_PARTS } from './advice.ts'
import { recoveredChunks } from './calls.ts'
import { deadEndOf, setbackAt } from './dead-ends.ts'
import { ReplyBlock } from './reply-block.ts'

/** The most markup that is held, in characters. docs/limits.md states it. */
const MAX_MARKUP = 4_000_000

const ALL: Waiver = {}

/** `recoverCalls` and `resumeTurns`: turns a call written as text into a call, and asks again after a dead end. */
class Recovery implements Stage {
  readonly out = new Queue<Chunk>()
  private readonly response: Response
  private readonly blocks: ReplyBlock[] = []
  private latest: ReplyBlock | undefined
  private reasoning = { index: -1, text: '' }
  private nextIndex = 0
  private hasCall = false
  /** Set after the finish, or a fault. */
  private isOver = false

  constructor(response: Response) {
    this.response = response
  }

  push(chunk: Chunk): boolean {
    if (this.isOver) return true
    switch (chunk.type) {
      case 'text-delta':
        return this.hasCall || this.pushText(chunk)
      case 'tool-call-delta':
        return this.hasCall || this.meetCall(chunk)
      case 'block-start':
        this.nextIndex = Math.max(this.nextIndex, chunk.index + 1)
        return true
      case 'block-end':
        return this.endBlock(chunk)
      case 'finish':
        return this.finish(chunk)
      default:
        return true
    }
  }

  waiver(index: number): Waiver | undefined {
    const isReply = !this.isOver && !this.hasCall && this.latest?.index === index
    return isReply ? this.latest?.waiver() : ALL
  }

  recover(): void {
    this.isOver = true
    this.releaseAll()
  }

  private blockAt(index: number): ReplyBlock {
    return this.latest?.index === index ? this.latest : this.turnTo(index)
  }

  private turnTo(index: number): ReplyBlock {
    this.latest = this.blocks.find(block => block.index === index)
    if (!this.latest)
      this.blocks.push((this.latest = new ReplyBlock(index, this.out, this.response.tapeOf(index), this.text())))
    this.nextIndex = Math.max(this.nextIndex, index + 1)
    return this.latest
  }

  private text(): string {
    return this.blocks.map(block => block.finder.text).join('')
  }

  private pushText(delta: TextDelta): boolean {
    const block = this.blockAt(delta.index)
    if (block.push(delta)) return true
    this.response.isHoldingCall = block.finder.isInMarkup
    if (block.heldLength <= MAX_MARKUP) return false
    return askAgain(
      this.response,
      setbackAt(this.response, 'cut-off', IN_PARTS, block.finder.text, block.finder.settled),
    )
  }

  /** Beside a real call, markup in the text is only debris. */
  private meetCall(chunk: Chunk): false {
    this.hasCall = true
    this.releaseAll()
    this.out.push(chunk)
    return false
  }

  private endBlock(chunk: Chunk & { type: 'block-end' }): boolean {
    const { block, index } = chunk
    this.nextIndex = Math.max(this.nextIndex, index + 1)
    if (block.type === 'reasoning') this.reasoning = { index, text: block.text }
    if (this.hasCall || block.type === 'reasoning') return true
    if (block.type !== 'text') return this.meetCall(chunk)
    this.blockAt(index).close(chunk as TextEnd)
    return false
  }

  private releaseAll(except?: ReplyBlock): void {
    for (const block of this.blocks) if (block !== except) block.release()
  }

  private finish(chunk: Finish): false {
    const { response, hasCall, blocks, out } = this
    this.isOver = true
    if (!isFailure(chunk) && !response.request.signal?.aborted) {
      for (const block of blocks) block.close()
      const last = hasCall ? undefined : blocks.findLast(block => block.finder.text.trim() !== '')
      // Markup that runs from one block into the next has partly been shown, so it can only be asked for again.
      const isSplit = last && blocks.some(block => block !== last && block.finder.isInMarkup)
      const finder = isSplit ? findIn(this.text()) : (last?.finder ?? findIn(''))
      const reply = this.replyIn(finder)
      const hitLimit = chunk.reason.kind === 'max-tokens'
      this.releaseAll(last)
      if (last && !isSplit && reply.kind === 'calls' && !hitLimit && response.policy.settings.recoverCalls) {
        last.cutAt(reply.start)
        for (const made of recoveredChunks(response, reply, this.nextIndex, chunk)) out.push(made)
        return false
      }
      const reasoning = this.reasoning.index > (last?.index ?? -1) ? this.reasoning.text : ''
      const { text, hasQuoted } = finder
      const setback = deadEndOf(response, { text, hasQuoted, reasoning, reply, hasCall, hitLimit })
      if (setback) return askAgain(response, setback)
    }
    this.releaseAll()
    out.push(chunk)
    return false
  }

  private replyIn(finder: CallFinder): Reply {
    const { request, around, conversation } = this.response
    const { tools = [], messages = [] } = request
    const all = (): string[] => [
      ...messages.filter(message => message.role !== 'assistant').map(message => wordsOf(message.content)),
      ...(around.session?.requests ?? []),
    ]
    return tools.length === 0 ? { kind: 'text' } : readReply(finder, tools, { request: conversation.user ?? '', all })
  }
}

/** Titles and compaction are left alone. */
export const recoveryStage: StageMaker = response => {
  const { recoverCalls, resumeTurns } = response.policy.settings
  return (recoverCalls || resumeTurns) && !response.request.purpose ? new Recovery(response) : undefined
}
