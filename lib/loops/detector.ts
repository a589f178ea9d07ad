// Watches a text for repetition without end, in constant memory. A cheap test runs on all of it, and the careful one
// of verdict.ts only on a stretch that has kept repeating.
import { unitAt } from '../text/span.ts'

/** The most text that is looked back over, which bounds the length of a cycle at a few thousand characters. */
const WINDOW = 1 << 15

/** The cheap test is made at multiples of this, so a verdict does not depend on how the stream was cut. */
const STEP = 256

/** The careful test waits for a stretch this long, and then for each further eighth. */
const FIRST_LOOK = 1024
const MAX_BETWEEN_LOOKS = 4096

/** The share of a step that must have been seen before. Code repeats more than prose does, and varies less in a loop. */
const SEEN_IN_PROSE = 0.4
const SEEN_IN_CODE = 0.8

const SYMBOLS = new Uint8Array(128)
for (const symbol of '{}[]()<>=;|_') SYMBOLS[symbol.charCodeAt(0)] = 1

/** Gives something if `text`, the end of a stretch of `length` characters that repeats, is a loop. */
export type Look<Loop> = (text: string, length: number) => Loop | undefined

export class LoopDetector<Loop> {
  /** How much has been read. */
  length = 0
  private readonly look: Look<Loop>
  /** The latest code units, as a ring. It starts small, as most blocks are short. */
  private units = new Uint16Array(2 * STEP)
  /** A fingerprint of each run of 16 characters, less digits, by its hash. */
  private seen: Uint16Array | undefined
  private hash = 0
  /** How long the text has been repeating. */
  private stretch = 0
  private nextLook = FIRST_LOOK

  constructor(look: Look<Loop>) {
    this.look = look
  }

  feed(text: string): Loop | undefined {
    let { units, length } = this
    for (let at = 0, size = text.length; at < size; at++) {
      units[length++ & (WINDOW - 1)] = unitAt(text, at)
      if ((length & (STEP - 1)) !== 0) continue
      this.length = length
      const loop = this.step()
      if (loop) return loop
      units = this.units
    }
    this.length = length
    return undefined
  }

  private step(): Loop | undefined {
    if (this.length === this.units.length && this.length < WINDOW) {
      const grown = new Uint16Array(WINDOW)
      grown.set(this.units)
      this.units = grown
    }
    if (this.length === STEP) return undefined
    if (!this.repeats()) {
      // One step of something new does not end a loop whose cycles vary.
      this.stretch = (this.stretch >> 1) & ~(STEP - 1)
      this.nextLook = Math.max(FIRST_LOOK, this.stretch)
      return undefined
    }
    this.stretch += STEP
    if (this.stretch < this.nextLook) return undefined
    this.nextLook = this.stretch + Math.min(this.stretch >> 3, MAX_BETWEEN_LOOKS)
    return this.look(this.latest(Math.min(this.stretch + STEP, WINDOW)), this.stretch + STEP)
  }

  /** Whether most of the last step has been seen before. */
  private repeats(): boolean {
    const { units } = this
    const seen = (this.seen ??= new Uint16Array(1 << 15))
    let { hash } = this
    let known = 0
    let symbols = 0
    for (let at = (this.length - STEP) & (WINDOW - 1), end = at + STEP; at < end; at++) {
      const unit = units[at] as number
      if (unit >= 0x30 && unit <= 0x39) {
        known++
        continue
      }
      if (unit < 128) symbols += SYMBOLS[unit] as number
      hash = ((hash << 2) + Math.imul(unit, 0x9e3779b1)) | 0
      const mixed = Math.imul(hash, 0x85ebca6b)
      const print = mixed & 0xffff
      if (seen[mixed >>> 17] === print) known++
      else seen[mixed >>> 17] = print
    }
    this.hash = hash
    return known >= STEP * (symbols > STEP / 32 ? SEEN_IN_CODE : SEEN_IN_PROSE)
  }

  private latest(size: number): string {
    let text = ''
    for (let at = this.length - size; at < this.length; at += STEP) {
      const start = at & (WINDOW - 1)
      text += String.fromCharCode(...this.units.subarray(start, start + STEP))
    }
    return text
  }
}
