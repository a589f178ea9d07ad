// Adds hits up to a score.
import type { Finding, Hit, Rule, TextContext } from '../rule.ts'

/** Protocol text weighs more in a tool call, where it is about to be written or run. */
const PROTO_IN_CALL = 30

export function rulesOf(hits: readonly Hit[]): Rule[] {
  return [...new Set(hits.map(hit => hit.rule))]
}

/** Drops the supporting hits that have nothing to support. `nearby` has the rules of hits that counted already. */
export function counting(hits: readonly Hit[], nearby: Iterable<Rule> = []): Hit[] {
  const leaders = [...nearby, ...rulesOf(hits)].filter(rule => !rule.supports)
  return hits.filter(({ rule }) => !rule.supports || leaders.some(leader => rule.supports?.includes(leader.family)))
}

/** The sum of the weights of `rules`, which must be distinct. */
export function scoreOf(rules: readonly Rule[], surface: TextContext['surface']): number {
  const bonus = surface === 'tool' && rules.some(rule => rule.family === 'PROTO') ? PROTO_IN_CALL : 0
  return rules.reduce((sum, rule) => sum + rule.weight, bonus)
}

/** The first of the heaviest hits: the one that a sample shows. */
export function heaviestHit(hits: readonly Hit[]): Hit {
  return hits.reduce((best, hit) => (hit.rule.weight > best.rule.weight ? hit : best))
}

export function findingOf(hits: readonly Hit[], surface: TextContext['surface']): Finding {
  const { index, start, end } = heaviestHit(hits)
  const rules = rulesOf(hits)
  const detail = hits.find(hit => hit.detail)?.detail
  return { index, start, end, hits, rules, score: scoreOf(rules, surface), detail }
}
