// A code-mode program's calls pass through no stream, so they are judged as they are made.
import type { Call } from '../calls/schema.ts'
import { actionsInSteps, type ReadFile, withPrevious } from '../judge/actions.ts'
import { judge } from '../judge/judge.ts'
import { denialOf, reportVerdict } from '../judge/report.ts'
import type { Reporter } from '../records/reporter.ts'
import { conversationOf } from '../session/conversation.ts'
import type { Denial } from '../session/retry-budget.ts'
import type { Session } from '../session/session.ts'
import type { Policy } from '../settings/policy.ts'
import { paced, type Pause } from '../text/steps.ts'

/** Why the call must not run, if it must not. Its arguments cannot be changed, so what would be stripped is denied. */
export async function judgeProgramCall(
  call: Call,
  policy: Policy,
  { session, reporter, readFile, pause }: { session?: Session; reporter: Reporter; readFile?: ReadFile; pause?: Pause },
): Promise<Denial | undefined> {
  const actions = await withPrevious(await paced(actionsInSteps(call), pause), policy, readFile)
  const conversation = conversationOf([], session)
  const verdict = judge(actions, conversation, policy, { mode: policy.settings.mode === 'audit' ? 'audit' : 'reject' })
  const judged = { actions, conversation, policy, verdict }
  const reason = reportVerdict(reporter, judged, { callId: call.id, toolName: call.name })
  return reason && verdict.do !== 'log' ? denialOf(judged, reason) : undefined
}
