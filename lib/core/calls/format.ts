// What a format of tool calls is, and the pieces of patterns that formats are written with.
import type { JsonObject } from '../text/json-value.ts'
import type { Reader, Parsing } from './reader.ts'

export interface WrittenCall {
  readonly name: string
  /** Absent until they are read, and if they cannot be understood. */
  args?: JsonObject
}

export interface CallFormat {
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
  read(reader: Reader, calls: WrittenCall[]): Parsing
}

/** The name of a tool, as a group. */
export const NAME = '([\\w.:-]{1,80})'

/** White space between tags. Patterns are bounded, since each sees only so much text. */
export const GAP = '\\s{0,32}'

/** The characters that gateways and models write for the bar in a special token. */
export const BAR_SPELLINGS = '|｜‖¦│∣！'

/** A pattern for the special token `<|name|>`, with ASCII or full-width bars, and `_` or `▁` in its name. */
export const token = (name: string): string => `< ?[|｜] ?${name.replaceAll('_', '[_▁]')} ?[|｜] ?>`
