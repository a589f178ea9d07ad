import type { Sliceable } from '../../text/sample.ts'
import type { Span } from '../../text/span.ts'
import type { Hit } from '../rule.ts'
import { Cuts } from './cuts.ts'

/** The most that a hit takes of its line, so that a minified file is not lost to it. */
export const MAX_LINE = 1000

/** Cuts that take a whole leak: its hits, the blanks between them, and whatever their rules take. */
export class RunCuts extends Cuts {
  private readonly text: Sliceable
  /** The hit that ends last, while more of its group may come. */
  private newest: Hit | undefined
  /** What a hit may still take of a line that has not ended yet. */
  private line: Span | undefined

  constructor(text: Sliceable) {
    super()
    this.text = text
  }

  override add(hit: Hit): void {
    const { end, newest } = this
    const bridged = newest && hit.start > end && (this.hasContent(newest) || !this.text.slice(end, hit.start).trim())
    this.cover({ start: bridged ? end : hit.start, end: hit.end }, 1)
    if (hit.end + Number(this.hasContent(hit)) > (newest?.end ?? 0)) this.newest = hit
    if (hit.rule.takes === 'line') this.takeLine({ start: hit.end, end: hit.limit ?? hit.end + MAX_LINE })
  }

  override grow(): void {
    const { line } = this
    this.line = undefined
    if (line) this.takeLine(line)
  }

  override seal(): void {
    this.newest = undefined
  }

  /** One rule may find a tag and its closer, and what follows a closer is honest text again. */
  private hasContent({ rule, start, end }: Hit): boolean {
    return rule.takes === 'content' && !this.text.slice(start, end).startsWith('</')
  }

  private takeLine({ start, end }: Span): void {
    const text = this.text.slice(start, end)
    const lineEnd = text.search(/[\r\n]/)
    this.cover({ start, end: start + (lineEnd < 0 ? text.length : lineEnd) }, 1)
    if (lineEnd < 0 && this.text.length < end) {
      this.line = { start: this.text.length, end: Math.max(end, this.line?.end ?? 0) }
    }
  }
}
