// Comparing a file with what it held, stretch by stretch.
import { type Line, linesOf, Multiset } from './lines.ts'
import type { Span } from '../../text/span.ts'

/** A line without its margin. */
export interface BareLine extends Line {
  readonly number: number
}

export function bareLinesOf(text: string, stretch?: Span): BareLine[] {
  return linesOf(text, stretch).map((line, at) => {
    const bare = line.text.trim()
    const start = line.start + line.text.indexOf(bare)
    return { start, end: start + bare.length, text: bare, number: at + 1 }
  })
}

/** A stretch between two lines that the file had before, and still has. */
export interface ChangedStretch {
  /** Its lines that are new to the file. */
  readonly added: BareLine[]
  /** The lines that stood there and are now nowhere in the file. A line that only moved is not among them. */
  readonly removed: BareLine[]
}

export const hasWords = ({ text }: Line): boolean => /[\w\u0080-\uffff]{2}/.test(text)

/**
 * Compares two versions, using the lines that are unique in both as anchors. Unlike a diff, this always takes linear
 * time.
 */
export function changesOf(previous: readonly BareLine[], present: readonly BareLine[]): ChangedStretch[] {
  const [had, has] = [previous, present].map(lines => new Multiset(lines.map(line => line.text))) as [
    Multiset,
    Multiset,
  ]
  const isAnchor = (line: BareLine): boolean =>
    had.count(line.text) === 1 && has.count(line.text) === 1 && hasWords(line)
  const byAnchor = new Map<string, ChangedStretch>()
  const changeAfter = (anchor: string): ChangedStretch => {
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
export function withoutSuccessor(removed: readonly BareLine[], added: readonly BareLine[]): BareLine[] {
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
