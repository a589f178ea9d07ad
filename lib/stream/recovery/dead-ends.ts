// Responses after which the host would end the turn with its work undone.
import { findIn } from '../../calls/finder.ts'
import type { Reply } from '../../calls/reply.ts'
import { judge } from '../../judge/judge.ts'
import { say } from '../../messages/turns.ts'
import { sampleAround } from '../../text/sample.ts'
import type { Setback } from '../again.ts'
import type { Response } from '../response.ts'
import { callAsText, IN_PARTS, NO_REPLY } from './advice.ts'

/** A response that is over. */
export interface Finished {
  readonly text: string
  readonly reasoning: string
  /** What the text ends in. */
  readonly reply: Reply
  /** Whether it has a real call, or a block that is neither text nor reasoning. */
  readonly hasCall: boolean
  readonly hitLimit: boolean
}

export function setbackAt(
  response: Response,
  code: Exclude<Setback['code'], 'loop'>,
  advice: string,
  text: string,
  start = 0,
): Setback {
  const length = response.policy.settings.maxSampleLen
  return {
    code,
    advice,
    cause: say(code),
    ...sampleAround(text, { start, end: Math.min(text.length, start + length) }, length),
  }
}

/** Whether Track B is going to take the markup at `start` out of the reply. */
function isRemoved({ conversation, policy }: Response, text: string, start: number): boolean {
  const verdict = judge([{ kind: 'say', channel: 'reply', text }], conversation, { ...policy, gate: undefined })
  return verdict.do === 'rewrite' && verdict.edits.flat().some(edit => edit.end > start && edit.start <= start + 1)
}

const holdsCall = (reasoning: string): boolean => findIn(reasoning).attempts.some(attempt => attempt.calls.length > 0)

/** What is wrong with the response, if anything is that the settings have us act on. */
export function deadEndOf(
  response: Response,
  { text, reasoning, reply, hasCall, hitLimit }: Finished,
): Setback | undefined {
  const { resumeTurns } = response.policy.settings
  if (hasCall) return hitLimit && resumeTurns ? setbackAt(response, 'cut-off', IN_PARTS, '') : undefined
  if (reply.kind !== 'text') {
    const {
      obstacle,
      argument,
      isFailedCall = true,
    } = reply.kind === 'markup' ? reply : ({} as Partial<Reply & { kind: 'markup' }>)
    const setback =
      hitLimit && isFailedCall
        ? setbackAt(response, 'cut-off', IN_PARTS, text, reply.start)
        : setbackAt(response, 'call-as-text', callAsText(obstacle, argument), text, reply.start)
    if (isFailedCall && (resumeTurns || obstacle === 'reasoning')) return setback
    // A turn must not pass for done when the filter has removed its only call.
    return isRemoved(response, text, reply.start) ? { ...setback, isFinal: !resumeTurns } : undefined
  }
  // Some servers leave the reasoning in the text.
  const [, thought = ''] = /^\s*<think>([^]*?)(?:<\/think>\s*)?$/.exec(text) ?? []
  if (thought.includes('</think>') || (thought === '' && text.trim() !== '')) return undefined
  if (holdsCall(reasoning + thought)) return setbackAt(response, 'call-as-text', callAsText('reasoning'), '')
  return resumeTurns ? setbackAt(response, 'no-reply', NO_REPLY, '') : undefined
}
