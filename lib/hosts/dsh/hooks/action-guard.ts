// Puts each call to the guard before it runs, and records a change of settings that weakens the filter.
import type { CallReview } from '../../../core/actions/review/call.ts'
import { PLUGIN } from '../../../core/messages/endings.ts'
import { escapeUnsafe } from '../../../core/text/escape.ts'
import { maskSecrets } from '../../../core/text/secrets.ts'
import { askUser } from '../ask-user.ts'
import { callOf } from '../content.ts'
import type { Context, ToolExecution } from '../dsh.ts'
import { rejectionIn } from '../rejection.ts'
import type { Runtime } from '../runtime.ts'
import { isWatching, type SessionWatch } from '../watch.ts'

export function mountActionGuard(ctx: Context, runtime: Runtime, watch: SessionWatch): void {
  async function beforeCall(exec: ToolExecution, next: () => Promise<{ kind: string }>): Promise<object> {
    const decision = await next()
    let denial: CallReview['denial']
    try {
      if (decision.kind === 'deny' || !isWatching(runtime.settings()) || rejectionIn(exec.arguments) !== undefined) {
        return decision
      }
      if (exec.agent) runtime.sessions.located(exec.agent)
      const context = await watch.contextOf(exec.agent)
      const review = await runtime.engine.reviewCall(callOf(exec), context, {
        ask: question => askUser(ctx, exec, question, runtime.language()),
        allowHost: host => runtime.live.save({ allowedHosts: { add: [host] } }, {}),
      })
      denial = review.denial
      if ('fault' in review) throw review.fault
      watch.report(exec.agent, review.records)
      watch.queue(exec.agent, { notices: review.notices, records: [] })
      if (denial) context.session.budget.denied({ reason: denial.reason })
      if (denial?.isUnasked) runtime.print(`${PLUGIN}: ${escapeUnsafe(maskSecrets(denial.reason[runtime.language()]))}`)
    } catch (error) {
      runtime.fault('tools/pre-execute', error, exec.agent)
    }
    return denial ? { kind: 'deny', reason: denial.forModel } : decision
  }

  ctx.on('tools/pre-execute', beforeCall, { prepend: true })
  runtime.onSettingsChange((before, after, source) => {
    const record = runtime.engine.weakeningOf(before, after, source === 'file')
    if (record) runtime.reporter().scored(record)
  })
}
