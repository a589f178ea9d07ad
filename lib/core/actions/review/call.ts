// `guardActions`: a call that an injection would make runs only after a yes.
import type { Call } from '../../calls/schema.ts'
import { PLUGIN } from '../../messages/endings.ts'
import { say } from '../../messages/guard.ts'
import { explain, sentences, type Text } from '../../messages/message.ts'
import type { Report } from '../../records/reporter.ts'
import { fileOf } from '../../session/tools.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { sampleAround } from '../../text/sample.ts'
import { type GuardContext, memoryOf } from '../context.ts'
import { effectsOnce } from '../effects/call.ts'
import { type Concern, concernsOf } from '../policy/concerns.ts'
import { denialOf, excerptOf, remedyFor } from '../policy/wording.ts'
import type { Notice } from './input.ts'

export interface GuardQuestion {
  /** What the call would do, and which result suggested it. */
  readonly reason: Text
  /** The lines of the call that are in question, with its secrets masked. */
  readonly excerpt: string
  /** The entry that "always" would add to `allowedHosts`. Without one, that answer is not offered. */
  readonly host?: string
}

export interface GuardAnswer {
  /** `nobody` means that there was no one to ask. */
  readonly choice: 'once' | 'session' | 'always' | 'no' | 'nobody'
  /** What the user typed in place of choosing. It counts as no, and the model is told. */
  readonly words?: string
}

/** How a host reaches its user. */
export interface Prompter {
  ask(question: GuardQuestion): Promise<GuardAnswer>
  /** Saves `host` in `allowedHosts`, or throws. */
  allowHost(host: string): Promise<void>
}

export interface CallReview {
  readonly records: readonly Report[]
  /** To be sent to the model with its next step. */
  readonly notices: readonly Notice[]
  /** Set if the call must not run. */
  readonly denial?: {
    readonly reason: Text
    /** The error that the model gets in place of a result. */
    readonly forModel: string
    /** Whether nobody was asked, so that the user has yet to hear of it. */
    readonly isUnasked?: boolean
  }
  /** What was thrown while a concern was being settled. The call is then denied. */
  readonly fault?: unknown
}

/** How one concern was settled. `outcome` is the sentence that says so. */
interface Settlement extends Pick<GuardAnswer, 'words'> {
  readonly isAllowed: boolean
  readonly outcome: Text
  readonly isUnasked?: boolean
  readonly notice?: Notice
}

async function allowAlways(host: string, prompter: Prompter): Promise<Settlement> {
  try {
    await prompter.allowHost(host)
    return { isAllowed: true, outcome: say('outcome.always') }
  } catch (error) {
    const outcome = say('outcome.unsaved', { why: explain(error) })
    const text = `Notice from ${PLUGIN}: the user allowed ${host}. Tell the user this: "${escapeUnsafe(outcome.en)}"`
    return { isAllowed: true, outcome, notice: { text, summary: say('unsaved.summary', { host }) } }
  }
}

async function settle(
  concern: Concern,
  excerpt: string,
  context: GuardContext,
  prompter: Prompter,
): Promise<Settlement> {
  const { reason, host, grant, act } = concern
  const memory = memoryOf(context)
  const answer = context.settings.guardActions === 'deny' ? undefined : await prompter.ask({ reason, excerpt, host })
  if (!answer || answer.choice === 'nobody') {
    const outcome = sentences(say(answer ? 'outcome.nobody' : 'outcome.deny'), remedyFor(concern, memory))
    return { isAllowed: false, isUnasked: true, outcome }
  }
  const { choice, words } = answer
  if (choice === 'no' && host && 'host' in act) memory.refuse(act.host)
  if (choice === 'session' || choice === 'always') memory.grants.set(grant, true)
  if (choice === 'always' && host) return allowAlways(host, prompter)
  return { isAllowed: choice !== 'no', outcome: say(`outcome.${choice}`), words }
}

function recordOf(
  call: Call,
  { rule, host = '' }: Concern,
  excerpt: string,
  reason: Text,
  limit: number,
): Omit<Report, 'action'> {
  const start = excerpt.lastIndexOf(host || '\0')
  return {
    callId: call.id,
    toolName: call.name,
    file: fileOf(call.name, tryParseJson(call.arguments)),
    rules: [{ id: rule, family: 'GUARD' }],
    reason: { code: rule, en: escapeUnsafe(reason.en), zh: escapeUnsafe(reason.zh) },
    ...sampleAround(excerpt, start < 0 ? { start: 0, end: 0 } : { start, end: start + host.length }, limit),
  }
}

/** Decides whether `call` may run, and asks the user where that takes a yes. */
export async function reviewCall(call: Call, context: GuardContext, prompter: Prompter): Promise<CallReview> {
  const { session, settings, isChecked } = context
  const review = { records: [] as Report[], notices: [] as Notice[] }
  if (settings.guardActions === 'off' || !isChecked) return review
  const { root } = session
  for (const concern of concernsOf(await effectsOnce(call, context), root.isSubagent ? [] : root.requests)) {
    try {
      const excerpt = excerptOf(call, concern, memoryOf(context))
      const { isAllowed, isUnasked, outcome, words, notice } = await settle(concern, excerpt, context, prompter)
      const reason = sentences(concern.reason, outcome)
      const action = isAllowed ? 'allowed' : 'denied'
      review.records.push({ ...recordOf(call, concern, excerpt, reason, settings.maxSampleLen), action })
      if (notice) review.notices.push(notice)
      if (!isAllowed) return { ...review, denial: { reason, forModel: denialOf(reason, words), isUnasked } }
    } catch (fault) {
      // Once there is a concern, only a yes lets the call run, whatever goes wrong.
      return { ...review, fault, denial: { reason: concern.reason, forModel: denialOf(concern.reason) } }
    }
  }
  return review
}
