import { endingOf, FILTERED } from '../../core/messages/endings.ts'
import type { Agent, Context } from './dsh.ts'

export interface RequestError {
  readonly agent: Agent
  readonly turn: number
  readonly step: number
  readonly failure: { readonly code: string; readonly message: string }
  readonly signal?: AbortSignal
}

/**
 * Keeps the host's retry policy from asking for a filtered response without end. One that Track A blocked is asked
 * for `maxResamples` times, and any other if `retriesOther` says so.
 */
export function mountResamples(
  ctx: Pick<Context, 'on'>,
  maxResamples: () => number,
  retriesOther?: (error: RequestError) => boolean,
): void {
  const resampled = new WeakMap<Agent, { step: string; count: number }>()
  const decide = (error: RequestError): { kind: 'retry' } | undefined => {
    const { agent, turn, step, failure } = error
    if (endingOf(failure)?.code !== 'script') return retriesOther?.(error) ? { kind: 'retry' } : undefined
    const earlier = resampled.get(agent)
    const count = earlier?.step === `${turn}.${step}` ? earlier.count : 0
    if (count >= maxResamples()) return undefined
    resampled.set(agent, { step: `${turn}.${step}`, count: count + 1 })
    return { kind: 'retry' }
  }
  ctx.on(
    'agent/request-error',
    async (error: RequestError, next: () => unknown) => (error.failure.code === FILTERED ? decide(error) : next()),
    // Outside the host's own retry listener, or that one answers first.
    { prepend: true },
  )
}
