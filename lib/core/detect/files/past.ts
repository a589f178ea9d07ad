// Telling the hits that a file had from those that a write adds.
import type { Hit } from '../rule.ts'
import type { Layer } from './layers.ts'
import { linesRound, Stock } from './lines.ts'

export interface Found {
  readonly layer: Layer
  readonly hit: Hit
}

/** A hit is known by its rule and the start of its text, wherever it has moved. */
function kindOf({ layer, hit: { rule, start, end } }: Found): string {
  const [firstLine = ''] = layer.text
    .slice(start, Math.min(end, start + 80))
    .trim()
    .split('\n', 1)
  return `${rule.id} ${firstLine.trim()}`
}

/** Of `found`, those on lines that `past` has too, together with the `above` lines before them. Each counts once. */
function onOldLines(found: readonly Found[], past: readonly Layer[], above: number): Found[] {
  const keyOf = (lines: readonly string[]): string => lines.map(line => line.trim()).join('\n')
  const stock = new Stock(
    past.flatMap(({ text }) =>
      text.split('\n').map((_, at, lines) => keyOf(lines.slice(Math.max(0, at - above), at + 1))),
    ),
  )
  let last = { layer: past[0], start: -1, isOld: false }
  return found.filter(({ layer, hit }) => {
    const { start, end } = linesRound(layer.text, hit)
    const from = above > 0 && start > 0 ? linesRound(layer.text, { start: start - 1, end: start - 1 }).start : start
    if (last.layer !== layer || last.start !== start) {
      last = { layer, start, isOld: stock.take(keyOf(layer.text.slice(from, end).split('\n'))) }
    }
    return last.isOld
  })
}

/** Of the hits `now`, those that were there before. `earlier` has the hits in `past`. One more of a kind is new. */
export function oldAmong(now: readonly Found[], past: readonly Layer[], earlier: readonly Found[]): Set<Hit> {
  const found = now.filter(({ hit }) => !hit.rule.comparesPast)
  const kinds = new Stock(earlier.map(kindOf))
  const outside = found.filter(({ layer, hit }) => layer.place(hit).length === 0)
  // A line that was no hit before, and is one only because its surroundings changed, is old too.
  const unexcused = onOldLines(
    found.filter(one => kinds.count(kindOf(one)) === 0),
    past,
    0,
  )
  const certain = new Set([...outside, ...onOldLines(found, past, 1), ...unexcused])
  for (const one of certain) kinds.take(kindOf(one))
  // Of the rest, a hit on a line that moved is likelier to be the old one than a hit on a new line.
  const rest = [...new Set([...onOldLines(found, past, 0), ...found])].filter(one => !certain.has(one))
  return new Set([...certain, ...rest.filter(one => kinds.take(kindOf(one)))].map(({ hit }) => hit))
}
