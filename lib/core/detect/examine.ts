// Finds the leaks in texts that are known whole: one reply, or all the values of one tool call.
import { say } from '../messages/exemptions.ts'
import type { Message } from '../messages/message.ts'
import type { Span } from '../text/span.ts'
import { inPassage, layersOf, type TextLayer, withNearbyContent } from './files/layers.ts'
import { newHitsIn } from './files/new-hits.ts'
import { repairsOf } from './files/repairs.ts'
import { type Finding, type Hit, type Passage, type Rule, type Scanned, type Spot, SUFFICIENT } from './rule.ts'
import type { CompiledRules } from './scanner/compile.ts'
import { Cuts } from './scanner/cuts.ts'
import { triggerHitsIn } from './scanner/detector.ts'
import { groupHits } from './scanner/scanner.ts'
import { counting, findingOf } from './scanner/score.ts'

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

function examineReply(
  rules: CompiledRules,
  reply: Passage,
  minScore: number,
  onExempted: Scanned['onExempted'],
): Examination {
  const { findings, cuts } = groupHits(rules, reply, minScore, triggerHitsIn(rules, reply, onExempted))
  return { findings, cuts: [cuts] }
}

/** Only hits that make a leak where they stand count. Otherwise supporting ones would add up over a long file. */
function groupByDistance(rules: CompiledRules, layers: TextLayer[], found: Hit[][], minScore: number): Examination {
  const scans = layers.map((layer, at) => groupHits(rules, layer, Math.min(minScore, SUFFICIENT), found[at] ?? []))
  return { findings: scans.flatMap(scan => scan.findings), cuts: scans.map(scan => scan.cuts) }
}

/** All the hits of the call make one leak, wherever they are. */
function groupAsOne({ rules }: CompiledRules, layers: TextLayer[], found: Hit[]): Examination {
  if (counting(found).length === 0) return { findings: [], cuts: [] }
  const more = rules.flatMap(rule => {
    const byLayer = 'findInCall' in rule ? rule.findInCall(layers.map(layer => layer.text)) : []
    return byLayer.flatMap((spans, index) => spans.map(span => ({ rule, ...span, at: span.end, index })))
  })
  const hits = counting([...found, ...more]).sort((a, b) => a.index - b.index || a.at - b.at)
  const cuts = layers.map(() => new Cuts())
  for (const hit of hits) cuts[hit.index]?.add(hit)
  return { findings: [findingOf(hits, 'tool')], cuts: cuts.map(({ spans }) => spans) }
}

function examineCall(
  rules: CompiledRules,
  passages: readonly Passage[],
  minScore: number,
  onExempted: Scanned['onExempted'],
): Examination {
  const byPassage = layersOf(passages)
  const layers = byPassage.flat()
  // Until the hits are mapped back to their passages, `index` names a layer.
  const found = byPassage
    .flatMap(own => newHitsIn(rules, own, onExempted))
    .map((hits, index) => hits.map(hit => ({ ...hit, index })))
  const grouped = rules.set.findsRuns
    ? groupByDistance(rules, layers, found, minScore)
    : groupAsOne(rules, layers, found.flat())
  const leaks = grouped.findings.filter(({ score }) => score >= minScore)
  const repairs = repairsOf(leaks, layers, grouped.cuts)
  const findings = leaks.map(({ hits }, at) => {
    const placed = hits.map(hit => inPassage(layers[hit.index] as TextLayer, hit))
    return { ...findingOf(placed, 'tool'), repair: repairs[at] }
  })
  const cuts = passages.map((): Span[] => [])
  layers.forEach((layer, at) => {
    for (const cut of grouped.cuts[at] ?? []) for (const piece of layer.place(cut)) cuts[layer.passage]?.push(piece)
  })
  return { findings, cuts }
}

/**
 * Whether a call that edits a large file is clean by the lines near its edits, which saves reading the whole file.
 * Those lines may start inside a string, so a hit that looks quoted there leaves the question open.
 */
function isCleanNearby(rules: CompiledRules, passages: readonly Passage[], minScore: number): boolean {
  const nearby = passages.map(withNearbyContent)
  if (nearby.every((passage, at) => passage === passages[at])) return false
  let looksQuoted = false
  const { findings } = examineCall(rules, nearby, minScore, (_, why) => (looksQuoted ||= why === 'quoted'))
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
  const note: Scanned['onExempted'] = ({ index, rule, start, end }, code) => {
    // A supporting hit would not have counted by itself anyway.
    if (!rule.supports) excused.set(`${index} ${rule.id} ${start}`, { index, rule, start, end, why: say(code) })
  }
  const onExempted = explain ? note : undefined
  const [first] = passages
  const examination =
    first?.context.surface === 'text'
      ? examineReply(rules, first, minScore, onExempted)
      : examineCall(rules, passages, minScore, onExempted)
  return { ...examination, excused: [...excused.values()].sort((a, b) => a.index - b.index || a.start - b.start) }
}
