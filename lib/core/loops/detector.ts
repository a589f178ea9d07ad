// Watches a text for endless repetition or collapse, in constant memory. A cheap test runs on all of it, and the careful one
// of verdict.ts only on a stretch that has kept repeating.
import type { TextBuffer } from '../text/buffer.ts'
import { unitAt } from '../text/span.ts'
import type { Stretch } from './allowance.ts'
import { collapseIn, SCRAPS_LENGTH, STALLING_LENGTH } from './collapse.ts'
import { CHINESE_DIGITS } from './repetition.ts'

/** The most text that is looked back over, which bounds the length of a cycle at a few thousand characters. */
const WINDOW = 1 << 15

/** The cheap test is made at multiples of this, so a verdict does not depend on how the stream was cut. */
const STEP = 256

/** The careful test waits for a stretch this long, and then for each further eighth. */
const FIRST_LOOK = 1024
const MAX_BETWEEN_LOOKS = 4096

/** Collapse is looked for at multiples of this. */
const COLLAPSE_STEP = 4 * STEP

/** The share of a step that must have been seen before. Code repeats more than prose does, and varies less in a loop. */
const SEEN_IN_PROSE = 0.4
const SEEN_IN_CODE = 0.8

/** White space, in JSON too. */
const BLANK = /^[nrt]?(?:\s|\\[nrt])*\\?$/

const FENCE = /[\n ](?:```|~~~)/g

const [SYMBOL, DIGIT] = [1, 2]
let kinds: Uint8Array | undefined

function kindsOfUnits(): Uint8Array {
  const table = new Uint8Array(0x10000)
  for (const digit of `0123456789${CHINESE_DIGITS}`) table[digit.charCodeAt(0)] = DIGIT
  for (const symbol of '{}[]()<>=;|_') table[symbol.charCodeAt(0)] = SYMBOL
  return table
}

/** The table of the last detector that was closed. Clearing a table is much cheaper than allocating one. */
let spare: Uint16Array | undefined

function emptyTable(): Uint16Array {
  const table = spare?.fill(0) ?? new Uint16Array(1 << 15)
  spare = undefined
  return table
}

export class LoopDetector {
  /** The careful test. `text` is the end of a suspect stretch of `length` characters. */
  private readonly look: (text: string, length: number) => Stretch | undefined
  /** How much has been read. */
  private length = 0
  /** A fingerprint of each run of 16 characters, less digits, by its hash. */
  private seen: Uint16Array | undefined
  private hash = 0
  /** How long the text has been repeating. */
  private stretch = 0
  private nextLook = FIRST_LOOK
  /** Where the last code fence was seen, and whether it opened a block. */
  private fenceAt = 0
  private isInCode = false
  /** A call's arguments and other JSON are code throughout. */
  private isJson = false

  constructor(look: LoopDetector['look']) {
    this.look = look
  }

  /** There is nothing to do until the text is this long. While nothing repeats, steps are taken a few at a time. */
  get due(): number {
    return this.length + (this.stretch > 0 ? STEP : 3 * STEP)
  }

  /** Reads on in a text that has grown. */
  read(text: TextBuffer): Stretch | undefined {
    while (text.length >= this.due) {
      const batch = text.slice(this.length, this.due)
      for (let from = 0; from < batch.length; from += STEP) {
        const loop = this.step(text, batch, from) ?? this.collapse(text)
        if (loop) return loop
      }
    }
    return undefined
  }

  /** No more will be read. */
  close(): void {
    spare = this.seen ?? spare
    this.seen = undefined
  }

  private step(text: TextBuffer, batch: string, from: number): Stretch | undefined {
    this.length += STEP
    if (!this.repeats(batch, from)) {
      // One step of something new does not end a loop whose cycles vary.
      this.stretch = (this.stretch >> 1) & ~(STEP - 1)
      this.nextLook = Math.max(FIRST_LOOK, this.stretch)
      return undefined
    }
    this.stretch += STEP
    if (this.stretch < this.nextLook) return undefined
    this.nextLook = this.stretch + Math.min(this.stretch >> 3, MAX_BETWEEN_LOOKS)
    // The stretch began somewhere in the step before the first that repeated.
    const length = Math.min(this.stretch + STEP, this.length)
    return this.look(text.slice(this.length - Math.min(length, WINDOW), this.length), length)
  }

  private collapse(text: TextBuffer): Stretch | undefined {
    const { length } = this
    if (length % COLLAPSE_STEP !== 0) return undefined
    // Three characters of overlap find a fence that lies across two steps.
    const start = Math.max(0, length - COLLAPSE_STEP - 3)
    const added = (start === 0 ? '\n' : '') + text.slice(start, length)
    this.isJson ||= start === 0 && /^\s*\{\s*"/.test(added)
    if (this.isJson) return undefined
    for (const { index } of added.matchAll(FENCE)) {
      this.isInCode = !this.isInCode
      this.fenceAt = start + index
    }
    if (this.isInCode || length - this.fenceAt < SCRAPS_LENGTH) return undefined
    const prose = text.slice(Math.max(this.fenceAt + 4, length - STALLING_LENGTH), length)
    return collapseIn(prose) && this.look(prose, prose.length)
  }

  /** Whether most of the step that starts at `from` has been seen before. */
  private repeats(batch: string, from: number): boolean {
    const seen = (this.seen ??= emptyTable())
    const table = (kinds ??= kindsOfUnits())
    let { hash } = this
    let known = 0
    let symbols = 0
    for (let at = from; at < from + STEP; at++) {
      const unit = unitAt(batch, at)
      const kind = table[unit] as number
      symbols += kind & SYMBOL
      if (kind === DIGIT) {
        known++
        continue
      }
      hash = ((hash << 2) + unit) | 0
      const mixed = Math.imul(hash, 0x9e3779b1)
      const print = (mixed >>> 1) & 0xffff
      known += Number(seen[mixed >>> 17] === print)
      seen[mixed >>> 17] = print
    }
    this.hash = hash
    // Random white space counts as repetition, even if this exact run of it is new.
    if (BLANK.test(batch.slice(from + 2, from + STEP - 1))) return true
    return known >= STEP * (symbols > STEP / 32 ? SEEN_IN_CODE : SEEN_IN_PROSE)
  }
}
