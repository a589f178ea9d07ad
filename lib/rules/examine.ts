// The rules' answer for texts that are known whole.
import type { Text } from '../messages/message.ts'
import type { Edit, Span } from '../text/span.ts'
import type { CompiledRules } from './engine/compile.ts'
import type { Rule, Situation, ValueHit } from './rule.ts'
import { scanWhole } from './engine/scanner.ts'
import { rulesOf, scoreOf } from './engine/score.ts'

export interface Passage {
  readonly text: string
  readonly situation: Situation
}

/** Hits that belong together and reach `minScore`. Each hit's `index` names its passage. */
export interface Leak {
  readonly hits: readonly ValueHit[]
  readonly score: number
  /** Too weak to act on: it is only logged. */
  readonly weak?: boolean
  /** The edits that take it out of its file, if exactly one repair is right. */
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
  readonly why: Text & { readonly code: string }
}

export interface Examination {
  readonly leaks: readonly Leak[]
  /** For each passage, what `strip` removes. */
  readonly cuts: readonly (readonly Span[])[]
  /** Empty unless `explain` was asked for. */
  readonly excused: readonly Excused[]
}

/** Examines one reply, or all the values of one tool call. */
export function examine(
  rules: CompiledRules,
  passages: readonly Passage[],
  { minScore }: { minScore: number; explain?: boolean },
): Examination {
  const [first] = passages
  if (first?.situation.surface === 'text') {
    const { groups, cuts } = scanWhole(rules, first.situation, minScore, first.text)
    const leaks = groups.map(({ hits, weak }) => ({
      hits: hits.map(hit => ({ ...hit, index: 0 })),
      score: scoreOf(rulesOf(hits), 'text'),
      weak,
    }))
    return { leaks, cuts: [cuts.spans], excused: [] }
  }
  const { groups, cuts } = rules.set.reading.evidence(rules, passages, minScore)
  const leaks = groups.map(hits => ({ hits, score: scoreOf(rulesOf(hits), 'tool') }))
  return { leaks: leaks.filter(leak => leak.score >= minScore), cuts, excused: [] }
}
