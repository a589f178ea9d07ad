import type { Sliceable } from './sample.ts'
import { pieceAt } from './span.ts'

const PAGE = 2048

/**
 * Text that grows at its end and is read while it grows. A plain string would be copied whole at each read that
 * follows an append, which is quadratic.
 */
export class TextBuffer implements Sliceable {
  length = 0
  private readonly pages: string[] = []
  private readonly starts: number[] = []
  private tail = ''

  append(text: string): void {
    this.length += text.length
    this.tail += text
    if (this.tail.length < PAGE) return
    this.starts.push(this.length - this.tail.length)
    this.pages.push(this.tail)
    this.tail = ''
  }

  slice(start: number, end: number): string {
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

  toString(): string {
    return this.slice(0, this.length)
  }
}
