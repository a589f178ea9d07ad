// Answers one Chat Completions request, and asks the model again as often as the core decides.
import type { IncomingMessage } from 'node:http'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { FILTERED } from '../../core/messages/endings.ts'
import { say } from '../../core/messages/proxy.ts'
import { pauseAfterBreak, stopBeforeRequest } from '../../core/output/decisions.ts'
import type { Decision } from '../../core/output/events.ts'
import { filterStream } from '../../core/output/pipeline.ts'
import { ResponseContext } from '../../core/output/response.ts'
import { Reporter } from '../../core/records/reporter.ts'
import { Session } from '../../core/session/session.ts'
import { type Policy, policyOf } from '../../core/settings/policy.ts'
import type { Recent } from '../../core/text/collections.ts'
import { checkRepeats, type FinishedCall } from '../../core/turn/repeated-failures.ts'
import type { Store } from '../../storage/store.ts'
import { Attempt } from './attempt.ts'
import { fileInHistory, modelRequestOf, stepsOf } from './history.ts'
import type { ClientReply } from './reply.ts'
import { completionsIn } from './upstream.ts'
import { ProxyError, type WireMessage, type WireRequest } from './wire.ts'

export interface Exchange {
  readonly request: WireRequest
  readonly provider: string
  readonly store: Store
  readonly reply: ClientReply
  readonly signal: AbortSignal
  /** Notes that wait for the request which brings a call's result, by the call's id. */
  readonly notes: Recent<string, string>
  /** Sends the request, with `messages` in place of its own if they are given. */
  send(messages?: readonly WireMessage[]): Promise<IncomingMessage>
}

/** SDKs send a request again by themselves after a 5xx, which would multiply the tries. */
function stopped({ reason }: Decision, { store, provider, request }: Exchange): ProxyError {
  store.ended({ provider, model: request.model }, reason)
  return new ProxyError(422, { ...reason, code: FILTERED })
}

/** Some chat templates refuse two user messages in a row. */
function withNote(messages: readonly WireMessage[], note: string | undefined): readonly WireMessage[] {
  const last = messages.at(-1)
  if (!note) return messages
  return last?.role === 'user' && typeof last.content === 'string'
    ? [...messages.slice(0, -1), { ...last, content: `${last.content}\n\n${note}` }]
    : [...messages, { role: 'user', content: note }]
}

/** A short limit on a request with no tools is deliberate, as for a title or a health check, so no turn is resumed. */
function policyFor({ request, store }: Exchange): Policy {
  const policy = policyOf(store.settings())
  const isLimited = !request.tools?.length && Number(request.max_tokens ?? request.max_completion_tokens) < 1000
  return isLimited ? { ...policy, settings: { ...policy.settings, resumeTurns: false } } : policy
}

/** Enough steps to see a cycle of a few calls fail eight times. */
const RECENT_STEPS = 40

/** Plays the turn's calls to the core, which may have a note for the model or end the turn. Only the last step is new. */
function noteOnRepeats(steps: readonly FinishedCall[][], { settings }: Policy, exchange: Exchange): string | undefined {
  const { request, provider, store } = exchange
  const turn = steps.slice(steps.findLastIndex(calls => calls.length === 0) + 1).slice(-RECENT_STEPS)
  // After a message from the user, the model gets another try.
  const isNew = (calls: FinishedCall[]): boolean => calls === turn.at(-1) && request.messages.at(-1)?.role === 'tool'
  const session = new Session('')
  let note: string | undefined
  for (const calls of turn) {
    session.beginStep(1)
    session.budget.stuckOn = undefined
    const sink = isNew(calls) ? store : { print: () => {}, keep: () => {} }
    const reporter = new Reporter(sink, { provider, model: request.model }, settings)
    note = calls.map(call => checkRepeats(call, session, settings, reporter)?.note).find(Boolean)
    const stop = isNew(calls) && stopBeforeRequest(session)
    if (stop) throw stopped(stop, exchange)
  }
  return note
}

/** Gives the upstream's answer if it is an error, which the caller then passes on. */
export async function answerChat(exchange: Exchange): Promise<IncomingMessage | undefined> {
  const { request, provider, store, reply, signal, notes } = exchange
  const policy = policyFor(exchange)
  const steps = stepsOf(request.messages)
  const waiting = notes.peek(steps.at(-1)?.[0]?.id ?? '')
  const repeated = policy.settings.stopLoops ? noteOnRepeats(steps, policy, exchange) : undefined
  let messages = withNote(withNote(request.messages, waiting), repeated)
  const session = new Session('')
  const [all, kept]: [Attempt[], Attempt[]] = [[], []]
  const modelRequest = modelRequestOf(request, provider)
  for (;;) {
    const answer = await exchange.send(messages === request.messages ? undefined : messages)
    if (answer.statusCode !== 200) return answer
    const response = new ResponseContext(policy, modelRequest, {
      sink: store,
      session,
      readFile: async path => fileInHistory(steps, path),
      onAnswer: () => store.answered(modelRequest),
      pause: setImmediate,
      cannotDeny: true,
    })
    reply.begin(answer.headers, all.at(-1)?.finish === 'token-limit')
    const attempt = new Attempt()
    all.push(attempt)
    for await (const chunk of filterStream(attempt.ended(completionsIn(answer)), attempt, response))
      await reply.add(chunk)
    signal.throwIfAborted()

    const { decision, continued, calls } = attempt
    if (decision?.do === 'stop') throw stopped(decision, exchange)
    if (decision) messages = withNote(messages, decision.note)
    else if (attempt.isBroken) {
      const pause = pauseAfterBreak(response, '')
      if (pause === undefined) throw new ProxyError(502, say('upstream_broken'))
      await sleep(pause, undefined, { signal })
    } else if (continued && calls.length === 0) {
      kept.push(attempt)
      messages = withNote([...messages, { role: 'assistant', content: attempt.text }], continued.note)
      session.budget.step()
    } else {
      if (continued) notes.set(calls[0]?.id ?? '', continued.note)
      return void reply.end([...kept, attempt], all)
    }
  }
}
