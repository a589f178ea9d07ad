// From a verdict to log lines and records.
import type { Message } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { Place } from '../records/log.ts'
import type { Reporter } from '../records/reporter.ts'
import type { Conversation } from '../session/conversation.ts'
import type { Denial } from '../session/retry-budget.ts'
import type { Policy } from '../settings/policy.ts'
import { sampleAround } from '../text/sample.ts'
import { type Action, textOf } from './action.ts'
import { fileIn, reasonFor, summaryOf, type Verdict } from './judge.ts'
import { argumentsOf, strayFinding } from './reasons.ts'

const RECORDED_AS = { log: 'logged', deny: 'rejected', rewrite: 'stripped' } as const

export interface Judged<Of extends Action = Action> {
  readonly actions: readonly Of[]
  readonly conversation: Conversation
  readonly policy: Policy
  readonly verdict: Verdict
}

/** Reports each finding of a reply, or those of a call as one. Returns the reason, if there is anything to report. */
export function reportVerdict(reporter: Reporter, judged: Judged, place: Place = {}): Message | undefined {
  const { actions, conversation, policy, verdict } = judged
  const { maxSampleLen } = policy.settings
  if (verdict.do === 'pass') return undefined
  if (verdict.do === 'stop') {
    const action = actions[verdict.stray.index] as Action
    const text = textOf(action)
    const call = { ...place, file: fileIn(action, conversation) }
    const where = action.kind === 'say' ? say(`in.${action.channel}`) : argumentsOf(call)
    const kind = action.kind !== 'say' ? 'tool-call-arguments' : action.channel === 'reply' ? 'text' : 'reasoning'
    const finding = strayFinding(text.slice(0, verdict.stray.end), where, reporter.origin, maxSampleLen)
    reporter.script({ ...finding, ...call, block: { kind, deltaText: text } })
    return finding.reason
  }
  for (const finding of actions[0]?.kind === 'say' ? verdict.findings : [summaryOf(verdict.findings)]) {
    const action = actions[finding.index] as Action
    reporter.scored({
      ...place,
      ...sampleAround(textOf(action), finding, maxSampleLen),
      file: fileIn(action, conversation),
      action: finding.weak && action.kind === 'say' ? 'logged' : RECORDED_AS[verdict.do],
      rules: finding.rules,
      score: finding.score,
      reason: reasonFor(finding, actions),
    })
  }
  return verdict.reason
}

/** A verdict against a call, with what a card needs to offer a way out. */
export function denialOf({ actions, conversation, verdict }: Judged, reason: Message): Denial {
  if (verdict.findings.length === 0) return { reason }
  const { rules, index } = summaryOf(verdict.findings)
  return {
    reason,
    facts: { rules: rules.map(rule => rule.id).join(), file: fileIn(actions[index] as Action, conversation) },
  }
}
