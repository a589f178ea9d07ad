// The rules' answer for texts that are known whole.
import { say } from '../messages/excuses.ts'
import type { Message, Text } from '../messages/message.ts'
import type { Edit, Span } from '../text/span.ts'
import type { CompiledRules } from './scanner/compile.ts'
import { detect } from './scanner/detector.ts'
import { groupHits } from './scanner/runs.ts'
import { rulesOf, scoreOf } from './scanner/score.ts'
import { newHitsIn } from './files/hits.ts'
import { type Layer, layersOf } from './files/layers.ts'
import { repairsOf } from './files/repairs.ts'
import type { Hit, Passage, Rule, Scanned, ValueHit } from './rule.ts'

export type { Passage }

/** Hits that belong together and reach `minScore`. Each hit's `index` names its passage. */
export interface Leak {
  readonly hits: readonly ValueHit[]
  readonly score: number
  /** Too weak to act on: it is only logged. */
  readonly weak?: boolean
  /** The edits that take it out of its file, if exactly one repair is right. Those of two leaks may overlap. */
  readonly repair?: readonly Edit[]
  /** What else the model and the user need to know, such as what was lost. It never quotes the debris. */
  readonly detail?: Text
  /** No cut can mend it, so `strip` rejects the call. */
  readonly irreparable?: boolean
}

/** A hit that did not count, and why. */
export interface Excused extends Span {
  readonly index: number
  readonly rule: Rule
  readonly why: Message
}

export interface Examination {
  readonly leaks: readonly Leak[]
  /** For each passage, what `strip` removes. */
  readonly cuts: readonly (readonly Span[])[]
  /** Empty unless `explain` was asked for. */
  readonly excused: readonly Excused[]
}

type Evidence = Omit<Examination, 'excused'>

/** Gives the listener for the excuses in one passage, or one layer of it. */
type Listen = (index: number, layer?: Layer) => Scanned['onExcused']

function examineReply(rules: CompiledRules, reply: Passage, minScore: number, listen?: Listen): Evidence {
  const { groups, cuts } = groupHits(rules, reply, minScore, detect(rules, reply, listen?.(0)))
  const leaks = groups.map(({ hits, weak }) => ({
    hits: hits.map(hit => ({ ...hit, index: 0 })),
    score: scoreOf(rulesOf(hits), 'text'),
    weak,
  }))
  return { leaks, cuts: [cuts] }
}

/** The span, in its passage, from the first to the last piece of a span of a layer. */
function outerSpan(layer: Layer, span: Span): Span {
  const pieces = layer.place(span)
  return { start: pieces[0]?.start ?? 0, end: pieces.at(-1)?.end ?? 0 }
}

function examineCall(rules: CompiledRules, passages: readonly Passage[], minScore: number, listen?: Listen): Evidence {
  const byPassage = layersOf(passages)
  const layers = byPassage.flatMap((own, index) => own.map(layer => ({ ...layer, index })))
  const found = byPassage.flatMap((own, index) => newHitsIn(rules, own, layer => listen?.(index, layer)))
  const evidence = rules.set.reading.evidence(rules, layers, minScore, found)
  const layerOf = (hit: ValueHit): (typeof layers)[number] => layers[hit.index] as (typeof layers)[number]
  const groups = evidence.groups.filter(hits => scoreOf(rulesOf(hits), 'tool') >= minScore)
  const repairs = repairsOf(groups, layers, evidence.cuts)
  const leaks = groups.map((hits, at): Leak => ({
    hits: hits.map(hit => ({ rule: hit.rule, at: hit.at, ...outerSpan(layerOf(hit), hit), index: layerOf(hit).index })),
    score: scoreOf(rulesOf(hits), 'tool'),
    repair: repairs[at],
    detail: hits.find(hit => hit.detail)?.detail,
    irreparable: hits.some(hit => hit.rule.irreparable),
  }))
  const cuts = passages.map((): Span[] => [])
  layers.forEach((layer, at) => {
    for (const cut of evidence.cuts[at] ?? []) for (const piece of layer.place(cut)) cuts[layer.index]?.push(piece)
  })
  return { leaks, cuts }
}

/** Examines one reply, or all the values of one tool call. */
export function examine(
  rules: CompiledRules,
  passages: readonly Passage[],
  { minScore, explain }: { minScore: number; explain?: boolean },
): Examination {
  // Several cues of one rule can lead to the same hit.
  const excused = new Map<string, Excused>()
  const listen: Listen = (index, layer) => (hit: Hit, code) => {
    const { rule } = hit
    // A supporting hit would not have counted by itself anyway.
    if (rule.beside || layer?.place(hit).length === 0) return
    const { start, end } = layer ? outerSpan(layer, hit) : hit
    excused.set(`${index} ${rule.id} ${start}`, { index, rule, start, end, why: say(code) })
  }
  const [first] = passages
  const evidence =
    first?.situation.surface === 'text'
      ? examineReply(rules, first, minScore, explain ? listen : undefined)
      : examineCall(rules, passages, minScore, explain ? listen : undefined)
  return { ...evidence, excused: [...excused.values()].sort((a, b) => a.index - b.index || a.start - b.start) }
}
