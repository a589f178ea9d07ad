// Responses after which the host would end the turn with its work undone.
import { findIn } from '../../calls/finder.ts'
import type { Reply } from '../../calls/reply.ts'
import { leadOfFencedCall } from '../../calls/unknown.ts'
import { judge } from '../../judge/judge.ts'
import { announcesWork } from '../../loops/announcement.ts'
import { say } from '../../messages/turns.ts'
import { replaceSpans, type Span } from '../../text/span.ts'
import { askAgain, goOn, type RetryReason, sampleFrom } from '../decisions.ts'
import type { Abort, Continue } from '../events.ts'
import { loopAtLimit } from '../loops.ts'
import type { ResponseContext } from '../response.ts'
import { callAsText, DO_IT, GO_ON, IN_PARTS, NO_REPLY } from './advice.ts'

/** A response that is over. */
export interface Finished {
  readonly text: string
  /** Whether the text has call markup that reads as being shown. */
  readonly hasQuoted: boolean
  /** The last reasoning, unless a reply came after it. */
  readonly reasoning: string
  readonly reasoningEndsInCall: boolean
  /** What the text ends in. */
  readonly reply: Reply
  /** Whether it has a real call, or a block that is neither text nor reasoning. */
  readonly hasCall: boolean
  readonly hitLimit: boolean
  readonly claimsCalls: boolean
}

function deadEnd(
  response: ResponseContext,
  code: 'call-as-text' | 'no-reply' | 'cut-off',
  advice: string,
  text: string,
  start = 0,
): RetryReason {
  return { code, advice, cause: say(code), ...sampleFrom(response, text, start) }
}

export const cutOff = (response: ResponseContext, text = '', start = 0): RetryReason =>
  deadEnd(response, 'cut-off', IN_PARTS, text, start)

/** What Track B is going to take out of the reply. */
function cutsIn({ conversation, policy }: ResponseContext, text: string): readonly Span[] {
  const verdict = judge([{ kind: 'say', channel: 'reply', text }], conversation, { ...policy, gate: undefined })
  return verdict.do === 'rewrite' ? verdict.edits.flat() : []
}

/** Longer debris holds call markup, which `hasQuoted` tells of. The limit spares an ordinary reply a second scan. */
const MAX_DEBRIS = 1000

const holdsCall = (reasoning: string): boolean => findIn(reasoning).attempts.some(attempt => attempt.calls.length > 0)

/** What the turn is left without, once Track B has taken the end off its reply. */
function lossIn(response: ResponseContext, { text, hasQuoted }: Finished): 'call-as-text' | 'no-reply' | undefined {
  const cuts = hasQuoted || (text.length <= MAX_DEBRIS && /^\s*[<[\]]/.test(text)) ? cutsIn(response, text) : []
  if (cuts.length === 0 || text.slice(cuts.at(-1)?.end).trim() !== '') return undefined
  if (cuts.slice(-8).some(cut => holdsCall(text.slice(cut.start)))) return 'call-as-text'
  return replaceSpans(text, cuts, () => '').trim() === '' ? 'no-reply' : undefined
}

/** Why the response must be discarded, if it must be and the settings have us act on it. */
function reasonToDiscard(response: ResponseContext, finished: Finished): RetryReason | undefined {
  const { text, reasoning, reasoningEndsInCall, reply, hasCall, hitLimit } = finished
  const { resumeTurns } = response.policy.settings
  if (hasCall) return hitLimit && resumeTurns ? cutOff(response) : undefined
  if (reply.kind !== 'text') {
    const markup = reply.kind === 'markup' ? reply : undefined
    const { obstacle, argument, isFailedCall = true } = markup ?? {}
    const reason =
      hitLimit && isFailedCall
        ? cutOff(response, text, reply.start)
        : deadEnd(response, 'call-as-text', callAsText(obstacle, argument), text, reply.start)
    if (isFailedCall && obstacle === 'reasoning') return { ...reason, kind: 'in-reasoning' }
    if (isFailedCall && resumeTurns) return reason
    // A turn must not pass for done when the filter has removed its only call.
    const isRemoved = cutsIn(response, text).some(cut => cut.end > reply.start && cut.start <= reply.start + 1)
    return isRemoved ? { ...reason, isFinal: !resumeTurns } : undefined
  }
  const loss = lossIn(response, finished)
  if (loss) {
    const advice = loss === 'no-reply' ? NO_REPLY : callAsText('mentioned')
    return { ...deadEnd(response, loss, advice, text), isFinal: !resumeTurns }
  }
  // Where no stage has moved a thought to the reasoning, it is still in the text.
  const [, opened = ''] = (!response.tidiesReply && /^\s*<think>([^]*?)(?:<\/think>\s*)?$/.exec(text)) || []
  const thought = opened.includes('</think>') ? '' : opened
  if (holdsCall(reasoning + thought) || (reasoningEndsInCall && resumeTurns)) {
    return { ...deadEnd(response, 'call-as-text', callAsText('reasoning'), ''), kind: 'in-reasoning' }
  }
  // After a reminder of announced work, silence may only mean that there is nothing to add.
  const isSilent = (thought !== '' || text.trim() === '') && !response.host.session?.budget.follows('announcement')
  return resumeTurns && isSilent ? deadEnd(response, 'no-reply', NO_REPLY, '') : undefined
}

/** Whether a response with no call seems to have been meant to have one. A call in a code fence never runs. */
function meantToCall({ request, conversation }: ResponseContext, { text, claimsCalls }: Finished): boolean {
  const asked = conversation.user ?? ''
  // A colon that leads nowhere announces work, but this one leads to the fence.
  const lead = leadOfFencedCall(text, request.tools)
    ?.trimEnd()
    .replace(/[:：]$/, '.')
  if (claimsCalls || announcesWork(lead ?? text, asked)) return true
  return lead === '' && !/json|call|调用/i.test(asked)
}

/** What to do about a response after which the turn would end with its work undone. */
export function afterDeadEnd(response: ResponseContext, finished: Finished): Abort | Continue | undefined {
  const reason = reasonToDiscard(response, finished)
  if (reason) return askAgain(response, reason)
  const { text, hasCall, hitLimit } = finished
  const loop = hitLimit && loopAtLimit(response, text)
  if (loop) return loop
  const { policy, host, request } = response
  const { resumeTurns, maxRetries, maxSampleLen } = policy.settings
  if (!resumeTurns || hasCall || !host.session) return undefined
  const { budget } = host.session
  const remind = (code: 'token-limit' | 'announcement', advice: string): Abort | Continue =>
    goOn(response, {
      code,
      advice,
      cause: say(code),
      ...sampleFrom(response, text, Math.max(0, text.length - maxSampleLen)),
    })
  if (hitLimit) return remind('token-limit', GO_ON)
  // Once in a turn, and never as a reason to fail it, since the reply may be an honest ending after all.
  const mayRemind = request.tools.length > 0 && budget.canRetry(maxRetries) && !budget.hasRetried('announcement')
  return mayRemind && meantToCall(response, finished) ? remind('announcement', DO_IT) : undefined
}
