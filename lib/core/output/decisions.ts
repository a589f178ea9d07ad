// Whether the model is asked again or the turn fails. Every answer comes from the session's retry budget.
import { type EndingCode, PLUGIN } from '../messages/endings.ts'
import { sentences, type Text } from '../messages/message.ts'
import { say as sayOfJudge } from '../messages/judge.ts'
import { say } from '../messages/turns.ts'
import type { Place } from '../records/log.ts'
import type { Session } from '../session/session.ts'
import { type Sample, sampleAround } from '../text/sample.ts'
import type { Abort, Decision } from './events.ts'
import type { Response } from './response.ts'

/** Why a response cannot be used. */
export interface RetryReason extends Sample, Place {
  readonly code: EndingCode
  readonly cause: Text
  /** What the model is told, in English. It quotes nothing of the response. */
  readonly advice: string
  /** Set if no setting allows another try. */
  readonly isFinal?: boolean
}

/** A record's sample of `text`, from `start` on. */
export function sampleFrom({ policy }: Response, text: string, start = 0): Sample {
  const length = policy.settings.maxSampleLen
  return sampleAround(text, { start, end: Math.min(text.length, start + length) }, length)
}

/** Discards the response. The model is asked again with a note while the budget lasts, and then the turn fails. */
export function askAgain(response: Response, { code, cause, advice, isFinal, ...evidence }: RetryReason): Abort {
  const { host, policy, reporter } = response
  function decide(): Decision {
    const isRetried = !isFinal && host.session?.budget.retry(policy.settings.maxRetries) === true
    const reason = { ...say(isRetried ? 'asked-again' : 'gave-up', { cause }), code }
    const rules = [{ id: code, family: code === 'loop' ? 'LOOP' : 'DEAD_END' }]
    reporter.scored({ ...evidence, action: isRetried ? 'retried' : 'blocked', rules, reason })
    const note = isRetried ? `Notice from ${PLUGIN}: ${advice}` : undefined
    return {
      type: 'decision',
      do: isRetried ? 'retry' : 'stop',
      reason,
      ending: { code, facts: {} },
      note,
      discards: true,
    }
  }
  return { type: 'abort', decide }
}

/** Ends the turn in place of its next request, once so many calls were denied that the model might never stop. */
export function stopBeforeRequest({ budget }: Session): Decision | undefined {
  if (!budget.exhausted) return undefined
  const { count, inARow, reason, facts } = budget.exhausted
  const remedy = facts.rules ? sayOfJudge('rejections.remedy') : undefined
  const words = sentences(sayOfJudge(inARow ? 'rejections.row' : 'rejections.turn', { count }), reason, remedy)
  const code = 'rejections'
  return { type: 'decision', do: 'stop', reason: { ...words, code }, ending: { code, facts }, discards: false }
}
