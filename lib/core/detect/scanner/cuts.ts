// The stretches of a text that `strip` removes.
import type { TextBuffer } from '../../text/buffer.ts'
import type { Span } from '../../text/span.ts'
import { type Hit, isTriggerRule } from '../rule.ts'

/** Cuts that remove each hit and nothing else. `spans` are in order and apart. */
export class Cuts {
  readonly spans: Span[] = []

  get end(): number {
    return this.spans.at(-1)?.end ?? 0
  }

  add(hit: Span): void {
    this.cover(hit, 0)
  }

  /** Call when the text has grown. */
  grow(): void {}

  /** Call when a group of hits is complete. */
  seal(): void {}

  /** Adds a span, and joins it with those that are less than `gap` away. */
  protected cover({ start, end }: Span, gap: number): void {
    const { spans } = this
    let after = spans.length
    while ((spans[after - 1]?.start ?? -1) >= end + gap) after--
    let first = after
    while ((spans[first - 1]?.end ?? -1) + gap > start) first--
    const met = spans.slice(first, after)
    const span = { start: Math.min(start, met[0]?.start ?? start), end: Math.max(end, met.at(-1)?.end ?? end) }
    spans.splice(first, met.length, span)
  }
}

/** The most that is removed of a hit's line, since a minified file is all one line. */
export const MAX_LINE = 1000

const extentOf = ({ rule }: Hit) => (isTriggerRule(rule) ? rule.extendsTo : undefined)

/** Cuts that remove a whole leak: its hits, the blanks between them, and whatever their rules extend to. */
export class RunCuts extends Cuts {
  private readonly text: TextBuffer
  /** The hit that ends last, while more of its group may come. */
  private newest: Hit | undefined
  /** What a hit may still take of a line that has not ended yet. */
  private line: Span | undefined

  constructor(text: TextBuffer) {
    super()
    this.text = text
  }

  override add(hit: Hit): void {
    const { end, newest } = this
    const bridged = newest && hit.start > end && (this.hasContent(newest) || !this.text.slice(end, hit.start).trim())
    this.cover({ start: bridged ? end : hit.start, end: hit.end }, 1)
    if (hit.end + Number(this.hasContent(hit)) > (newest?.end ?? 0)) this.newest = hit
    if (extentOf(hit) === 'line') this.takeLine({ start: hit.end, end: hit.lineEnd ?? hit.end + MAX_LINE })
  }

  override grow(): void {
    const { line } = this
    this.line = undefined
    if (line) this.takeLine(line)
  }

  override seal(): void {
    this.newest = undefined
  }

  /** Whether the text up to the next hit is removed too. After a closing tag it is honest text again. */
  private hasContent(hit: Hit): boolean {
    return extentOf(hit) === 'content' && !this.text.slice(hit.start, hit.end).startsWith('</')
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
