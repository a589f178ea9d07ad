// The hits that a write adds to its file.
import { Tape } from '../../text/tape.ts'
import { siteAt } from '../conditions/site.ts'
import type { CompiledRules } from '../engine/compile.ts'
import { detect } from '../engine/detector.ts'
import type { Hit, Scanned } from '../rule.ts'
import type { Layer } from './layers.ts'
import { linesRound, Stock } from './lines.ts'

type OnExcused = Scanned['onExcused']

interface Found {
  readonly layer: Layer
  readonly hit: Hit
}

function flawsIn({ rules, set }: CompiledRules, layer: Layer, onExcused: OnExcused): Hit[] {
  const { text, situation, written } = layer
  if (situation.role || text === '') return []
  return rules.flatMap(rule => {
    const flaws = rule.inFile?.(layer, written) ?? []
    if (flaws.length === 0) return []
    // The lexer only moves forwards, so each rule reads the text afresh.
    const scanned: Scanned = { situation, tape: new Tape(), onExcused }
    scanned.tape.append(text)
    return flaws.flatMap(flaw => set.reading.weigh?.({ ...flaw, rule, at: flaw.start }, siteAt(scanned, flaw)) ?? [])
  })
}

function hitsIn(rules: CompiledRules, layer: Layer, onExcused?: OnExcused): Hit[] {
  const [hits, flaws] = [detect(rules, layer, onExcused), flawsIn(rules, layer, onExcused)]
  return flaws.length === 0 ? hits : [...hits, ...flaws].sort((a, b) => a.at - b.at)
}

/** A hit is known by its rule and the start of its text, wherever it has moved. */
function identity({ text }: Layer, { rule, start, end }: Hit): string {
  return `${rule.id} ${text
    .slice(start, Math.min(end, start + 80))
    .trim()
    .split('\n', 1)[0]
    ?.trim()}`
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

/**
 * The hits that were there before the write: those on a line that has stayed in its place, and then as many others
 * of a kind as the file had. One more of the same kind is new.
 */
function oldAmong(all: readonly Found[], past: readonly Layer[], rules: CompiledRules): Set<Hit> {
  const found = all.filter(({ hit }) => !hit.rule.comparesPast)
  const earlier = new Stock(past.flatMap(layer => hitsIn(rules, layer).map(hit => identity(layer, hit))))
  const old = new Set<Hit>()
  const claim = (candidates: readonly Found[], isOld: (wasFound: boolean) => boolean): void => {
    for (const { layer, hit } of candidates)
      if (!old.has(hit) && isOld(earlier.take(identity(layer, hit)))) old.add(hit)
  }
  claim([...found.filter(({ layer, hit }) => layer.place(hit).length === 0), ...onOldLines(found, past, 1)], () => true)
  // A line that was no hit before, and is one only because its surroundings changed, is old too.
  const kinds = new Set(
    found.flatMap(({ layer, hit }) =>
      old.has(hit) || earlier.count(identity(layer, hit)) > 0 ? identity(layer, hit) : [],
    ),
  )
  claim(
    onOldLines(
      found.filter(({ layer, hit }) => !kinds.has(identity(layer, hit))),
      past,
      0,
    ),
    () => true,
  )
  claim([...onOldLines(found, past, 0), ...found], wasFound => wasFound)
  return old
}

/** For each layer of one write, the hits that the write adds. */
export function newHitsIn(
  rules: CompiledRules,
  layers: readonly Layer[],
  listen: (layer: Layer) => OnExcused,
): Hit[][] {
  const all = layers.map(layer => hitsIn(rules, layer, listen(layer)).map(hit => ({ layer, hit })))
  const written = all.map(found => found.filter(({ layer, hit }) => layer.place(hit).length > 0))
  const counts = written.some(found => found.some(({ hit }) => !hit.rule.beside))
  const past = counts ? (layers[0]?.past() ?? []) : []
  const old = past.length > 0 ? oldAmong(all.flat(), past, rules) : undefined
  return written.map(found =>
    found.flatMap(({ layer, hit }) => {
      if (!old?.has(hit)) return hit
      listen(layer)?.(hit, 'existing')
      return []
    }),
  )
}
