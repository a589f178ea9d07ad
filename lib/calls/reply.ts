// What a finished reply with no real call amounts to.
import { isEchoed } from './echo.ts'
import type { Attempt, CallFinder } from './finder.ts'
import { fit, type Tool, toolOf } from './fit.ts'

/** Why call markup is not run. */
export type Obstacle =
  | 'not-offered'
  | 'schema'
  | 'malformed'
  /** It stands in reasoning. */
  | 'reasoning'
  /** It was copied from what the user or a tool said. */
  | 'echoed'
  /** It reads as a mention, or prose follows it. */
  | 'mentioned'

export type Reply =
  | {
      readonly kind: 'calls'
      readonly start: number
      readonly dialect: string
      readonly calls: readonly { name: string; arguments: string }[]
    }
  /** `isFailedCall`: the model surely meant it to run. Otherwise it may be an honest quotation. */
  | {
      readonly kind: 'markup'
      readonly start: number
      readonly obstacle: Obstacle
      readonly isFailedCall: boolean
      readonly argument?: string
    }
  | { readonly kind: 'text' }

const ENDS_IN_CLOSER = /(?:<\/[^<>\n]{1,40}>|[|｜]>)\s*$/

/** `sources` gives what the user, the tools and the host have said. */
export function readReply(finder: CallFinder, tools: readonly Tool[], sources: () => readonly string[]): Reply {
  const isOffered = ({ calls }: Attempt): boolean => calls.some(call => toolOf(call, tools))
  const attempts = finder.attempts.filter(attempt => !attempt.isBare || isOffered(attempt))
  const last = attempts.at(-1)
  if (!last) return { kind: 'text' }
  const { text } = finder
  const { start, standing, calls, isLast, isComplete } = last
  const markup = (obstacle: Obstacle, isFailedCall: boolean, argument?: string): Reply => ({
    kind: 'markup',
    start,
    obstacle,
    isFailedCall,
    argument,
  })

  if (isEchoed(text.slice(start), calls, calls.length > 0 ? sources() : [])) return markup('echoed', false)
  if (standing === 'mentioned') return markup('mentioned', false)
  if (standing === 'reasoning') return markup('reasoning', isLast)
  if (!isLast)
    return isComplete
      ? markup('mentioned', false)
      : markup('malformed', isOffered(last) && ENDS_IN_CLOSER.test(text.slice(-80)))
  if (!isComplete) return markup('malformed', true)
  // To run the last call without an earlier one would be to run it on results that the model made up.
  if (attempts.some(other => other !== last && other.standing === 'apart' && isOffered(other)))
    return markup('mentioned', true)
  const ready = []
  for (const fitted of calls.map(call => fit(call, tools))) {
    if ('fault' in fitted) return markup(fitted.fault, true, 'argument' in fitted ? fitted.argument : undefined)
    ready.push(fitted)
  }
  return ready.length > 0
    ? { kind: 'calls', start, dialect: last.dialect?.name ?? '', calls: ready }
    : markup('malformed', true)
}
