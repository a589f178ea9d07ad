import { setImmediate as pause } from 'node:timers/promises'
import type { Denial } from '../../../core/session/retry-budget.ts'
import { isProgram } from '../../../core/session/tools.ts'
import { applies } from '../../../core/settings/applies.ts'
import { callOf } from '../content.ts'
import type { Context, ToolExecution } from '../dsh.ts'
import { fileReader } from '../files.ts'
import { denial, rejectionIn } from '../rejection.ts'
import type { Runtime } from '../runtime.ts'
import type { Services } from '../services.ts'
import { Pending } from '../stream/pending.ts'

/** Keeps rejected calls from running, and judges the calls of code-mode programs, which pass through no stream. */
export function mountToolGuard(ctx: Context, runtime: Runtime): void {
  const verdicts = new WeakMap<ToolExecution, Denial>()
  const counted = new WeakSet<ToolExecution>()

  async function judge(exec: ToolExecution): Promise<Denial | undefined> {
    const { agent, signal } = exec
    const session = agent && runtime.sessions.located(agent)
    const policy = runtime.policy(session?.workspace)
    const reporter = runtime.reporter(agent)
    if (!applies(policy.settings, reporter.origin)) return undefined
    const readFile = fileReader(ctx, session?.directory, signal)
    return runtime.engine.judgeProgramCall(callOf(exec), policy, { session, reporter, readFile, pause })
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
    const verdict = await runtime.attempt('tools/pre-execute', exec.agent, () => judge(exec))
    if (!verdict) return next()
    verdicts.set(exec, verdict)
    // Denied at once, so that nobody is asked to approve it.
    return { kind: 'deny', reason: refusalOf(exec) }
  }

  ctx.on('tools/pre-execute', beforeCall, { prepend: true })
  // Replacing a call's arguments does not stop a tool that needs none, or an MCP tool. A guard does.
  ctx.inject<Pick<Services, 'tools'>>(['tools'], ({ tools }) => void tools.guard(refusalOf))
}
