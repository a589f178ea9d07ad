import { applies } from '../../../core/settings/applies.ts'
import { actionsOf, callOf } from '../../../core/judge/actions.ts'
import { conversationOf } from '../../../core/session/conversation.ts'
import type { Denial } from '../../../core/session/retry-budget.ts'
import { judge } from '../../../core/judge/judge.ts'
import { withPrevious } from '../../../core/judge/previous.ts'
import { denial, rejectionIn } from '../../../core/judge/rejection.ts'
import { denialOf, reportVerdict } from '../../../core/judge/report.ts'
import { isProgram } from '../../../core/session/tools.ts'
import type { Context, ToolExecution } from '../dsh.ts'
import { fileReader } from '../files.ts'
import { Pending } from '../stream/pending.ts'
import type { Runtime } from '../runtime.ts'

interface Tools {
  guard(guard: (exec: ToolExecution) => string | undefined): unknown
}

/** Keeps rejected calls from running, and judges the calls of code-mode programs, which pass through no stream. */
export function mountToolGuard(ctx: Context, runtime: Runtime): void {
  const verdicts = new WeakMap<ToolExecution, Denial>()
  const counted = new WeakSet<ToolExecution>()

  /** A program's arguments cannot be changed, so what would be stripped is rejected. */
  async function judgeProgramCall(exec: ToolExecution): Promise<void> {
    const session = exec.agent && runtime.sessions.of(exec.agent)
    const policy = runtime.policy(session?.workspace)
    const reporter = runtime.reporter(exec.agent)
    if (!applies(policy.settings, reporter.origin)) return
    const actions = await withPrevious(
      actionsOf(callOf(exec)),
      policy,
      fileReader(ctx, session?.workspace, exec.signal),
    )
    const conversation = conversationOf([], session)
    const verdict = judge(actions, conversation, policy, {
      mode: policy.settings.mode === 'audit' ? 'audit' : 'reject',
    })
    const judged = { actions, conversation, policy, verdict }
    const reason = reportVerdict(reporter, judged, { callId: exec.callId, toolName: exec.name })
    if (reason && verdict.do !== 'log') verdicts.set(exec, denialOf(judged, reason))
  }

  /** What the model is told, if the call must not run. It is counted the first time that this is asked. */
  function refusalOf(exec: ToolExecution): string | undefined {
    // Also when the filter was switched off since: the call's own arguments are gone.
    const reason = rejectionIn(exec.arguments) ?? verdicts.get(exec)?.reason.en
    try {
      const session = counted.has(exec) ? undefined : exec.agent && runtime.sessions.of(exec.agent)
      counted.add(exec)
      if (reason !== undefined) {
        const known = verdicts.get(exec) ?? session?.recallInTurn(Pending).denials.get(exec.callId)
        session?.budget.denied(known ?? { reason: { en: reason, zh: reason } })
      }
      // A program only carries its calls, so starting one does not break a run of denials.
      else if (!isProgram(exec.name)) session?.budget.ran()
    } catch (error) {
      runtime.fault('tools.guard', error, exec.agent)
    }
    return reason === undefined ? undefined : denial(reason)
  }

  async function beforeCall(exec: ToolExecution, next: () => unknown): Promise<unknown> {
    if (exec.parent === undefined) return next()
    await judgeProgramCall(exec).catch((error: unknown) => runtime.fault('tools/pre-execute', error, exec.agent))
    // Denied at once, so that nobody is asked to approve it.
    return verdicts.has(exec) ? { kind: 'deny', reason: refusalOf(exec) } : next()
  }

  ctx.on('tools/pre-execute', beforeCall, { prepend: true })
  // Replacing a call's arguments does not stop a tool that needs none, or an MCP tool. A guard does.
  ctx.inject<{ tools: Tools }>(['tools'], ({ tools }) => void tools.guard(refusalOf))
}
