// Why the filter ended a turn, as a program reads it.

export const FILTERED = 'RESPONSE_FILTERED'

export const PLUGIN = 'llm-injection-filter'

export type EndingCode =
  /** Track A. */
  | 'script'
  /** Too many calls were rejected, in a row or in the turn. */
  | 'rejections'
  /** The tries were spent on a response that repeats itself, ... */
  | 'loop'
  /** ... on a call written as text that could not be recovered, ... */
  | 'call-as-text'
  /** ... on a reply of only reasoning or white space, ... */
  | 'no-reply'
  /** ... or on a call that the token limit cut off. */
  | 'cut-off'

/** What a card needs to offer a way out. `rules` is a list with commas. */
export type EndingFacts = Partial<Record<'script' | 'codePoint' | 'rules' | 'file', string>>

export interface Ending {
  readonly code: EndingCode
  readonly facts: EndingFacts
}
