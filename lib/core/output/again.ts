// Discarding a response, and asking for another while the turn has tries left.
import { endingMessage, PLUGIN } from '../messages/endings.ts'
import type { Text } from '../messages/message.ts'
import { say } from '../messages/turns.ts'
import type { Place } from '../records/log.ts'
import type { Sample } from '../text/sample.ts'
import type { Response } from './response.ts'

export interface Setback extends Sample, Place {
  readonly code: 'loop' | 'call-as-text' | 'no-reply' | 'cut-off'
  readonly cause: Text
  /** What the model is told, in English. It quotes nothing of the response. */
  readonly advice: string
  /** Set if no setting allows another try. */
  readonly isFinal?: boolean
}

/** Ends the response. The host's retry hook then finds the note, if a try was left, or else the turn fails. */
export function askAgain(response: Response, { code, cause, advice, isFinal, ...evidence }: Setback): false {
  const { around, policy, reporter, language } = response
  function conclude(): string {
    const asked = say('asked-again', { cause })
    const note = { text: `Notice from ${PLUGIN}: ${advice}`, summary: asked[language] }
    const isRetried = around.session?.budget.retry(isFinal ? 0 : policy.settings.maxRetries, note) === true
    const reason = { ...(isRetried ? asked : say('gave-up', { cause })), code }
    const rules = [{ id: code, family: code === 'loop' ? 'LOOP' : 'DEAD_END' }]
    reporter.scored({ ...evidence, action: isRetried ? 'retried' : 'blocked', rules, reason })
    return endingMessage(reason[language], { code, facts: {} })
  }
  return response.stop({ conclude, discards: true })
}
