import type { Reading, ValueHit } from '../rule.ts'
import { Cuts } from './cuts.ts'
import { detect } from './detector.ts'
import { counting } from './score.ts'

/** A hit is a marker by itself: it goes alone, and in a tool call it counts wherever it is. */
export const AS_MARKERS: Reading = {
  newCuts: () => new Cuts(),
  evidence(rules, values, _, byValue = values.map(value => detect(rules, value))) {
    const found = byValue.flatMap((hits, index): ValueHit[] => hits.map(hit => ({ ...hit, index })))
    if (counting(found).length === 0) return { groups: [], cuts: [] }
    for (const rule of rules.rules) {
      rule.inCall?.(values.map(value => value.text)).forEach((spans, index) => {
        for (const span of spans) found.push({ rule, ...span, at: span.end, index })
      })
    }
    const hits = counting(found).sort((a, b) => a.index - b.index || a.at - b.at)
    const cuts = values.map(() => new Cuts())
    for (const hit of hits) cuts[hit.index]?.add(hit)
    return { groups: [hits], cuts: cuts.map(({ spans }) => spans) }
  },
}
