// Why the filter ended a turn, as a program reads it. The host keeps only a failure's code and message, and the
// code is always RESPONSE_FILTERED, so the message ends in a tag such as `[script script=Thai codePoint=U+0E24]`.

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

/** All but plain ASCII is written as `%` and four hex digits, so that a value cannot hold a space or a bracket. */
const encode = (value: string): string =>
  value.replace(/[^\w+,./@-]/g, unit => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

const decode = (value: string): string =>
  value.replace(/%([\da-f]{4})/g, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))

/** The message of a failed turn: our name, `words`, and the tag. */
export function endingMessage(words: string, { code, facts }: Ending): string {
  const pairs = Object.entries(facts).map(([name, value]) => (value ? ` ${name}=${encode(value)}` : ''))
  return `${PLUGIN}: ${words} [${code}${pairs.join('')}]`
}

/** The tag of a failure of ours. Version 2.0.0 wrote none. */
export function endingOf(failure: { code?: string; message?: string } | undefined): Ending | undefined {
  if (failure?.code !== FILTERED || !failure.message?.startsWith(PLUGIN)) return undefined
  const [, code, pairs = ''] = / \[([a-z-]+)((?: \w+=[^\s[\]=]+)*)\]$/.exec(failure.message) ?? []
  const facts = Array.from(pairs.matchAll(/(\w+)=(\S+)/g), ([, name, value = '']) => [name, decode(value)])
  return code ? { code: code as EndingCode, facts: Object.fromEntries(facts) as EndingFacts } : undefined
}
