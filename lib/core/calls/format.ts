// What a format of tool calls is, and the pieces that several formats share.
import { Malformed, type Reader, type Reading } from './reader.ts'
import { parseLenient } from './syntax.ts'
import { type Arguments, isObject } from './values.ts'

export interface WrittenCall {
  readonly name: string
  /** Absent until they are read, and if they cannot be understood. */
  args?: Arguments
}

export interface Format {
  readonly name: string
  /** Its tokens and tags as the maker's template spells them. A tag that takes a name is given up to that name. */
  readonly markers: {
    /** Those that a call can begin with. Text is held back from one of these on. */
    readonly opening: readonly string[]
    readonly other: readonly string[]
  }
  /** A call of `read` whose `file_path` is `a.md`. Every format is tested with its example. */
  readonly example: string
  /** A pattern for the start of its calls, long enough to tell it from the others: the longest match wins. */
  readonly opens: string
  /** A pattern for the start of a call that has no markup. Such a call counts only if it is the whole reply. */
  readonly opensReply?: string
  /** Reads one envelope, or one call if there is none. Each call is added as soon as its name is known. */
  read(reader: Reader, calls: WrittenCall[]): Reading
}

/** The name of a tool, as a group. */
export const NAME = '([\\w.:-]{1,80})'

/** White space between tags. Patterns are bounded, since each sees only so much text. */
export const GAP = '\\s{0,32}'

/** The characters that gateways and models write for the bar in a special token. */
export const BAR_SPELLINGS = '|｜‖¦│∣！'

/** A pattern for the special token `<|name|>`, with ASCII or full-width bars, and `_` or `▁` in its name. */
export const token = (name: string): string => `< ?[|｜] ?${name.replaceAll('_', '[_▁]')} ?[|｜] ?>`

export function begin(calls: WrittenCall[], name: string): WrittenCall {
  const call = { name }
  calls.push(call)
  return call
}

/** Arguments given as JSON, which some models encode twice. */
export function argumentsFrom(json: unknown): Arguments | undefined {
  const value = typeof json === 'string' ? parseLenient(json) : json
  return isObject(value) ? value : undefined
}

/** Reads calls given as `{"name": ..., "arguments": ...}`, alone or in a list. */
export function* readJsonCalls(reader: Reader, calls: WrittenCall[]): Reading {
  const head = yield* reader.peek(`[[\\s]*\\{\\s*["']name["']\\s*:\\s*["']${NAME}`)
  begin(calls, head?.[1] ?? '')
  const json = yield* reader.json()
  if (json === undefined) return
  calls.pop()
  for (const item of [json].flat()) {
    const {
      name,
      arguments: given,
      parameters,
    } = Object(isObject(item) && isObject(item.function) ? item.function : item) as Arguments
    if (typeof name !== 'string') throw new Malformed()
    begin(calls, name).args = argumentsFrom(given ?? parameters ?? {})
  }
}

/**
 * Reads the calls that `one` reads, as long as `next` comes, inside an envelope. Servers often swallow the envelope's
 * opener, so it may be missing. One that was opened must be closed, or more calls may have been lost.
 */
export function* enveloped(
  reader: Reader,
  { open, next, close }: Record<'open' | 'next' | 'close', string>,
  one: () => Reading,
): Reading {
  const isOpen = yield* reader.take(open)
  do yield* one()
  while (yield* reader.peek(next))
  if (!(yield* reader.take(close)) && isOpen) throw new Malformed()
}
