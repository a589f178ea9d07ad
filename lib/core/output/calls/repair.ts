// `recoverCalls` for a response's calls: they wait for its finish, and then go on repaired, or none of them does.
import { MAX_ARGUMENTS, type RepairedCall, repairCalls, type Unrepairable } from '../../calls/repair.ts'
import type { Call } from '../../calls/schema.ts'
import { type Message, sentences } from '../../messages/message.ts'
import { type RepairKind, sayRepaired } from '../../messages/repairs.ts'
import { say } from '../../messages/turns.ts'
import { pathIn } from '../../session/conversation.ts'
import { fileOf } from '../../session/tools.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { askAgain, noticeFor, sampleFrom } from '../decisions.ts'
import { type BlockEnd, type CallDelta, type Finish, type StreamEvent, wholeCall } from '../events.ts'
import type { ResponseContext } from '../response.ts'
import type { Stage } from '../stage.ts'
import { DISCARDED, ONCE_EACH, RAN_ONCE } from './advice.ts'
import { withoutDuplicates } from './duplicates.ts'

/** What arrived in one call block. */
class CallBlock {
  readonly index: number
  /** What the deltas spelled. Some gateways send several calls in one block. */
  readonly calls = [{ id: '', name: '', arguments: '' }]
  end: BlockEnd | undefined
  /** Whether the block's start has been passed on, after which the block cannot be left out. */
  isAnnounced = false
  length = 0
  private lastName = ''

  constructor(index: number) {
    this.index = index
  }

  /** The first id and name count, since later deltas may blank them. */
  add({ id, name = '', text }: Pick<CallDelta, 'id' | 'name' | 'text'>): void {
    let call = this.calls.at(-1) as (typeof this.calls)[number]
    const isNewName = name !== '' && name !== this.lastName
    const isOther = isNewName || (id !== '' && call.id !== '' && id !== call.id)
    const isWhole = (): boolean => /^\s*(?:\{|$)/.test(text) && tryParseJson(call.arguments) !== undefined
    if (isOther && call.name && name && isWhole()) this.calls.push((call = { id, name, arguments: '' }))
    // A name may come in pieces, each by itself or each with all the earlier ones.
    else if (isNewName && (!call.name || name.startsWith(call.name))) call.name = name
    else if (isNewName) call.name += name
    call.id ||= id
    call.arguments += text
    this.length += text.length
    this.lastName = name || this.lastName
  }

  /** The end's arguments count only if there were no deltas: an adapter may have completed a call that was cut off. */
  close(end: BlockEnd): void {
    this.end = end
    if (end.call && this.calls.length === 1) this.add({ ...end.call, text: this.length > 0 ? '' : end.call.arguments })
  }

  /** Whether the host would run exactly `call` if the block went on as it came. */
  runsAs({ id, name, arguments: text }: Call): boolean {
    const [spelled, other] = this.calls
    const final = this.end?.call ?? spelled
    return !other && spelled?.arguments === text && final?.id === id && final.name === name
  }
}

class Repair implements Stage {
  private readonly response: ResponseContext
  private readonly blocks: CallBlock[] = []
  private readonly open = new Map<number, CallBlock>()
  private held: StreamEvent[] = []

  constructor(response: ResponseContext) {
    this.response = response
  }

  push(event: StreamEvent): StreamEvent[] {
    if (event.type === 'finish') return this.finish(event)
    if (event.type === 'other' && this.held.length > 0) return this.hold(event)
    if (event.type === 'start' && event.kind !== 'call') return [...this.announceAll(), event]
    const isCallEnd = event.type === 'end' && (event.call !== undefined || this.open.has(event.index))
    if (event.type !== 'start' && event.type !== 'call' && !isCallEnd) return [event]

    const block = (event.type !== 'start' && this.open.get(event.index)) || this.begin(event.index)
    if (event.type === 'call') block.add(event)
    if (event.type === 'end') {
      block.close(event)
      this.open.delete(event.index)
    }
    if (block.length > MAX_ARGUMENTS) return this.settle() ?? []
    // The first call's name goes on at once, which tells the user what is coming. A later call may yet be left out.
    if (event.type === 'end' || block.length > 0 || block !== this.blocks[0]) return this.hold(event)
    block.isAnnounced = true
    return [event]
  }

  flush(): StreamEvent[] {
    this.blocks.length = 0
    this.open.clear()
    return this.held.splice(0)
  }

  private begin(index: number): CallBlock {
    const block = new CallBlock(index)
    this.blocks.push(block)
    this.open.set(index, block)
    return block
  }

  private hold(event: StreamEvent): StreamEvent[] {
    this.held.push(event)
    return []
  }

  /** Passes on the starts that are held, so that the blocks keep their order. */
  private announceAll(): StreamEvent[] {
    const starts = this.held.filter(event => event.type === 'start')
    if (starts.length === 0) return []
    this.held = this.held.filter(event => event.type !== 'start')
    for (const block of this.blocks) block.isAnnounced = true
    return starts
  }

  private finish(finish: Finish): StreamEvent[] {
    const mayRun = finish.reason === 'done' || finish.reason === 'token-limit'
    const settled = mayRun && this.blocks.length > 0 ? this.settle() : undefined
    const held = this.flush()
    return settled?.at(-1)?.type === 'abort' ? settled : [...(settled ?? held), finish]
  }

  /** What goes on in place of the held events, or `undefined` if they go on as they are. */
  private settle(): StreamEvent[] | undefined {
    const { response, blocks } = this
    const { request, host } = response
    const sent = blocks.flatMap(block => block.calls.map(call => ({ ...call, block })))
    const usedIds = new Set(request.messages.flatMap(message => message.callIds ?? []))
    const result = repairCalls(sent, { tools: request.tools, usedIds, sandboxMode: host.sandboxMode?.() })
    if ('problem' in result) return this.refuse(result)
    const calls = withoutDuplicates(result.calls)
    if (blocks.slice(calls.length).some(block => block.isAnnounced)) {
      return this.refuse({ problem: 'merged', advice: ONCE_EACH })
    }
    for (const call of calls) this.report(call, sent[call.from]?.block as CallBlock)
    if (calls.length === blocks.length && calls.every((call, at) => blocks[at]?.runsAs(call))) return undefined

    const rewritten = calls.flatMap((call, at): StreamEvent[] => {
      const index = blocks[at]?.index ?? response.newIndex()
      const isStarted = blocks[at]?.isAnnounced === true
      return [...(isStarted ? [] : [{ type: 'start', index, kind: 'call' } as const]), ...wholeCall(index, call)]
    })
    const dropped = result.calls.filter(call => !calls.includes(call))
    return [...rewritten, ...this.others(), ...this.noteDropped(dropped)]
  }

  private others(): StreamEvent[] {
    return this.held.filter(event => event.type === 'other')
  }

  private refuse({ problem, advice }: Unrepairable): StreamEvent[] {
    const { response } = this
    const call = this.blocks.at(-1)?.calls.at(-1)
    const code = problem === 'cut' || problem === 'too-large' ? 'cut-off' : 'damaged-call'
    const cause = say(problem === 'cut' ? 'cut-short' : code)
    const evidence = { ...sampleFrom(response, call?.arguments ?? ''), callId: call?.id, toolName: call?.name }
    return [...this.others(), askAgain(response, { ...evidence, code, cause, advice: `${DISCARDED} ${advice}` })]
  }

  private report(call: RepairedCall, { calls, end }: CallBlock): void {
    const written = end?.written
    const wasBlanked = end?.call !== undefined && end.call.name !== calls.at(-1)?.name
    const repairs = new Set<RepairKind>([
      ...(written?.repairs ?? []),
      // A call that was written as text never has an id.
      ...call.repairs.filter(kind => !written || kind !== 'id'),
      ...(calls.length > 1 ? (['merged'] as const) : wasBlanked ? (['name'] as const) : []),
    ])
    const repaired = repairs.size > 0 ? sayRepaired(call.name, [...repairs]) : undefined
    const recovered = written && say('recovered', { tool: call.name, format: written.format })
    const first = recovered ?? repaired
    if (first)
      this.record(call, written ? 'call-as-text' : 'damaged-call', { ...first, ...sentences(recovered, repaired) })
  }

  private noteDropped([first, ...more]: readonly Call[]): StreamEvent[] {
    if (!first) return []
    const reason = say('duplicates', { tool: first.name, count: more.length + 1 })
    this.record(first, 'duplicate-call', reason)
    return [{ type: 'continue', reason, note: noticeFor(RAN_ONCE) }]
  }

  private record(call: Call, id: string, reason: Message): void {
    const { response } = this
    const path = fileOf(call.name, tryParseJson(call.arguments))
    response.reporter.scored({
      ...sampleFrom(response, call.arguments),
      hit: { start: 0, end: 0 },
      action: 'recovered',
      rules: [{ id, family: 'RECOVERY' }],
      reason,
      callId: call.id,
      toolName: call.name,
      file: path && pathIn(response.conversation, path),
    })
  }
}

export function repairStage(response: ResponseContext): Stage | undefined {
  return response.policy.settings.recoverCalls && !response.request.purpose ? new Repair(response) : undefined
}
