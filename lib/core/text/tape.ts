import type { Sliceable } from './sample.ts'
import { pieceAt, unitAt } from './span.ts'

const PAGE = 2048
const SHORT = 32

/**
 * Text that grows at its end and is read while it grows. A plain string would be copied whole at each
 * read that follows an append, which is quadratic.
 */
export class Tape implements Sliceable {
  length = 0
  private readonly pages: string[] = []
  private readonly starts: number[] = []
  private tail = ''
  /** The end of the text, as code units: joining many short strings costs more than all the scanning. */
  private readonly units: number[] = []
  private count = 0

  append(text: string): void {
    if (!this.appendPlain(text)) this.settle(text)
  }

  /** Appends a short text, if `plain` holds 1 for each of its code units. One loop does both, as it is hot. */
  appendPlain(text: string, plain?: Uint8Array): boolean {
    const { units, count } = this
    const size = text.length
    if (size > SHORT) return false
    for (let at = 0; at < size; at++) {
      const unit = unitAt(text, at)
      if (plain && plain[unit] !== 1) return false
      units[count + at] = unit
    }
    this.count += size
    this.length += size
    if (this.count >= PAGE) this.settle()
    return true
  }

  slice(start: number, end: number): string {
    this.settle()
    const tailStart = this.length - this.tail.length
    let text = ''
    if (start < tailStart) {
      for (let page = pieceAt(this.starts, start); (this.starts[page] ?? end) < end; page++) {
        const offset = this.starts[page] ?? 0
        text += this.pages[page]?.slice(Math.max(0, start - offset), end - offset)
      }
    }
    return end > tailStart ? text + this.tail.slice(Math.max(0, start - tailStart), end - tailStart) : text
  }

  equals(text: string): boolean {
    this.settle()
    if (text.length !== this.length || !text.endsWith(this.tail)) return false
    return this.pages.every((page, index) => {
      const start = this.starts[index] ?? 0
      return text.slice(start, start + page.length) === page
    })
  }

  toString(): string {
    return this.slice(0, this.length)
  }

  /** Moves the loose units, and then `text`, to the tail, which becomes a page when it is long enough. */
  private settle(text = ''): void {
    if (this.count > 0) this.tail += String.fromCharCode(...this.units.slice(0, this.count))
    this.count = 0
    this.length += text.length
    this.tail += text
    if (this.tail.length < PAGE) return
    this.starts.push(this.length - this.tail.length)
    this.pages.push(this.tail)
    this.tail = ''
  }
}

/** The start of another tape. What is appended to it must be there already, so appending costs nothing. */
export class TapePrefix extends Tape {
  private readonly whole: Tape

  constructor(whole: Tape) {
    super()
    this.whole = whole
  }

  override append(text: string): void {
    this.length += text.length
  }

  override slice(start: number, end: number): string {
    return this.whole.slice(start, Math.min(end, this.length))
  }

  override equals(text: string): boolean {
    return this.length === this.whole.length ? this.whole.equals(text) : this.toString() === text
  }
}
