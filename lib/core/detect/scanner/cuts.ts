import type { Span } from '../../text/span.ts'

/** The stretches of a text that `strip` removes, in order and apart. */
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

  /** Adds a span, and makes one of it and those that are less than `gap` away. */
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
