// Whether a stretch that repeats is a loop. Where it may yet be honest, the answer is to wait for more.
import type { Stretch } from './allowance.ts'
import { collapseIn } from './collapse.ts'
import {
  type ContentKind,
  counterOf,
  cycleOf,
  kindOf,
  NUMBER,
  phrasesOf,
  type RepeatPattern,
  type Repetition,
  sameRowsOf,
} from './repetition.ts'

export type LoopChannel = 'reasoning' | 'reply' | 'arguments'

/** A stretch is a loop once it reaches `length` characters and `times` rounds, each of at least `round` characters. */
type LoopLimit = readonly [length: number, times: number, round?: number]

type LoopLimits = Partial<Record<RepeatPattern, readonly LoopLimit[]>>

const COUNTING_LINES: readonly LoopLimit[] = [[16_000, 300]]

// oxfmt-ignore
const ANYWHERE = {
  code: { cycle: [[2000, 40], [2400, 12, 60], [7000, 5, 600]], counter: COUNTING_LINES },
  markup: { cycle: [[2000, 120], [10_000, 30], [16_000, 8]] },
  records: { cycle: [[14_000, 120], [10_000, 16, 250], [16_000, 6, 1000]] },
} as const

/** Limits for replies and reasoning. A pattern that is not listed is never a loop: rows with a counter are a table. */
// oxfmt-ignore
const SPOKEN: Record<ContentKind, LoopLimits> = {
  ...ANYWHERE,
  musing: { cycle: [[1200, 5], [3000, 3.5]], counter: [[1800, 8], [5000, 4]], shuffle: [[2000, 6]], drift: [[6000, 8]] },
  prose: { cycle: [[1500, 5], [4000, 3.5]], counter: [[7000, 120], [5000, 8, 200]], shuffle: [[3000, 10], [8000, 6]], drift: [[8000, 8]] },
  phrases: { cycle: [[1800, 8], [6000, 5]], counter: COUNTING_LINES, shuffle: [[12_000, 200]] },
  filler: { cycle: [[2000, 50]] },
}

/** Limits for a call's arguments, where fixtures and padding are everyday work. */
// oxfmt-ignore
const WRITTEN: Record<ContentKind, LoopLimits> = {
  ...ANYWHERE,
  musing: { cycle: [[2000, 10], [6000, 4.5]], counter: [[4000, 40]], shuffle: [[6000, 20]] },
  prose: { cycle: [[2000, 30], [4000, 10, 100], [8000, 5]], counter: COUNTING_LINES, shuffle: [[16_000, 60]], drift: [[20_000, 9]] },
  phrases: ANYWHERE.code,
  filler: { cycle: [[8000, 100]] },
}

/** Zeros and encoded bytes are data, in a reply as in a file. */
const DATA = /\d\W+\d|[\d+/=][A-Za-z]|AAAA|null|false|true|0000/
const DATA_LIMITS: LoopLimits = { cycle: [[16_000, 100]] }

/** Long runs of data have no use in reasoning, so they are cut sooner. */
const DATA_IN_REASONING: LoopLimits = {
  cycle: [
    [4000, 40],
    [10_000, 6],
  ],
}

/** How much white space is a loop, in whatever order it comes. */
const MAX_BLANK = { reasoning: 2000, reply: 2000, arguments: 4000 }

/** A text whose share of new phrases is at most this is saying nothing new. */
const NOTHING_NEW = 0.03

const SAMPLE = 800

/** The stretch of `length` characters that ends in `text`, if it has gone on for longer than its kind honestly does. */
function repetitionIn(text: string, length: number, channel: LoopChannel): Stretch | undefined {
  const sample = text.slice(-SAMPLE)
  const kind = kindOf(sample)
  if (text.slice(-MAX_BLANK[channel]).trim() === '')
    return length >= MAX_BLANK[channel] ? { sample, kind, length, times: length } : undefined
  const limits = limitsFor(text, kind, channel)
  let phrases: ReturnType<typeof phrasesOf> | undefined
  const measures: Record<RepeatPattern, () => Repetition | undefined> = {
    cycle: () => (limits === ANYWHERE.records || limits === DATA_IN_REASONING ? sameRowsOf(text) : cycleOf(text)),
    counter: () => counterOf(text),
    // Rows that differ only in their numbers are judged as a counter, or not at all.
    shuffle: () =>
      (phrases ??= phrasesOf(text)).novelty <= NOTHING_NEW && !isNumbered(text, kind, channel) ? phrases : undefined,
    drift: () => (isNumbered(text, kind, channel) ? undefined : (phrases ??= phrasesOf(text))),
  }
  for (const [pattern, bounds] of Object.entries(limits)) {
    const reached = bounds.filter(([least]) => length >= least)
    const repetition = reached.length > 0 ? measures[pattern as RepeatPattern]() : undefined
    if (!repetition) continue
    // What fills the window is taken to have gone on for the whole stretch.
    const scale = repetition.share > 0.95 ? length / text.length : 1
    const [span, times] = [repetition.share * text.length * scale, repetition.times * scale]
    if (reached.some(([least, often, round = 0]) => span >= least && times >= often && span >= round * times))
      return { sample, kind, times, length: span }
  }
  return undefined
}

function limitsFor(text: string, kind: ContentKind, channel: LoopChannel): LoopLimits {
  const isData = kind === 'filler' && DATA.test(text.slice(-SAMPLE))
  if (channel === 'reasoning' && (isData || kind === 'records')) return DATA_IN_REASONING
  if (isData) return DATA_LIMITS
  if (channel === 'arguments') return WRITTEN[kind]
  const limits = SPOKEN[kind === 'prose' && channel === 'reasoning' ? 'musing' : kind]
  return limits.shuffle && isCalculation(text) ? { cycle: limits.cycle, counter: COUNTING_LINES } : limits
}

/** A number that is stated as a result, or is the third in its sentence. A line number or a count of tries is neither. */
const RESULT =
  /(?:\b(?:is|are|gets?|gives?|have|has|makes?|equals?|becomes?|leaves?|total|sum)(?: now)?|[=+*×÷≈→]|[为是得余]|得到|等于|变成|剩下?) ?-?(\d+)|\d[^\d.。\n]{1,40}\d+[^\d.。\n]{1,40}(\d+)/g

/** Whether the text works through a calculation, in the same words but with new results at each step. */
function isCalculation(text: string): boolean {
  const results = Array.from(text.slice(-2500).matchAll(RESULT), ([, stated, third]) => stated ?? third)
  return new Set(results).size > 5
}

/** The loop or collapse that `text` ends in. `length` is that of the whole suspect stretch. */
export function loopIn(text: string, length: number, channel: LoopChannel): Stretch | undefined {
  const repetition = repetitionIn(text, length, channel)
  const collapse = repetition || channel === 'arguments' ? undefined : collapseIn(text)
  if (!collapse || (collapse === 'stalling' && isCalculation(text))) return repetition
  const sample = text.slice(-SAMPLE)
  // Scraps are honest if the model has read them once. Stalling is weighed like so many rounds of one sentence.
  return collapse === 'scraps'
    ? { sample, kind: 'scraps', times: 1, length }
    : { sample, kind: 'musing', times: length / 100, length }
}

/** Whether the numbers are the text's content. Musing over one line number after another does not count. */
function isNumbered(text: string, kind: ContentKind, channel: LoopChannel): boolean {
  const sample = text.slice(-SAMPLE)
  if (text.replace(/\D/g, '').length > text.length / 8) return true
  return new Set(sample.match(NUMBER)).size > 5 && (channel === 'arguments' || kind !== 'musing')
}

/** A reply that the token limit has ended cannot be waited for any longer, so fewer rounds of an exact cycle count. */
export function cycleAtLimit(reply: string): Stretch | undefined {
  const text = reply.slice(-16_000)
  const { share = 0, times = 0 } = sameRowsOf(text) ?? {}
  const [sample, length] = [text.slice(-SAMPLE), share * text.length]
  return length >= 300 && times >= 4 ? { sample, kind: kindOf(sample), times, length } : undefined
}
