// `guardActions`: a call that an injection would make runs only after a yes.
import { explain } from '../../messages/explained.ts'
import { say } from '../../messages/guard.ts'
import { sentences, type Text } from '../../messages/message.ts'
import { fileOf } from '../../session/tools.ts'
import type { LoggedCall } from '../../session/transcript.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { sampleAround } from '../../text/sample.ts'
import { type Concern, concernsOf } from '../policy/concerns.ts'
import { denialOf, remedyFor, shownCall } from '../policy/wording.ts'
import { effectsOnce, type GuardContext, type GuardRecord, memoryOf } from './context.ts'

export interface GuardQuestion {
  /** What the call would do, and which result suggested it. */
  readonly reason: Text
  /** What the call says, with its secrets masked. */
  readonly excerpt: string
  /** The entry that "always" would add to `allowedHosts`. Without one, that answer is not offered. */
  readonly host?: string
}

export interface GuardAnswer {
  /** `nobody` means that there was no one to ask. */
  readonly choice: 'once' | 'session' | 'always' | 'no' | 'nobody'
}

/** How a host reaches its user. */
export interface Prompter {
  ask(question: GuardQuestion): Promise<GuardAnswer>
  /** Saves `host` in `allowedHosts`, or throws. */
  allowHost(host: string): Promise<void>
}

export interface CallReview {
  readonly records: readonly GuardRecord[]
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

/** How a concern was settled. */
interface Settlement {
  readonly isAllowed: boolean
  readonly outcome: Text
  readonly isUnasked?: boolean
}

async function allowAlways(host: string, prompter: Prompter): Promise<Text> {
  try {
    await prompter.allowHost(host)
    return say('outcome.always')
  } catch (error) {
    return say('outcome.unsaved', { why: explain(error) })
  }
}

async function settle(
  concern: Concern,
  excerpt: string,
  context: GuardContext,
  prompter: Prompter,
): Promise<Settlement> {
  const { reason, host, grant } = concern
  const { choice } =
    context.settings.guardActions === 'deny'
      ? ({ choice: 'deny' } as const)
      : await prompter.ask({ reason, excerpt, host })
  if (choice === 'deny' || choice === 'nobody') {
    return { isAllowed: false, isUnasked: true, outcome: sentences(say(`outcome.${choice}`), remedyFor(concern)) }
  }
  if (choice === 'session' || choice === 'always') memoryOf(context).grants.set(grant, true)
  const outcome = choice === 'always' && host ? await allowAlways(host, prompter) : say(`outcome.${choice}`)
  return { isAllowed: choice !== 'no', outcome }
}

/** Decides whether `call` may run, and asks the user where it takes a yes. */
export async function reviewCall(call: LoggedCall, context: GuardContext, prompter: Prompter): Promise<CallReview> {
  const { session, settings, isChecked } = context
  const records: GuardRecord[] = []
  if (settings.guardActions === 'off' || !isChecked) return { records }
  const { root } = session
  for (const concern of concernsOf(effectsOnce(call, context), root.isSubagent ? [] : root.requests)) {
    try {
      const { rule, host = '' } = concern
      const excerpt = shownCall(call, memoryOf(context))
      const { isAllowed, isUnasked, outcome } = await settle(concern, excerpt, context, prompter)
      const reason = sentences(concern.reason, outcome)
      const start = excerpt.indexOf(host)
      records.push({
        callId: call.id,
        toolName: call.name,
        file: fileOf(call.name, tryParseJson(call.arguments)),
        action: isAllowed ? 'allowed' : 'denied',
        rules: [{ id: rule, family: 'GUARD' }],
        reason: { code: rule, en: escapeUnsafe(reason.en), zh: escapeUnsafe(reason.zh) },
        ...sampleAround(
          excerpt,
          start < 0 ? { start: 0, end: 0 } : { start, end: start + host.length },
          settings.maxSampleLen,
        ),
      })
      if (!isAllowed) return { records, denial: { reason, forModel: denialOf(reason), isUnasked } }
    } catch (fault) {
      // Once there is a concern, only a yes lets the call run, whatever goes wrong.
      return { records, fault, denial: { reason: concern.reason, forModel: denialOf(concern.reason) } }
    }
  }
  return { records }
}
