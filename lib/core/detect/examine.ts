// Finds the leaks in texts that are known whole: one reply, or all the values of one tool call.
import { say } from '../messages/exemptions.ts'
import type { Message, Text } from '../messages/message.ts'
import type { Edit, Span } from '../text/span.ts'
import { type TextLayer, layersOf, withNearbyContent } from './files/layers.ts'
import { newHitsIn } from './files/new-hits.ts'
import { repairsOf } from './files/repairs.ts'
import { type Hit, type Passage, type Rule, type Scanned, SUFFICIENT, type TextContext } from './rule.ts'
import type { CompiledRules } from './scanner/compile.ts'
import { Cuts } from './scanner/cuts.ts'
import { detect } from './scanner/detector.ts'
import { groupHits } from './scanner/scanner.ts'
import { counting, heaviestHit, rulesOf, scoreOf } from './scanner/score.ts'

/** A place in one of the texts that were examined; `index` says which. */
export interface Spot extends Span {
  readonly index: number
}

/** One leak: hits that belong together and reach `minScore`. Its own span is that of its heaviest hit. */
export interface Finding extends Spot {
  readonly hits: readonly Hit[]
  readonly rules: readonly Rule[]
  readonly score: number
  /** Too weak to act on: it is only logged. */
  readonly weak?: boolean
  /** The edits that take it out of its file, if exactly one repair is right. Those of two findings may overlap. */
  readonly repair?: readonly Edit[]
  /** What else the model and the user need to know, such as what was lost. It never quotes the leak. */
  readonly detail?: Text
}

/** A hit that did not count, and why. */
export interface Exemption extends Spot {
  readonly rule: Rule
  readonly why: Message
}

interface Examination {
  readonly findings: readonly Finding[]
  /** For each text, what `strip` removes. */
  readonly cuts: readonly (readonly Span[])[]
}

/** Returns the listener for the exemptions in one text, or in one layer of it. */
type Listen = (index: number, layer?: TextLayer) => Scanned['onExempted']

export function findingOf(hits: readonly Hit[], surface: TextContext['surface']): Finding {
  const { index, start, end } = heaviestHit(hits)
  const rules = rulesOf(hits)
  return {
    index,
    start,
    end,
    hits,
    rules,
    score: scoreOf(rules, surface),
    detail: hits.find(hit => hit.detail)?.detail,
  }
}

function examineReply(rules: CompiledRules, reply: Passage, minScore: number, listen?: Listen): Examination {
  const { groups, cuts } = groupHits(rules, reply, minScore, detect(rules, reply, listen?.(0)))
  return { findings: groups.map(({ hits, weak }) => ({ ...findingOf(hits, 'text'), weak })), cuts: [cuts] }
}

/** The hits of a call, grouped into leaks, and for each layer what `strip` removes. */
interface Grouped {
  groups: Hit[][]
  cuts: Span[][]
}

/** Only hits that make a leak where they stand count. Otherwise supporting ones would add up over a long file. */
function groupByDistance(
  rules: CompiledRules,
  layers: readonly TextLayer[],
  found: Hit[][],
  minScore: number,
): Grouped {
  const scans = layers.map((layer, at) => groupHits(rules, layer, Math.min(minScore, SUFFICIENT), found[at] ?? []))
  return { groups: scans.flatMap(scan => scan.groups.map(group => group.hits)), cuts: scans.map(scan => scan.cuts) }
}

/** All the hits of the call make one leak, wherever they are. */
function groupAsOne({ rules }: CompiledRules, layers: readonly TextLayer[], found: Hit[]): Grouped {
  if (counting(found).length === 0) return { groups: [], cuts: [] }
  const more = rules.flatMap(rule => {
    const byLayer = 'findInCall' in rule ? rule.findInCall(layers.map(layer => layer.text)) : []
    return byLayer.flatMap((spans, index) => spans.map(span => ({ rule, ...span, at: span.end, index })))
  })
  const hits = counting([...found, ...more]).sort((a, b) => a.index - b.index || a.at - b.at)
  const cuts = layers.map(() => new Cuts())
  for (const hit of hits) cuts[hit.index]?.add(hit)
  return { groups: [hits], cuts: cuts.map(({ spans }) => spans) }
}

/** The span of the passage that reaches from the first to the last piece of a span of its layer. */
function outerSpan(layer: TextLayer, span: Span): Span {
  const pieces = layer.place(span)
  return { start: pieces[0]?.start ?? 0, end: pieces.at(-1)?.end ?? 0 }
}

function examineCall(
  rules: CompiledRules,
  passages: readonly Passage[],
  minScore: number,
  listen?: Listen,
): Examination {
  const byPassage = layersOf(passages)
  const layers = byPassage.flatMap((own, passage) => own.map(layer => ({ ...layer, passage })))
  // Until the hits are mapped back to their passages, `index` names a layer.
  const found = byPassage
    .flatMap((own, passage) => newHitsIn(rules, own, layer => listen?.(passage, layer)))
    .map((hits, index) => hits.map(hit => ({ ...hit, index })))
  const grouped = rules.set.findsRuns
    ? groupByDistance(rules, layers, found, minScore)
    : groupAsOne(rules, layers, found.flat())
  const groups = grouped.groups.filter(hits => scoreOf(rulesOf(hits), 'tool') >= minScore)
  const repairs = repairsOf(groups, layers, grouped.cuts)
  const inPassage = (hit: Hit): Hit => {
    const layer = layers[hit.index] as (typeof layers)[number]
    return { rule: hit.rule, at: hit.at, detail: hit.detail, ...outerSpan(layer, hit), index: layer.passage }
  }
  const cuts = passages.map((): Span[] => [])
  layers.forEach((layer, at) => {
    for (const cut of grouped.cuts[at] ?? []) for (const piece of layer.place(cut)) cuts[layer.passage]?.push(piece)
  })
  return {
    findings: groups.map((hits, at) => ({ ...findingOf(hits.map(inPassage), 'tool'), repair: repairs[at] })),
    cuts,
  }
}

/**
 * Whether a call that edits a large file is clean by the lines near its edits, which saves reading the whole file.
 * Those lines may start inside a string, so a hit that looks quoted there leaves the question open.
 */
function isCleanNearby(rules: CompiledRules, passages: readonly Passage[], minScore: number): boolean {
  const nearby = passages.map(withNearbyContent)
  if (nearby.every((passage, at) => passage === passages[at])) return false
  let looksQuoted = false
  const { findings } = examineCall(rules, nearby, minScore, (_, layer) => (hit, why) => {
    looksQuoted ||= why === 'quoted' && layer?.place(hit).length !== 0
  })
  return findings.length === 0 && !looksQuoted
}

/** `excused` lists the exempted hits, and is empty unless `explain` is set. */
export function examine(
  rules: CompiledRules,
  passages: readonly Passage[],
  { minScore, explain }: { minScore: number; explain?: boolean },
): Examination & { excused: Exemption[] } {
  if (!explain && isCleanNearby(rules, passages, minScore)) return { findings: [], cuts: [], excused: [] }
  // Several triggers of one rule can lead to the same hit.
  const excused = new Map<string, Exemption>()
  const listen: Listen = (index, layer) => (hit, code) => {
    const { rule } = hit
    // A supporting hit would not have counted by itself anyway.
    if (rule.supports || layer?.place(hit).length === 0) return
    const { start, end } = layer ? outerSpan(layer, hit) : hit
    excused.set(`${index} ${rule.id} ${start}`, { index, rule, start, end, why: say(code) })
  }
  const [first] = passages
  const examination =
    first?.context.surface === 'text'
      ? examineReply(rules, first, minScore, explain ? listen : undefined)
      : examineCall(rules, passages, minScore, explain ? listen : undefined)
  return { ...examination, excused: [...excused.values()].sort((a, b) => a.index - b.index || a.start - b.start) }
}
