// One response of the upstream: its chunks as the core's events, and what comes out of the core as chunks again.
import type { Call } from '../../core/calls/schema.ts'
import type { Continue, Decision, Finish, StreamEvent, TextDelta } from '../../core/output/events.ts'
import type { Translator } from '../../core/output/pipeline.ts'
import type { JsonObject } from '../../core/text/json-value.ts'
import { DONE } from './upstream.ts'
import { argumentsText, type Completion, textOfContent, type WireCall, type WireMessage } from './wire.ts'

const [REASONING, TEXT, FIRST_CALL] = [0, 1, 2]

const BROKEN = /^(?:network_error|error|insufficient_system_resource)$/

/** The chunk with `delta` in place of its own, and with no finish. */
export function withDelta({ choices, ...chunk }: Completion, delta: WireMessage): Completion {
  const { message: _, ...choice } = choices?.[0] ?? {}
  return { ...chunk, choices: [{ index: 0, ...choice, delta, finish_reason: null }] }
}

/** Text is written as it passes. Calls are only collected, as none may be sent before the whole response has passed. */
export class Attempt implements Translator<Completion> {
  text = ''
  reasoning = ''
  readonly calls: WireCall[] = []
  /** The chunk with the finish reason, and any after it. */
  readonly tail: Completion[] = []
  /** The latest chunk, whose fields the chunks that we make up are given. */
  latest: Completion = {}
  usage: JsonObject | undefined
  finish: Finish['reason'] | undefined
  decision: Decision | undefined
  continued: Continue | undefined
  private readonly begun = new Set<number>()
  /** `extra` are the fields that only the provider understands, such as a signature. */
  private readonly arriving = new Map<number, { id: string; name: string; arguments: string; extra: JsonObject }>()
  private readonly indexById = new Map<string, number>()
  private finishReason = ''
  private hasEnded = false

  /** Whether the response was lost on its way. Some servers leave out `[DONE]`, and some the finish reason. */
  get isBroken(): boolean {
    return BROKEN.test(this.finishReason) || !(this.hasEnded || this.finishReason)
  }

  /** `chunks`, and an end for them however they stop, so that a broken stream never passes for a finished one. */
  async *ended(chunks: AsyncIterable<Completion>): AsyncGenerator<Completion> {
    for await (const chunk of chunks) {
      this.hasEnded ||= chunk === DONE
      yield chunk
    }
    if (!this.hasEnded) yield DONE
  }

  read(chunk: Completion): StreamEvent[] {
    if (chunk === DONE) return this.readEnd()
    const [choice] = chunk.choices ?? []
    this.usage = chunk.usage ?? this.usage
    if (choice) this.latest = chunk
    const { content, tool_calls, ...rest } = choice?.delta ?? choice?.message ?? {}
    const thought = [rest.reasoning_content, rest.reasoning].find(text => typeof text === 'string' && text !== '')
    const text = textOfContent(content)
    const isLast = Boolean(choice?.finish_reason) || this.finishReason !== ''
    this.finishReason = choice?.finish_reason || this.finishReason
    if (!thought && !text && !tool_calls?.length) {
      if (isLast || (!choice && chunk.usage)) this.tail.push(chunk)
      return this.tail.at(-1) === chunk ? [] : [{ type: 'other', source: chunk }]
    }
    if (isLast)
      this.tail.push({
        ...chunk,
        choices: [{ ...withDelta(chunk, {}).choices?.[0], logprobs: undefined, finish_reason: choice?.finish_reason }],
      })
    // The delta's other fields go with its first part.
    const base = isLast ? { ...chunk, usage: undefined } : chunk
    const events: StreamEvent[] = []
    if (thought)
      events.push(...this.begin(REASONING, 'reasoning'), {
        type: 'reasoning',
        index: REASONING,
        text: thought,
        source: withDelta(base, rest),
      })
    if (text)
      events.push(...this.begin(TEXT, 'text'), {
        type: 'text',
        index: TEXT,
        text,
        source: withDelta(base, { ...(thought ? {} : rest), content }),
      })
    if (!thought && !text && Object.keys(rest).length > 0) events.push({ type: 'other', source: withDelta(base, rest) })
    return [
      ...events,
      ...(tool_calls ?? []).flatMap((call, at) => this.readCall(choice?.message ? { ...call, index: at } : call)),
    ]
  }

  write(event: StreamEvent): Completion[] {
    switch (event.type) {
      case 'text':
      case 'reasoning':
        this[event.type] += event.text
        return [chunkOf(event)]
      case 'other':
        return [event.source as Completion]
      case 'end':
        if (event.call) this.calls.push(this.wireCall(event.index, event.call))
        break
      case 'finish':
        this.finish ??= event.reason
        break
      case 'continue':
        this.continued = event
        break
      case 'decision':
        this.decision = event
    }
    return []
  }

  private begin(index: number, kind: 'text' | 'reasoning' | 'call'): StreamEvent[] {
    if (this.begun.has(index)) return []
    this.begun.add(index)
    return [{ type: 'start', index, kind }]
  }

  private readCall(wire: WireCall): StreamEvent[] {
    const { index: given, id, function: { name } = {}, ...extra } = wire
    // Some servers number no call. Each new id then begins the next one.
    if (id && !this.indexById.has(id)) this.indexById.set(id, this.indexById.size)
    const index =
      FIRST_CALL + (given ?? (id ? this.indexById.get(id) : undefined) ?? Math.max(0, this.indexById.size - 1))
    const call = this.arriving.get(index) ?? { id: '', name: '', arguments: '', extra: {} }
    const text = argumentsText(wire)
    this.arriving.set(index, call)
    call.id ||= id ?? ''
    call.name = name || call.name
    call.arguments += text
    Object.assign(call.extra, extra)
    return [...this.begin(index, 'call'), { type: 'call', index, id: id ?? '', name: name ?? undefined, text }]
  }

  private readEnd(): StreamEvent[] {
    if (this.isBroken || this.finishReason === 'content_filter') return [{ type: 'finish', reason: 'failed' }]
    const ends = Array.from(this.begun, (index): StreamEvent => ({
      type: 'end',
      index,
      call: this.arriving.get(index),
    }))
    const reason = this.finishReason === 'length' ? 'token-limit' : 'done'
    return [...ends, { type: 'finish', reason, claimsCalls: this.finishReason === 'tool_calls' }]
  }

  private wireCall(index: number, { id, name, arguments: text }: Call): WireCall {
    return { ...this.arriving.get(index)?.extra, id, type: 'function', function: { name, arguments: text } }
  }
}

function chunkOf({ type, index, text, source }: TextDelta): Completion {
  const chunk = source as Completion
  const { content, ...rest } = chunk.choices?.[0]?.delta ?? {}
  if (index === REASONING || (type === 'text' && text === textOfContent(content))) return chunk
  const changed = withDelta(chunk, type === 'text' ? { ...rest, content: text } : { ...rest, reasoning_content: text })
  // The probabilities list the tokens, and so would give back what was removed.
  delete changed.choices?.[0]?.logprobs
  return changed
}
