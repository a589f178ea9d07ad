import { pieceAt } from './span.ts'

const PAGE = 2048

/**
 * Text that grows at its end and is read while it grows. A plain string would be copied whole at each read that
 * follows an append, which is quadratic.
 */
export class TextBuffer {
  length = 0
  private readonly pages: string[] = []
  private readonly starts: number[] = []
  private tail = ''
  /** The latest pieces. To join many short strings at once is much cheaper than to add them up one by one. */
  private loose: string[] = []
  private paged = 0

  append(text: string): void {
    this.length += text.length
    this.loose.push(text)
    if (this.length - this.paged < PAGE) return
    this.starts.push(this.paged)
    this.pages.push(this.joinedTail())
    this.paged = this.length
    this.tail = ''
  }

  slice(start: number, end: number): string {
    const tailStart = this.paged
    let text = ''
    if (start < tailStart) {
      for (let page = pieceAt(this.starts, start); (this.starts[page] ?? end) < end; page++) {
        const offset = this.starts[page] ?? 0
        text += this.pages[page]?.slice(Math.max(0, start - offset), end - offset)
      }
    }
    return end > tailStart ? text + this.joinedTail().slice(Math.max(0, start - tailStart), end - tailStart) : text
  }

  toString(): string {
    return this.pages.join('') + this.joinedTail()
  }

  private joinedTail(): string {
    if (this.loose.length === 0) return this.tail
    this.tail += this.loose.join('')
    this.loose = []
    return this.tail
  }
}
