import { noteFor } from '../compat/messages.ts'
import type { Context } from '../dsh.ts'
import { mountResamples, type RequestError } from '../resamples.ts'
import type { Runtime } from '../runtime.ts'

/** Asks again for a response that the filter ended, as often as the settings allow, whatever the host's policy is. */
export function mountRetry(ctx: Context, runtime: Runtime): void {
  /** The note is put in the log at once: one that is sent to the agent comes a step too late. */
  function retriesWithNote({ agent, signal }: RequestError): boolean {
    try {
      const note = runtime.sessions.of(agent).budget.takeRetry()
      if (!note || signal?.aborted) return false
      agent.session.append?.('user/message', noteFor(agent, note.text, note.summary), { surfaceOp: 'append' })
      return true
    } catch (error) {
      runtime.fault('agent/request-error', error, agent)
      return false
    }
  }
  mountResamples(ctx, () => runtime.settings().maxResamples, retriesWithNote)
}
