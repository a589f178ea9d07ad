// `recoverCalls` and `resumeTurns`: turns a call written as text into a call, and asks again after a dead end.
import { CallFinder, findIn } from '../../calls/finder.ts'
import { readReply, type Reply } from '../../calls/reply.ts'
import { say } from '../../messages/turns.ts'
import { askAgain, noticeFor } from '../decisions.ts'
import { type BlockEnd, type Continue, type Finish, type StreamEvent, type TextDelta } from '../events.ts'
import { HeldText } from '../held-text.ts'
import type { ResponseContext } from '../response.ts'
import type { Output, Stage } from '../stage.ts'
import { lostCall } from './advice.ts'
import { afterDeadEnd, cutOff } from './dead-ends.ts'

/** The most markup that is held, in characters. docs/limits.md states it. */
const MAX_MARKUP = 4_000_000

/** A delta that may end in the start of markup waits whole, unless that would hold back more than this. */
const MAX_WAITING = 32

const SOURCES_AT_ONCE = 200

/** One block of a reply. What may be call markup is held, with the block's end, until the response is over. */
class ReplyBlock {
  readonly finder: CallFinder
  readonly held = new HeldText()
  private heldEnd: BlockEnd[] = []

  /** `before` is the reply's text in earlier blocks. */
  constructor(before: string) {
    this.finder = new CallFinder(before)
  }

  push(delta: TextDelta): StreamEvent[] {
    const { finder, held } = this
    finder.feed(delta.text)
    return held.push(delta, finder.settled, finder.isInMarkup || finder.settled - held.start > MAX_WAITING)
  }

  end(event?: BlockEnd): StreamEvent[] {
    if (event) this.heldEnd = [event]
    this.finder.end()
    return this.finder.isInMarkup ? this.held.take(this.finder.settled) : this.release()
  }

  /** Passes on the text before `limit` and the block's end, and drops the rest. */
  release(limit?: number): StreamEvent[] {
    const text = this.held.take(limit)
    this.held.take()
    return [...text, ...this.heldEnd.splice(0)]
  }
}

class Recovery implements Stage {
  private readonly response: ResponseContext
  private readonly blocks = new Map<number, ReplyBlock>()
  /** The latest stretch of reasoning, and whether a word of the reply has come after it. */
  private reasoning = ''
  private hasReplied = false
  /** Beside a real call, or a block such as an image, markup in the text is only debris. */
  private hasCall = false
  private readonly called = new Set<string>()
  private isOver = false

  constructor(response: ResponseContext) {
    this.response = response
  }

  push(event: StreamEvent): Output {
    if (this.isOver) return [event]
    const name = event.type === 'call' ? event.name : event.type === 'end' && event.call?.name
    if (name) this.called.add(name)
    if (event.type === 'finish') return this.finish(event)
    if (this.hasCall) return [event]
    switch (event.type) {
      case 'text':
        return this.pushText(event)
      case 'reasoning':
        this.reasoning = (this.hasReplied ? '' : this.reasoning) + event.text
        this.hasReplied = false
        return [event]
      case 'start':
        if (event.kind === 'call' || event.kind === 'other') return this.meetCall(event)
        return [...this.forget(event.index), event]
      case 'end':
        return event.call ? this.meetCall(event) : (this.blocks.get(event.index)?.end(event) ?? [event])
      default:
        return event.type === 'call' ? this.meetCall(event) : [event]
    }
  }

  flush(): StreamEvent[] {
    this.isOver = true
    return this.releaseAll()
  }

  private releaseAll(except?: ReplyBlock): StreamEvent[] {
    return [...this.blocks.values()].flatMap(block => (block === except ? [] : block.release()))
  }

  private forget(index: number): StreamEvent[] {
    const block = this.blocks.get(index)
    this.blocks.delete(index)
    return block?.release(block.finder.settled) ?? []
  }

  private meetCall(event: StreamEvent): StreamEvent[] {
    this.hasCall = true
    return [...this.releaseAll(), event]
  }

  private text(): string {
    return Array.from(this.blocks.values(), block => block.finder.text).join('')
  }

  private pushText(delta: TextDelta): StreamEvent[] {
    let block = this.blocks.get(delta.index)
    if (!block) this.blocks.set(delta.index, (block = new ReplyBlock(this.text())))
    this.hasReplied ||= delta.text.trim() !== ''
    const released = block.push(delta)
    if (block.held.length <= MAX_MARKUP) return released
    return [...released, askAgain(this.response, cutOff(this.response, block.finder.text, block.finder.settled))]
  }

  private async finish(finish: Finish): Promise<StreamEvent[]> {
    const { response, hasCall, hasReplied, reasoning } = this
    this.isOver = true
    // The markup of a call that was cancelled, or that broke off, is no part of the reply.
    if (finish.reason === 'failed' || finish.reason === 'cancelled') {
      return [...[...this.blocks.keys()].flatMap(index => this.forget(index)), finish]
    }
    const blocks = [...this.blocks.values()]
    const last = hasCall ? undefined : blocks.findLast(block => block.finder.text.trim() !== '')
    const released = [...blocks.flatMap(block => block.end()), ...this.releaseAll(last)]
    // Markup that runs from one block into the next has partly been shown, so it can only be asked for again.
    const isSplit = last && blocks.some(block => block !== last && block.finder.isInMarkup)
    const finder = isSplit ? findIn(this.text()) : (last?.finder ?? findIn(''))
    // A model that leaves its call in the reasoning again, after being told, cannot do otherwise on this server.
    const wasTold = response.host.session?.budget.hasRetried('in-reasoning') === true
    const reply = await this.replyIn(finder, wasTold)
    const hitLimit = finish.reason === 'token-limit'
    const recovers = !hitLimit && response.policy.settings.recoverCalls
    if (recovers && last && !isSplit && reply.kind === 'calls') {
      return [...released, ...last.release(reply.start), ...this.asCalls(reply), finish]
    }
    const thought = await this.replyIn(findIn(hasCall ? '' : reasoning), true)
    if (recovers && wasTold && !last && thought.kind === 'calls') {
      return [...released, ...this.asCalls(thought), finish]
    }
    const { text, hasQuoted } = finder
    const next = afterDeadEnd(response, {
      text,
      hasQuoted,
      reply,
      reasoning: hasReplied ? '' : reasoning,
      reasoningEndsInCall: thought.kind === 'calls',
      hasCall,
      hitLimit,
      claimsCalls: finish.claimsCalls === true,
    })
    // A reply that is kept must be whole, even if the turn fails after it.
    if (next?.type === 'abort') return [...released, ...(reply.kind === 'text' ? this.releaseAll() : []), next]
    const note = next ?? (hasCall && recovers ? await this.noteOnLostCall() : undefined)
    return [...released, ...this.releaseAll(), ...(note ? [note] : []), finish]
  }

  /** A server may parse only some of a response's calls. One that is left as text does not run, so the model is told. */
  private async noteOnLostCall(): Promise<Continue | undefined> {
    const reply = await this.replyIn(findIn(this.text()), false)
    const lost = reply.kind === 'calls' && reply.calls.find(({ name }) => !this.called.has(name))
    return lost
      ? { type: 'continue', reason: say('told', { cause: say('call-as-text') }), note: noticeFor(lostCall(lost.name)) }
      : undefined
  }

  /** A long history is searched for a copy of the call a part at a time, so that the host's other work can go on. */
  private async replyIn(finder: CallFinder, takesReasoning: boolean): Promise<Reply> {
    const { request, host, conversation } = this.response
    if (request.tools.length === 0) return { kind: 'text' }
    const said = request.messages.flatMap(({ from, text }) => (from === 'model' ? [] : text))
    const sources = [...said, ...(host.session?.requests ?? [])]
    for (let from = 0; ; from += SOURCES_AT_ONCE) {
      let wasSearched = false
      // The parts overlap, since a call may be spread over two results.
      const all = (): string[] => ((wasSearched = true), sources.slice(from, from + SOURCES_AT_ONCE + 1))
      const reply = readReply(finder, request.tools, { request: conversation.user ?? '', all }, takesReasoning)
      const isEchoed = reply.kind === 'markup' && reply.obstacle === 'echoed'
      if (isEchoed || !wasSearched || from + SOURCES_AT_ONCE >= sources.length) return reply
      await host.pause?.()
    }
  }

  /** The repair stage gives the calls their ids, and records them. */
  private asCalls({ calls, format }: Reply & { kind: 'calls' }): StreamEvent[] {
    return calls.flatMap(({ name, arguments: text, repairs }): StreamEvent[] => {
      const index = this.response.newIndex()
      return [
        { type: 'start', index, kind: 'call' },
        { type: 'end', index, call: { id: '', name, arguments: text }, written: { format, repairs } },
      ]
    })
  }
}

/** Titles and compaction are left alone. */
export function recoveryStage(response: ResponseContext): Stage | undefined {
  const { recoverCalls, resumeTurns } = response.policy.settings
  return (recoverCalls || resumeTurns) && !response.request.purpose ? new Recovery(response) : undefined
}
