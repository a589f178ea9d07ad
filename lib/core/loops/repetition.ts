// Measures how a text repeats.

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
