// Whether a stretch that repeats is a loop. Where it may yet be honest, the answer is to wait for more.
import { type Kind, kindOf } from './kind.ts'
import { counterOf, cycleOf, phrasesOf, type Repetition, type Shape } from './shape.ts'

export type Channel = 'reasoning' | 'reply' | 'arguments'

/** It is a loop once it is this long and has come this many times. */
type Limit = readonly [length: number, times: number]

type Limits = Partial<Record<Shape, readonly Limit[]>>

const CODE: Limits = {
  cycle: [
    [2200, 50],
    [9000, 24],
    [24_000, 6],
  ],
  counter: [[16_000, 300]],
}
const RECORDS: Limits = { cycle: [[14_000, 120]] }

/** What a model says. A shape that is not listed is never a loop: rows that count are a table. */
const SPOKEN: Record<Kind, Limits> = {
  musing: {
    cycle: [
      [1200, 6],
      [4000, 3.5],
    ],
    counter: [
      [1800, 10],
      [6000, 4],
    ],
    shuffle: [[2000, 6]],
    drift: [[6000, 8]],
  },
  prose: {
    cycle: [
      [1500, 10],
      [4000, 4.5],
    ],
    counter: [
      [7000, 120],
      [12_000, 12],
    ],
    shuffle: [[4000, 12]],
    drift: [[12_000, 16]],
  },
  phrases: {
    cycle: [
      [1800, 30],
      [6000, 8],
    ],
    counter: CODE.counter,
    shuffle: [[12_000, 200]],
  },
  code: CODE,
  records: RECORDS,
  filler: { cycle: [[2400, 50]] },
}

/** What it writes to a file or gives to a tool, where fixtures and padding are everyday work. */
const WRITTEN: Record<Kind, Limits> = {
  musing: {
    cycle: [
      [2000, 16],
      [8000, 5],
    ],
    counter: [[4000, 40]],
    shuffle: [[6000, 20]],
  },
  prose: {
    cycle: [
      [2200, 40],
      [8000, 12],
      [16_000, 5],
    ],
    counter: [[16_000, 300]],
    shuffle: [[16_000, 60]],
  },
  phrases: CODE,
  code: CODE,
  records: RECORDS,
  filler: { cycle: [[16_000, 100]] },
}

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
    cycle: () => cycleOf(text),
    counter: () => counterOf(text),
    // Rows that differ only in their numbers are judged as a counter, or not at all.
    shuffle: () =>
      (phrases ??= phrasesOf(text)).novelty <= NOTHING_NEW && !isNumbered(sample, channel) ? phrases : undefined,
    drift: () => (isNumbered(sample, channel) ? undefined : (phrases ??= phrasesOf(text))),
  }
  for (const [shape, bounds] of Object.entries(limits)) {
    const reached = bounds.filter(([least]) => length >= least)
    const repetition = reached.length > 0 ? measures[shape as Shape]() : undefined
    if (!repetition) continue
    // What fills the window is taken to have gone on for the whole stretch.
    const scale = repetition.share > 0.95 ? length / text.length : 1
    const [span, times] = [repetition.share * text.length * scale, repetition.times * scale]
    if (reached.some(([least, often]) => span >= least && times >= often))
      return times > allowance(sample) ? { sample, times } : undefined
  }
  return undefined
}

function limitsFor(sample: string, channel: Channel): Limits {
  const kind = kindOf(sample)
  // Zeros and encoded bytes are data wherever they stand.
  if (channel === 'arguments' || (kind === 'filler' && /\d\W+\d|[\d+/=][a-z]|AAAA|null|false|true/i.test(sample)))
    return WRITTEN[kind]
  return SPOKEN[kind === 'prose' && channel === 'reasoning' ? 'musing' : kind]
}

function isNumbered(sample: string, channel: Channel): boolean {
  return new Set(sample.match(/\d+/g)).size > 3 && !(channel !== 'arguments' && kindOf(sample) === 'musing')
}
