// What a finished reply with no real call amounts to.
import { isEchoed } from './echo.ts'
import { type CallAttempt, type CallFinder, THOUGHT_END } from './finder.ts'
import { toolMeant } from './names.ts'
import { type ReadyCall, repairWritten } from './repair.ts'
import type { Tool } from './schema.ts'
import { closerAtEnd, unknownCallAtEnd } from './unknown.ts'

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

/** A request to be shown a call. Markup in the reply is then the answer, and must not run. */
const ASKS_TO_SEE = new RegExp(
  [
    `${CALL}.{0,40}(?:looks? like|什么样|长啥样)`,
    `\\b(?:show me (?:an?|one|some|the (?:raw|exact))|examples? of|(?:which|what) (?:tag|token))\\b.{0,40}${CALL}`,
    `\\bshow me\\b.{0,40}(?:${CALL} (?:format|markup|syntax)|(?:format|markup|syntax) .{0,20}${CALL})`,
    `(?:举例|演示|示范).{0,20}${CALL}`,
  ].join('|'),
  'i',
)

/** A request that also asks for work needs its calls to run, even if the work is on a tool-call parser. */
const ASKS_FOR_WORK = /\b(?:fix|debug|implement|refactor|patch|rewrite)\b|修复|修改|修好|实现|排查|重构/i
const FORBIDS_CALLS = /\b(?:do not|don't) (?:run|execute|call) any(?:thing| tool)|不要(?:运行|执行|调用)任何/i

function wantsOnlyText(request: string): boolean {
  const start = request.slice(0, 2000)
  return FORBIDS_CALLS.test(start) || (ASKS_TO_SEE.test(start) && !ASKS_FOR_WORK.test(start))
}

/** What the model has been told. */
export interface Heard {
  readonly request: string
  /** All that the user, the tools and the host have said. */
  all(): readonly string[]
}

const markupAt = (start: number, obstacle: Obstacle, isFailedCall: boolean, argument?: string): Reply => ({
  kind: 'markup',
  start,
  obstacle,
  isFailedCall,
  argument,
})

/** A reply that ends in no call that we can read may still end in a broken one, or in one of an unknown format. */
function readUnknown(finder: CallFinder, tools: readonly Tool[], heard: Heard): Reply | undefined {
  const { text, before } = finder
  const start = unknownCallAtEnd(text, before, tools)
  if (start === undefined) return undefined
  if (wantsOnlyText(heard.request)) return { kind: 'text' }
  const isCopy = isEchoed(text.slice(start), [], heard.all())
  return markupAt(start, isCopy ? 'echoed' : 'malformed', !isCopy)
}

/** Whether the reply holds an earlier call. To run only the last would be to run it on results that the model made up. */
function hasEarlierCall({ text, before }: CallFinder, last: CallAttempt, offered: readonly CallAttempt[]): boolean {
  const lead = text.slice(0, last.start)
  // Calls before the end of a thought are drafts, even where the server has removed the thought's opening tag.
  const thoughtEnd = [...lead.matchAll(new RegExp(THOUGHT_END, 'g'))].at(-1)?.index ?? -1
  const isMeant = ({ start, context }: CallAttempt): boolean => context === 'apart' && start > thoughtEnd
  return offered.some(other => other !== last && isMeant(other)) || closerAtEnd(lead, before) !== undefined
}

/**
 * Decides whether a reply ends in calls to run, in markup that cannot be run, or in plain text. With `takesReasoning`,
 * a call at the very end of the reasoning counts as a call. The finder may then have read a reasoning block.
 */
export function readReply(finder: CallFinder, tools: readonly Tool[], heard: Heard, takesReasoning = false): Reply {
  const isOffered = ({ calls }: CallAttempt): boolean => calls.some(call => toolMeant(call.name, tools))
  const { text } = finder
  // JSON, a Python call and a plain XML element are ordinary text too, unless they name one of the tools.
  const isOrdinary = ({ isBare, start }: CallAttempt): boolean =>
    isBare || /^<(?:invoke|function )/.test(text.slice(start, start + 10))
  const attempts = finder.attempts.filter(attempt => isOffered(attempt) || !isOrdinary(attempt))
  const last = attempts.at(-1)
  if (!last || (!last.isLast && last.calls.length === 0)) return readUnknown(finder, tools, heard) ?? { kind: 'text' }
  const { start, context, calls, isLast, isComplete } = last

  const meant = calls.map(call => ({ ...call, name: toolMeant(call.name, tools)?.name ?? call.name }))
  const spellings = [...calls, ...meant.filter((call, at) => call.name !== calls[at]?.name)]
  if (calls.length > 0 && isEchoed(text.slice(start), spellings, heard.all())) return markupAt(start, 'echoed', false)
  // The user has asked to be shown a call of some other tool.
  if (!isOffered(last) && calls.some(({ name }) => /\w[_A-Z]/.test(name) && heard.request.includes(name)))
    return { kind: 'text' }
  if (wantsOnlyText(heard.request)) return markupAt(start, 'mentioned', false)
  if (context === 'reasoning' && !(takesReasoning && isLast)) return markupAt(start, 'reasoning', isLast)
  if (!isLast)
    return readUnknown(finder, tools, heard) ?? markupAt(start, isComplete ? 'mentioned' : 'malformed', false)
  if (!isComplete || calls.length === 0) return markupAt(start, 'malformed', true)
  if (!takesReasoning && hasEarlierCall(finder, last, attempts.filter(isOffered)))
    return markupAt(start, 'mentioned', true)

  const ready: ReadyCall[] = []
  for (const call of calls.map(written => repairWritten(written, tools))) {
    if (!('problem' in call)) ready.push(call)
    else {
      const { problem, argument } = call
      return markupAt(start, problem === 'schema' || problem === 'not-offered' ? problem : 'malformed', true, argument)
    }
  }
  return { kind: 'calls', start, format: last.format?.name ?? '', calls: ready }
}
