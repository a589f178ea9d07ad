import { endingOf, FILTERED } from '../messages/endings.ts'
import type { Agent, Context } from './dsh.ts'

interface RequestError {
  readonly agent: Agent
  readonly turn: number
  readonly step: number
  readonly failure: { readonly code: string; readonly message: string }
}

/** Keeps the host's retry policy from asking for a blocked response without end, and asks `maxResamples` times. */
export function mountResamples(ctx: Pick<Context, 'on'>, maxResamples: () => number): void {
  const resampled = new WeakMap<Agent, { step: string; count: number }>()
  const decide = ({ agent, turn, step, failure }: RequestError): { kind: 'retry' } | undefined => {
    const earlier = resampled.get(agent)
    const count = earlier?.step === `${turn}.${step}` ? earlier.count : 0
    if (count >= maxResamples() || endingOf(failure)?.code !== 'script') return undefined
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
