// Finds the hits in a write, and leaves out those that the file already had.
import type { ExemptionCode } from '../../messages/exemptions.ts'
import type { Hit, Scanned } from '../rule.ts'
import type { CompiledRules } from '../scanner/compile.ts'
import { fileHitsIn, triggerHitsIn } from '../scanner/detector.ts'
import { inPassage, type TextLayer } from './layers.ts'
import { linesRound, Multiset } from './lines.ts'

/** A hit, with the layer whose text its offsets are in. */
interface LayerHit {
  readonly layer: TextLayer
  readonly hit: Hit
}

/** Whether the write supplies some of the hit, which may otherwise lie in the file round an edit. */
const isWritten = ({ layer, hit }: LayerHit): boolean => layer.place(hit).length > 0

/** Identifies a hit by its rule and the start of its text, so that it is recognised after it has moved. */
function kindOf({ layer, hit: { rule, start, end } }: LayerHit): string {
  const [firstLine = ''] = layer.text
    .slice(start, Math.min(end, start + 80))
    .trim()
    .split('\n', 1)
  return `${rule.id} ${firstLine.trim()}`
}

/** The hits whose line, with the `above` lines before it, is also in `previous`. Each old line is matched once. */
function onOldLines(found: readonly LayerHit[], previous: readonly TextLayer[], above: number): LayerHit[] {
  const keyOf = (lines: readonly string[]): string => lines.map(line => line.trim()).join('\n')
  const stock = new Multiset(
    previous.flatMap(({ text }) =>
      text.split('\n').map((_, at, lines) => keyOf(lines.slice(Math.max(0, at - above), at + 1))),
    ),
  )
  let last = { layer: previous[0], start: -1, isOld: false }
  return found.filter(({ layer, hit }) => {
    const { start, end } = linesRound(layer.text, hit)
    const from = above > 0 && start > 0 ? linesRound(layer.text, { start: start - 1, end: start - 1 }).start : start
    if (last.layer !== layer || last.start !== start) {
      last = { layer, start, isOld: stock.take(keyOf(layer.text.slice(from, end).split('\n'))) }
    }
    return last.isOld
  })
}

/** The hits of `now` that the file already had. `earlier` has the hits in `previous`. An extra copy of one is new. */
function oldAmong(now: readonly LayerHit[], previous: readonly TextLayer[], earlier: readonly LayerHit[]): Set<Hit> {
  const found = now.filter(({ hit }) => !('comparesPrevious' in hit.rule))
  const kinds = new Multiset(earlier.map(kindOf))
  const outside = found.filter(one => !isWritten(one))
  // A line that was no hit before, and is one only because the text round it changed, is old too.
  const newlyExposed = onOldLines(
    found.filter(one => kinds.count(kindOf(one)) === 0),
    previous,
    0,
  )
  const certain = new Set([...outside, ...onOldLines(found, previous, 1), ...newlyExposed])
  for (const one of certain) kinds.take(kindOf(one))
  // Of the rest, a hit on a line that moved is likelier to be the old one than a hit on a new line.
  const rest = [...new Set([...onOldLines(found, previous, 0), ...found])].filter(one => !certain.has(one))
  return new Set([...certain, ...rest.filter(one => kinds.take(kindOf(one)))].map(({ hit }) => hit))
}

function hitsIn(rules: CompiledRules, layer: TextLayer, onExempted?: Scanned['onExempted']): LayerHit[] {
  const hits = [...triggerHitsIn(rules, layer, onExempted), ...fileHitsIn(rules, layer, onExempted)]
  return hits.sort((a, b) => a.at - b.at).map(hit => ({ layer, hit }))
}

/** For each layer of one write, the hits that the write adds. `onExempted` is given hits as placed in the passage. */
export function newHitsIn(rules: CompiledRules, layers: TextLayer[], onExempted: Scanned['onExempted']): Hit[][] {
  const exempt = (one: LayerHit, why: ExemptionCode): void => {
    if (onExempted && isWritten(one)) onExempted(inPassage(one.layer, one.hit), why)
  }
  const all = layers.map(layer => hitsIn(rules, layer, (hit, why) => exempt({ layer, hit }, why)))
  const written = all.map(found => found.filter(isWritten))
  const counts = written.some(found => found.some(({ hit }) => !hit.rule.supports))
  const previous = counts ? (layers[0]?.previous() ?? []) : []
  const earlier = previous.flatMap(layer => hitsIn(rules, layer))
  const old = previous.length > 0 ? oldAmong(all.flat(), previous, earlier) : new Set<Hit>()
  for (const one of written.flat()) if (old.has(one.hit)) exempt(one, 'existing')
  return written.map(found => found.map(({ hit }) => hit).filter(hit => !old.has(hit)))
}
