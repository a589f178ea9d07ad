import { FILTERED } from '../../core/messages/endings.ts'
import type { Agent, Context, RequestError } from '../dsh/dsh.ts'

/** Asks `maxResamples` times for a response that Track A blocked, and keeps the host's policy from asking more often. */
export function mountResamples(ctx: Pick<Context, 'on'>, maxResamples: number): void {
  const resampled = new WeakMap<Agent, { step: string; count: number }>()
  async function onError({ agent, turn, step, failure }: RequestError, next: () => unknown): Promise<unknown> {
    if (failure.code !== FILTERED) return next()
    const earlier = resampled.get(agent)
    const count = earlier?.step === `${turn}.${step}` ? earlier.count : 0
    resampled.set(agent, { step: `${turn}.${step}`, count: count + 1 })
    return count < maxResamples ? { kind: 'retry' } : undefined
  }
  ctx.on('agent/request-error', onError, { prepend: true })
}
