import type { Message, Text } from '../messages/message.ts'
import type { Rule } from '../detect/rule.ts'
import type { Edit, Span } from '../text/span.ts'

/** A place in the text of one of the actions that were judged; `index` says which. */
export interface Spot extends Span {
  readonly index: number
}

/** One leak, as Track B found it. Its own span is that of its heaviest hit. */
export interface Finding extends Spot {
  readonly hits: readonly (Spot & { readonly rule: Rule })[]
  readonly rules: readonly Rule[]
  readonly score: number
  /** Too weak to act on: it is only logged. */
  readonly weak?: boolean
  /** The edits that take it out of its file, if exactly one repair is right. */
  readonly repair?: readonly Edit[]
  /** What else there is to know, such as what was lost. */
  readonly detail?: Text
}

/** A hit that did not count, and why. */
export interface Excuse extends Spot {
  readonly rule: Rule
  readonly why: Message
}

interface Evidence {
  readonly findings: readonly Finding[]
  /** Empty unless `explain` was asked for. */
  readonly excused: readonly Excuse[]
}

export type Verdict = Evidence &
  (
    | { readonly do: 'pass' }
    /** `log` lets it through, and `deny` keeps a call from running. */
    | { readonly do: 'log' | 'deny'; readonly reason: Message }
    /** `edits` has a list for each action. */
    | { readonly do: 'rewrite'; readonly reason: Message; readonly edits: readonly (readonly Edit[])[] }
    /** Track A: the response ends at this character. */
    | { readonly do: 'stop'; readonly stray: Spot }
  )
