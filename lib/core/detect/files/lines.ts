// Reads a file as lines, and compares them with those that it had before.
import type { Span } from '../../text/span.ts'

export interface Line extends Span {
  /** Without the line break. */
  readonly text: string
  /** Counted from 1, at the start of the stretch that was read. */
  readonly number: number
}

/** The lines of a text, or of a stretch of it. */
export function linesOf(text: string, { start, end }: Span = { start: 0, end: text.length }): Line[] {
  const lines: Line[] = []
  for (let at = start; at < end;) {
    const found = text.indexOf('\n', at)
    const next = found < 0 || found > end ? end : found
    const last = next > at && text[next - 1] === '\r' ? next - 1 : next
    lines.push({ start: at, end: last, text: text.slice(at, last), number: lines.length + 1 })
    at = next + 1
  }
  return lines
}

/** The same lines without the blanks round them. */
export function bareLinesOf(text: string, stretch?: Span): Line[] {
  return linesOf(text, stretch).map(line => {
    const bare = line.text.trim()
    const start = line.start + line.text.indexOf(bare)
    return { start, end: start + bare.length, text: bare, number: line.number }
  })
}

/** The texts of a file's lines, without the blanks round them. */
export const lineSetOf = (text: string): Set<string> => new Set(text.split('\n').map(line => line.trim()))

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

export const hasWords = ({ text }: Line): boolean => /[\w\u0080-\uffff]{2}/.test(text)

/**
 * Compares two versions stretch by stretch. A stretch lies between two anchors: lines that each version has exactly
 * once. Unlike a diff, this always takes linear time. `added` has a stretch's lines that are new to the file, and
 * `removed` those that stood there and are now nowhere in it, so a line that only moved is in neither.
 */
export function changesOf(previous: readonly Line[], present: readonly Line[]): { added: Line[]; removed: Line[] }[] {
  const had = new Multiset(previous.map(line => line.text))
  const has = new Multiset(present.map(line => line.text))
  const isAnchor = (line: Line): boolean => had.count(line.text) === 1 && has.count(line.text) === 1 && hasWords(line)
  const byAnchor = new Map<string, { added: Line[]; removed: Line[] }>()
  const changeAfter = (anchor: string) => {
    const change = byAnchor.get(anchor) ?? { added: [], removed: [] }
    byAnchor.set(anchor, change)
    return change
  }
  const unmatched = new Multiset(previous.map(line => line.text))
  let anchor = ''
  for (const line of present) {
    if (isAnchor(line)) anchor = line.text
    else if (!unmatched.take(line.text)) changeAfter(anchor).added.push(line)
  }
  anchor = ''
  for (const line of previous) {
    if (isAnchor(line)) anchor = line.text
    else if (has.count(line.text) === 0) changeAfter(anchor).removed.push(line)
  }
  return [...byAnchor.values()]
}

const wordsOf = ({ text }: Line): Set<string> => new Set(text.slice(0, 400).match(/[A-Za-z_]\w*|[^\0-\x7f]/g))

/** How many added lines a removed one is compared with. */
const MAX_COMPARED = 200

/** The removed lines that were not merely rewritten as a similar added line. Each added line is matched once. */
export function withoutSuccessor(removed: readonly Line[], added: readonly Line[]): Line[] {
  const successors = new Set(added.slice(0, MAX_COMPARED).map(wordsOf))
  return removed.filter(line => {
    const words = successors.size > 0 ? [...wordsOf(line)] : []
    for (const other of successors) {
      const shared = words.filter(word => other.has(word)).length
      if (shared > 0 && 2 * shared >= 0.7 * (words.length + other.size)) return !successors.delete(other)
    }
    return true
  })
}
