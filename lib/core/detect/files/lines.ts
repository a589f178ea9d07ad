import type { Span } from '../../text/span.ts'

export interface Line extends Span {
  /** Without the line break. */
  readonly text: string
}

/** The lines of a text, or of a stretch of it. */
export function linesOf(text: string, { start, end }: Span = { start: 0, end: text.length }): Line[] {
  const lines: Line[] = []
  for (let at = start; at < end;) {
    const found = text.indexOf('\n', at)
    const next = found < 0 || found > end ? end : found
    const last = next > at && text[next - 1] === '\r' ? next - 1 : next
    lines.push({ start: at, end: last, text: text.slice(at, last) })
    at = next + 1
  }
  return lines
}

/** How far a line is followed from a hit. A minified file is one line, and may have many hits. */
const REACH = 2000

/** The lines that a span lies on, without the last line break. */
export function linesRound(text: string, { start, end }: Span): Span {
  const from = Math.max(0, start - REACH)
  const rest = text.slice(end, end + REACH)
  const lineEnd = rest.search(/\r?\n/)
  return {
    start: from + text.slice(from, start).lastIndexOf('\n') + 1,
    end: end + (lineEnd < 0 ? rest.length : lineEnd),
  }
}

/** The lines that a span lies on, with a few more on each side. */
export const linesNear = (text: string, { start, end }: Span): Span =>
  linesRound(text, { start: Math.max(0, start - 400), end: Math.min(text.length, end + 400) })

export const textIn = (text: string, { start, end }: Span): string => text.slice(start, end)

/** A multiset of strings. */
export class Multiset {
  private readonly counts = new Map<string, number>()

  constructor(items: Iterable<string>) {
    for (const item of items) this.counts.set(item, this.count(item) + 1)
  }

  count(item: string): number {
    return this.counts.get(item) ?? 0
  }

  /** Takes one out, and tells whether there was one. */
  take(item: string): boolean {
    const count = this.count(item)
    if (count > 0) this.counts.set(item, count - 1)
    return count > 0
  }
}
