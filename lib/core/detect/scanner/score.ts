import type { Hit, Rule, Situation } from '../rule.ts'

/** Protocol text in a tool call is about to be written or run. */
const PROTO_IN_CALL = 30

export function rulesOf(hits: readonly Hit[]): Rule[] {
  return [...new Set(hits.map(hit => hit.rule))]
}

/** Those of `hits` that count. `company` holds the rules of hits near them that counted already. */
export function counting<T extends Hit>(hits: readonly T[], company: Iterable<Rule> = []): T[] {
  const leaders = [...company, ...rulesOf(hits)].filter(rule => !rule.beside)
  return hits.filter(({ rule }) => !rule.beside || leaders.some(leader => rule.beside?.includes(leader.family)))
}

/** Each rule counts once. */
export function scoreOf(rules: readonly Rule[], surface: Situation['surface']): number {
  const bonus = surface === 'tool' && rules.some(rule => rule.family === 'PROTO') ? PROTO_IN_CALL : 0
  return rules.reduce((sum, rule) => sum + rule.weight, bonus)
}

/** The first of the heaviest hits: the one that a sample shows. */
export function chief<T extends Hit>(hits: readonly T[]): T {
  return hits.reduce((best, hit) => (hit.rule.weight > best.rule.weight ? hit : best))
}
