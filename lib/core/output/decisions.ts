// Whether the model is asked again or the turn fails. Every answer comes from the session's retry budget.
import { SessionMemory } from '../actions/memory/memory.ts'
import { type Ending, type EndingCode, PLUGIN } from '../messages/endings.ts'
import { type Message, sentences, type Text } from '../messages/message.ts'
import { say } from '../messages/turns.ts'
import type { Place } from '../records/log.ts'
import type { Session } from '../session/session.ts'
import { type Sample, sampleAround, SECRET_REACH } from '../text/sample.ts'
import type { Abort, Continue, Decision } from './events.ts'
import type { ResponseContext } from './response.ts'

/** Why a response cannot be used. */
export interface RetryReason extends Sample, Place {
  readonly code: EndingCode
  readonly cause: Text
  /** What the model is told, in English. It quotes nothing of the response. */
  readonly advice: string
  /** What the budget remembers of the retry, where the code is not exact enough. */
  readonly kind?: string
  /** Set if no setting allows another try. */
  readonly isFinal?: boolean
}

/** A record's sample of `text`, from `start` on. Secrets that the session has seen are masked before it is cut. */
export function sampleFrom({ policy, host }: ResponseContext, text: string, start = 0): Sample {
  const length = policy.settings.maxSampleLen
  const from = Math.max(0, start - SECRET_REACH)
  const near = text.slice(from, start + length + SECRET_REACH)
  const masked = host.session?.root.recall(SessionMemory).secrets.mask(near) ?? near
  return sampleAround(masked, { start: start - from, end: Math.min(masked.length, start - from + length) }, length)
}

export const noticeFor = (advice: string): string => `Notice from ${PLUGIN}: ${advice}`

/** Spends a retry if one is left, and records what will happen. */
function spend(
  response: ResponseContext,
  why: Omit<RetryReason, 'advice'>,
  wording: 'asked-again' | 'told',
): [boolean, Message] {
  const { code, cause, isFinal, kind = code, ...evidence } = why
  const isGranted = !isFinal && response.host.session?.budget.retry(response.policy.settings.maxRetries, kind) === true
  const reason = { ...say(isGranted ? wording : 'gave-up', { cause }), code }
  const rules = [{ id: code, family: code === 'loop' ? 'LOOP' : 'DEAD_END' }]
  response.reporter.scored({ ...evidence, action: isGranted ? 'retried' : 'blocked', rules, reason })
  return [isGranted, reason]
}

/** Discards the response. The model is asked again with a note while the budget lasts, and then the turn fails. */
export function askAgain(response: ResponseContext, { advice, ...why }: RetryReason): Abort {
  function decide(): Decision {
    const [isGranted, reason] = spend(response, why, 'asked-again')
    const outcome = isGranted ? ({ do: 'retry', note: noticeFor(advice) } as const) : ({ do: 'stop' } as const)
    return { type: 'decision', ...outcome, reason, ending: { code: why.code, facts: {} }, discards: true }
  }
  return { type: 'abort', decide }
}

/** Keeps the response and tells the model to go on, while the budget lasts. Then the turn fails. */
export function goOn(response: ResponseContext, { advice, ...why }: RetryReason): Continue | Abort {
  const [isGranted, reason] = spend(response, why, 'told')
  if (isGranted) return { type: 'continue', reason, note: noticeFor(advice) }
  const ending = { code: why.code, facts: {} }
  return { type: 'abort', decide: () => ({ type: 'decision', do: 'stop', reason, ending, discards: false }) }
}

const FIRST_PAUSE_MS = 500

/**
 * For a stream that broke, and that the host will not request again by itself. Gives how many milliseconds to wait
 * before the same request is sent again, or `undefined` if the turn is to fail with the stream's own error.
 */
export function pauseAfterBreak(response: ResponseContext, error: string): number | undefined {
  if (!response.policy.settings.resumeTurns || response.request.purpose) return undefined
  const pause = FIRST_PAUSE_MS * 2 ** (response.host.session?.budget.retriesInARow ?? 0)
  const why = { code: 'broken-stream', cause: say('broken-stream'), ...sampleFrom(response, error) } as const
  return spend(response, why, 'asked-again')[0] ? pause : undefined
}

/** Ends the turn in place of its next request, once so many calls failed or were denied that the model may never stop. */
export function stopBeforeRequest({ budget }: Session): Decision | undefined {
  const stop = (reason: Text, ending: Ending): Decision => {
    return { type: 'decision', do: 'stop', reason: { ...reason, code: ending.code }, ending, discards: false }
  }
  if (!budget.exhausted) return budget.stuckOn && stop(budget.stuckOn, { code: 'repeated-call', facts: {} })
  const { count, inARow, reason, facts } = budget.exhausted
  const remedy = facts.rules ? say('rejections.remedy') : undefined
  const words = sentences(say(inARow ? 'rejections.row' : 'rejections.turn', { count }), reason, remedy)
  return stop(words, { code: 'rejections', facts })
}
