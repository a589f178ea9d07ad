import type { Span } from '../../text/span.ts'
import { weigh } from '../exemptions/weigh.ts'
import type { Hit, Passage, Reading, ValueHit } from '../rule.ts'
import { SUFFICIENT } from '../weights.ts'
import type { CompiledRules } from './compile.ts'
import { detect } from './detector.ts'
import { RunCuts } from './run-cuts.ts'
import { type Group, Scanner } from './scanner.ts'
import { WordTracker } from './word-tracker.ts'

/** A leak is a run of text: its hits are near each other, and it goes whole. */
export const AS_RUNS: Reading = {
  newCuts: text => new RunCuts(text),
  newWords: () => new WordTracker(),
  weigh,
  // Only hits that make a leak where they stand count, or supporting ones would add up over a long file.
  evidence(rules, values, minScore, found = values.map(value => detect(rules, value))) {
    const groups: ValueHit[][] = []
    const cuts = values.map((value, index) => {
      const scan = groupHits(rules, value, Math.min(minScore, SUFFICIENT), found[index] ?? [])
      for (const { hits } of scan.groups) groups.push(hits.map(hit => ({ ...hit, index })))
      return scan.cuts
    })
    return { groups, cuts }
  },
}

/** The groups that the hits of a whole text make, and what to cut from it. */
export function groupHits(
  rules: CompiledRules,
  { text, situation }: Passage,
  threshold: number,
  hits: readonly Hit[],
): { groups: Group[]; cuts: Span[] } {
  const groups: Group[] = []
  if (hits.length === 0) return { groups, cuts: [] }
  const scanner = new Scanner(rules, situation, threshold, group => groups.push(group))
  scanner.buffer.append(text)
  for (const hit of hits) scanner.add(hit)
  scanner.end()
  return { groups, cuts: scanner.cuts.spans }
}
