import { applies } from '../config/applies.ts'
import { actionsOf } from '../judge/actions.ts'
import { conversationOf } from '../judge/conversation.ts'
import { judge } from '../judge/judge.ts'
import { denial, rejectionIn } from '../judge/rejection.ts'
import { reportVerdict } from '../judge/report.ts'
import { isProgram } from '../judge/tools.ts'
import type { Context, ToolExecution } from './dsh.ts'
import type { Runtime } from './runtime.ts'

interface Tools {
  guard(guard: (exec: ToolExecution) => string | undefined): unknown
}

function reasonToDeny(exec: ToolExecution, runtime: Runtime): string | undefined {
  // Also when the filter was switched off since: the call's own arguments are gone.
  const rejection = rejectionIn(exec.arguments)
  if (rejection !== undefined || exec.parent === undefined) return rejection
  const session = exec.agent && runtime.sessions.of(exec.agent)
  const policy = runtime.policy(session?.workspace)
  const reporter = runtime.reporter(exec.agent)
  if (!applies(policy.settings, reporter.origin)) return undefined
  const actions = actionsOf({ name: exec.name, arguments: JSON.stringify(exec.arguments ?? {}) })
  const conversation = conversationOf([], session)
  const verdict = judge(actions, conversation, policy, { mode: policy.settings.mode === 'audit' ? 'audit' : 'reject' })
  const reason = reportVerdict(
    reporter,
    { actions, conversation, policy, verdict },
    { callId: exec.callId, toolName: exec.name },
  )
  return verdict.do === 'log' ? undefined : reason?.en
}

/** Replacing a call's arguments does not stop a tool that needs none, or an MCP tool. A guard does. */
export function mountToolGuard(ctx: Context, runtime: Runtime): void {
  const guard = (exec: ToolExecution): string | undefined => {
    let reason: string | undefined
    try {
      reason = reasonToDeny(exec, runtime)
      const effort = exec.agent && runtime.sessions.of(exec.agent).effort
      if (reason !== undefined) effort?.denied({ reason: { en: reason, zh: reason } })
      // A program is only the carrier of its calls, so starting one does not break a streak.
      else if (!isProgram(exec.name)) effort?.ran()
    } catch (error) {
      runtime.fault('tools.guard', error, exec.agent)
    }
    return reason === undefined ? undefined : denial(reason)
  }
  ctx.inject<{ tools: Tools }>(['tools'], ({ tools }) => void tools.guard(guard))
}
