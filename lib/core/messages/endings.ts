// Why the filter ended a turn, as a program reads it.

export const FILTERED = 'RESPONSE_FILTERED'

export const PLUGIN = 'llm-injection-filter'

/** What the model is told to do after a call of its was rejected. */
export const SEND_IT_CLEAN =
  'Send the call again, with no such text in it and nothing left out. If the text is meant to be there, tell the user instead.'

export type EndingCode =
  /** Track A. */
  | 'script'
  /** Too many calls were rejected, in a row or in the turn. */
  | 'rejections'
  /** The same call kept failing. */
  | 'repeated-call'
  // Each of the others is what the turn's last retry was spent on.
  /** A response that repeats itself. */
  | 'loop'
  /** A call written as text that could not be recovered. */
  | 'call-as-text'
  /** A call that could not be repaired. */
  | 'damaged-call'
  /** A reply of only reasoning or white space. */
  | 'no-reply'
  /** A call whose arguments ended early. */
  | 'cut-off'
  /** A reply that the token limit cut off. */
  | 'token-limit'
  /** These two are only ever the reason for a retry. */
  | 'broken-stream'
  | 'announcement'

export interface Ending {
  readonly code: EndingCode
  /** What a card needs to offer a way out. `rules` is a list with commas. */
  readonly facts: Partial<Record<'script' | 'codePoint' | 'rules' | 'file', string>>
}
