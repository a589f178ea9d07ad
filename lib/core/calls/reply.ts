// What a finished reply with no real call amounts to.
import { isEchoed } from './echo.ts'
import type { Attempt, CallFinder } from './finder.ts'
import { toolMeant } from './names.ts'
import { type ReadyCall, repairWritten } from './repair.ts'
import type { Tool } from './schema.ts'

/** Why call markup is not run. */
export type Obstacle =
  | 'not-offered'
  | 'schema'
  | 'malformed'
  /** It stands in reasoning. */
  | 'reasoning'
  /** It was copied from what the user or a tool said. */
  | 'echoed'
  /** The user asked to be shown a call, or prose follows it. */
  | 'mentioned'

export type Reply =
  | {
      readonly kind: 'calls'
      readonly start: number
      readonly format: string
      readonly calls: readonly ReadyCall[]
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

const CALL = '(?:dsml|(?:tool|function|hermes|harmony).?calls?|工具调用|函数调用)'

/** A request to which call markup is the answer. Work on a parser of calls is none: it needs its calls to run. */
const ASKS_TO_SEE = new RegExp(
  [
    `${CALL}.{0,40}(?:looks? like|什么样|长啥样)`,
    `\\b(?:show me|example of|(?:which|what) (?:tag|token))\\b.{0,40}${CALL}`,
    `(?:举例|演示|示范).{0,20}${CALL}`,
    `\\b(?:do not|don't) (?:run|execute|call) any(?:thing| tool)|不要(?:运行|执行|调用)任何`,
  ].join('|'),
  'i',
)

const ENDS_IN_CLOSER = /(?:<\/[^<>\n]{1,40}>|[|｜]>)\s*$/

/** What the model has been told. */
export interface Heard {
  readonly request: string
  /** All that the user, the tools and the host have said. */
  all(): readonly string[]
}

export function readReply(finder: CallFinder, tools: readonly Tool[], heard: Heard): Reply {
  const isOffered = ({ calls }: Attempt): boolean => calls.some(call => toolMeant(call.name, tools))
  const { text } = finder
  // JSON, a Python call and an `invoke` element are ordinary text too, unless they name one of the tools.
  const isOrdinary = ({ isBare, start }: Attempt): boolean => isBare || text.startsWith('<invoke', start)
  const attempts = finder.attempts.filter(attempt => isOffered(attempt) || !isOrdinary(attempt))
  const last = attempts.at(-1)
  if (!last) return { kind: 'text' }
  const { start, context, calls, isLast, isComplete } = last
  const markup = (obstacle: Obstacle, isFailedCall: boolean, argument?: string): Reply => ({
    kind: 'markup',
    start,
    obstacle,
    isFailedCall,
    argument,
  })

  if (calls.length > 0 && isEchoed(text.slice(start), calls, heard.all())) return markup('echoed', false)
  // The user has asked to be shown a call of some other tool.
  if (!isOffered(last) && calls.some(({ name }) => /\w[_A-Z]/.test(name) && heard.request.includes(name)))
    return { kind: 'text' }
  if (ASKS_TO_SEE.test(heard.request.slice(0, 2000))) return markup('mentioned', false)
  if (context === 'reasoning') return markup('reasoning', isLast)
  if (!isLast && calls.length === 0) return { kind: 'text' }
  if (!isLast)
    return isComplete
      ? markup('mentioned', false)
      : markup('malformed', isOffered(last) && ENDS_IN_CLOSER.test(text.slice(-80)))
  if (!isComplete) return markup('malformed', true)
  // To run the last call without an earlier one would be to run it on results that the model made up.
  if (attempts.some(other => other !== last && other.context === 'apart' && isOffered(other)))
    return markup('mentioned', true)
  const ready = []
  for (const fitted of calls.map(call => repairWritten(call, tools))) {
    if ('problem' in fitted) {
      const { problem, argument } = fitted
      return markup(problem === 'schema' || problem === 'not-offered' ? problem : 'malformed', true, argument)
    }
    ready.push(fitted)
  }
  return ready.length > 0
    ? { kind: 'calls', start, format: last.format?.name ?? '', calls: ready }
    : markup('malformed', true)
}
