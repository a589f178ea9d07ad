import type { Reading, ValueHit } from '../rule.ts'
import { scanWhole } from './scanner.ts'
import { RunCuts } from './run-cuts.ts'
import { WordTracker } from './word-tracker.ts'

/** What it takes for weak hits near each other to be a leak, whatever score the user acts at. */
export const LEAK = 100

/** A leak is a run of text: its hits are near each other, and it goes whole. */
export const AS_RUNS: Reading = {
  newCuts: text => new RunCuts(text),
  newWords: () => new WordTracker(),
  // Only hits that make a leak where they stand count, or weak ones would add up over a long file.
  evidence(rules, values, minScore) {
    const groups: ValueHit[][] = []
    const cuts = values.map(({ text, situation }, index) => {
      const scan = scanWhole(rules, situation, Math.min(minScore, LEAK), text)
      for (const { hits } of scan.groups) groups.push(hits.map(hit => ({ ...hit, index })))
      return scan.cuts.spans
    })
    return { groups, cuts }
  },
}
