// Measures how a text repeats, and what kind of text it is: tables and padding honestly repeat far more than prose.

export const CHINESE_DIGITS = '零一二三四五六七八九十百千'

export const NUMBER = new RegExp(`[\\d${CHINESE_DIGITS}]+`, 'g')

const withoutNumbers = (text: string): string => text.replace(NUMBER, '0')

export type RepeatPattern =
  /** The same text over and over. */
  | 'cycle'
  /** The same, but for numbers that count. */
  | 'counter'
  /** The same few phrases, in any order and with any numbers, and nothing new any more. */
  | 'shuffle'
  /** Nearly the same text, with a new word now and then. */
  | 'drift'

export interface Repetition {
  /** How much of the text's end repeats, as a share of it. */
  readonly share: number
  /** How many times the repeated part occurs. */
  readonly times: number
}

/** The longest end of `text` that is three or more rounds of one period, by the prefix function of its reverse. */
export function cycleOf(text: string): Repetition | undefined {
  const last = text.length - 1
  const border = new Int32Array(text.length)
  let [length, period] = [0, 1]
  for (let at = 1, matched = 0; at <= last; at++) {
    const unit = text.charCodeAt(last - at)
    while (matched > 0 && unit !== text.charCodeAt(last - matched)) matched = border[matched - 1] as number
    if (unit === text.charCodeAt(last - matched)) matched++
    border[at] = matched
    if (at + 1 >= 3 * (at + 1 - matched)) [length, period] = [at + 1, at + 1 - matched]
  }
  return length > 0 ? { share: length / text.length, times: length / period } : undefined
}

/** A cycle of identical rows. Rows whose numbers merely wrap round, as a clock's seconds do, do not count. */
export function sameRowsOf(text: string): Repetition | undefined {
  const cycle = cycleOf(text)
  return cycle && (cycleOf(withoutNumbers(text))?.times ?? 0) < 4 * cycle.times ? cycle : undefined
}

/** The most numbers in one round of a counter. */
const MAX_NUMBERS = 12

/** Whether each number rises by a steady step from one round to the next. Counters do, and measurements do not. */
function counts(numbers: readonly number[]): boolean {
  for (let round = 1; round <= MAX_NUMBERS && 4 * round <= numbers.length; round++) {
    const step = (at: number): number => (numbers[at] ?? 0) - (numbers[at - round] ?? 0)
    let steady = 0
    for (let at = 2 * round; at < numbers.length; at++) steady += Number(step(at) === step(at - round))
    if (steady >= 0.9 * (numbers.length - 2 * round)) return true
  }
  return false
}

export function counterOf(text: string): Repetition | undefined {
  const cycle = cycleOf(withoutNumbers(text))
  const numbers = text.slice(-Math.floor(text.length * (cycle?.share ?? 0)), -8).match(/\d+/g) ?? []
  return cycle && counts(numbers.slice(-120).map(Number)) ? cycle : undefined
}

/** A word, or a character of a script that has no spaces. Numbers all count as one word. */
const TOKEN = /[a-z\u00c0-\u052f]+|\d+|\S/gi
const PHRASE = 4

/** How often the text's phrases come, and what share of those in its second half are new. */
export function phrasesOf(text: string): Repetition & { readonly novelty: number } {
  const tokens = withoutNumbers(text).toLowerCase().match(TOKEN) ?? []
  const phrases = new Set<string>()
  let inFirstHalf = 0
  for (let at = PHRASE; at <= tokens.length; at++) {
    phrases.add(tokens.slice(at - PHRASE, at).join(' '))
    if (at <= tokens.length / 2) inFirstHalf = phrases.size
  }
  const novelty = (phrases.size - inFirstHalf) / (tokens.length / 2)
  return { share: 1, times: tokens.length / Math.max(1, phrases.size), novelty }
}

export type ContentKind =
  /** Sentences in which the model talks to itself. */
  | 'musing'
  | 'prose'
  /** Words that make no sentences: labels, keys, lines of progress. */
  | 'phrases'
  | 'code'
  /** HTML and the like, where a mock-up has the same element many times. */
  | 'markup'
  /** Rows of a table, a log or a data file, and sample text. */
  | 'records'
  /** Few words or none: padding, numbers, Base64. */
  | 'filler'

const WORD = /[a-z]{3,}|[^\0-\x7f]/gi
const LITERAL = /^(?:null|true|false|none|nan|nil|undefined|nbsp|x?[a-f]+|(.)\1+)$/i
const LOG =
  /\d\d:\d\d|\d ?%$|\d{4}-\d\d-\d\d|\b(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|PASS|FAIL)\b|^\s*(?:ok \d|at \S+|File "|[✓✔✗] )/
const ROW =
  /\|.*\||^[^\t]+\t.|^[^,。]{1,40}(?:,(?! )[^,。]{0,40})+(?<!,)$|^\s*[[{(].*[\]})][,;]?$|^\s*"[^"]*": |^INSERT /
const SAMPLE_TEXT = /lorem ipsum|dolor sit amet/i
const MUSING =
  /\bI(?: [a-z]|'[a-z])|\b(?:[Ll]et me|[Ll]et's|[Ww]ait|[Hh]mm|again|[Aa]ctually|Okay)\b|我|等等|再|重新|不对|嗯/

const count = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length

/** A long line of sentences is no row, though it may hold a time or a bar. */
const isParagraph = (line: string): boolean => line.length > 300 && /[a-z]\. [A-Z]|。/.test(line)

/** `text` is a few hundred characters of the stretch that repeats. */
export function kindOf(text: string): ContentKind {
  const hasWords = text
    .replace(/^[a-z]{1,9}|[a-z]{1,9}$/gi, '')
    .match(WORD)
    ?.some(word => /\p{L}/u.test(word) && !LITERAL.test(word))
  if (!hasWords || /^[\w+/=]{60,}$/.test(text.replaceAll('\n', '')) || /[\w+/=]{300}/.test(text)) return 'filler'
  if (count(text, /\d/g) > count(text, /\S/g) / 3) return 'filler'
  // The first and last lines are cut off.
  const lines = text.split('\n')
  const whole = (lines.length > 2 ? lines.slice(1, -1) : lines).filter(line => /[^\s{}[\],]/.test(line))
  const rows = whole.filter(line => !isParagraph(line) && (LOG.test(line) || ROW.test(line))).length
  if (2 * rows >= whole.length || SAMPLE_TEXT.test(text)) return 'records'
  if (count(text, /<\/?\w+/g) > text.length / 20) return 'markup'
  if (count(text, /[{}[\]()<>=;_/\\$"]/g) > text.length / 20) return 'code'
  if (MUSING.test(text)) return 'musing'
  return /\p{L}(?:[.!?](?:\s|$)|[。！？؟।])/u.test(text) || text.length > 60 * whole.length ? 'prose' : 'phrases'
}
