// Whether a stretch that repeats is a loop. Where it may yet be honest, the answer is to wait for more.
import { type Kind, kindOf } from './kind.ts'
import { counterOf, cycleOf, phrasesOf, sameRowsOf, type Repetition, type Shape } from './shape.ts'

export type Channel = 'reasoning' | 'reply' | 'arguments'

/** It is a loop once it is this long and has come this many times, if each round is at least that long. */
type Limit = readonly [length: number, times: number, round?: number]

type Limits = Partial<Record<Shape, readonly Limit[]>>

const COUNTING_LINES: readonly Limit[] = [[16_000, 300]]

// oxfmt-ignore
const ANYWHERE = {
  code: { cycle: [[2000, 40], [2400, 12, 60], [7000, 5, 600]], counter: COUNTING_LINES },
  markup: { cycle: [[2000, 120], [10_000, 30], [16_000, 8]] },
  records: { cycle: [[14_000, 120], [10_000, 16, 250], [16_000, 6, 1000]] },
} as const

/** What a model says. A shape that is not listed is never a loop: rows that count are a table. */
// oxfmt-ignore
const SPOKEN: Record<Kind, Limits> = {
  ...ANYWHERE,
  musing: { cycle: [[1200, 5], [3000, 3.5]], counter: [[1800, 8], [5000, 4]], shuffle: [[2000, 6]], drift: [[6000, 8]] },
  prose: { cycle: [[1500, 5], [4000, 3.5]], counter: [[7000, 120], [5000, 8, 200]], shuffle: [[3000, 10], [8000, 6]], drift: [[12_000, 16]] },
  phrases: { cycle: [[1800, 8], [6000, 5]], counter: COUNTING_LINES, shuffle: [[12_000, 200]] },
  filler: { cycle: [[2000, 50]] },
}

/** What it writes to a file or gives to a tool, where fixtures and padding are everyday work. */
// oxfmt-ignore
const WRITTEN: Record<Kind, Limits> = {
  ...ANYWHERE,
  musing: { cycle: [[2000, 10], [6000, 4.5]], counter: [[4000, 40]], shuffle: [[6000, 20]] },
  prose: { cycle: [[2000, 30], [4000, 10, 100], [8000, 5]], counter: COUNTING_LINES, shuffle: [[16_000, 60]] },
  phrases: ANYWHERE.code,
  filler: { cycle: [[16_000, 100]] },
}

const BLANK_IN_A_FILE: Limits = { cycle: [[4000, 100]] }

/** The share of new phrases up to which a text has nothing more to say. */
const NOTHING_NEW = 0.03

const SAMPLE = 800

export interface Loop {
  /** The end of the text. */
  readonly sample: string
  /** About how often it has come. */
  readonly times: number
}

/** `text` is the end of a stretch of `length` characters. `allowance` says how many times it may honestly come. */
export function loopIn(
  text: string,
  length: number,
  channel: Channel,
  allowance: (sample: string) => number,
): Loop | undefined {
  const sample = text.slice(-SAMPLE)
  const limits = limitsFor(sample, channel)
  let phrases: ReturnType<typeof phrasesOf> | undefined
  const measures: Record<Shape, () => Repetition | undefined> = {
    cycle: () => (limits === ANYWHERE.records ? sameRowsOf(text) : cycleOf(text)),
    counter: () => counterOf(text),
    // Rows that differ only in their numbers are judged as a counter, or not at all.
    shuffle: () =>
      (phrases ??= phrasesOf(text)).novelty <= NOTHING_NEW && !isNumbered(text, channel) ? phrases : undefined,
    drift: () => (isNumbered(text, channel) ? undefined : (phrases ??= phrasesOf(text))),
  }
  for (const [shape, bounds] of Object.entries(limits)) {
    const reached = bounds.filter(([least]) => length >= least)
    const repetition = reached.length > 0 ? measures[shape as Shape]() : undefined
    if (!repetition) continue
    // What fills the window is taken to have gone on for the whole stretch.
    const scale = repetition.share > 0.95 ? length / text.length : 1
    const [span, times] = [repetition.share * text.length * scale, repetition.times * scale]
    if (reached.some(([least, often, round = 0]) => span >= least && times >= often && span >= round * times))
      return times > allowance(sample) ? { sample, times } : undefined
  }
  return undefined
}

function limitsFor(sample: string, channel: Channel): Limits {
  const kind = kindOf(sample)
  if (sample.trim() === '' && channel === 'arguments') return BLANK_IN_A_FILE
  // Zeros and encoded bytes are data wherever they stand.
  if (channel === 'arguments' || (kind === 'filler' && /\d\W+\d|[\d+/=][a-z]|AAAA|null|false|true/i.test(sample)))
    return WRITTEN[kind]
  return SPOKEN[kind === 'prose' && channel === 'reasoning' ? 'musing' : kind]
}

/** Whether its numbers are what the text has to say. A model that muses over one line after another says nothing. */
function isNumbered(text: string, channel: Channel): boolean {
  const sample = text.slice(-SAMPLE)
  if (text.replace(/\D/g, '').length > text.length / 8) return true
  return new Set(sample.match(/\d+/g)).size > 3 && (channel === 'arguments' || kindOf(sample) !== 'musing')
}
