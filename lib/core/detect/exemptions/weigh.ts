// Whether a hit counts where it stands.
import type { ExcuseCode } from '../../messages/excuses.ts'
import { isJson } from '../conditions/file-type.ts'
import { inString } from '../conditions/place.ts'
import { MAX_LINE } from '../scanner/run-cuts.ts'
import type { Hit, Rule, Site } from '../rule.ts'
import { FAMILIES } from '../weights.ts'

const weakRules = new WeakMap<Rule, Rule>()

/** The rule as supporting evidence. Each rule has one such stand-in, since a rule counts once in a score. */
function weakened(rule: Rule): Rule {
  const weak = weakRules.get(rule) ?? { ...rule, weight: rule.weight / 2, beside: FAMILIES, weak: true }
  weakRules.set(rule, weak)
  return weak
}

/** A line of a JSON string ends at the escape for a line break, or with the string. */
function endOfJsonLine({ scanned }: Site, { end }: Hit): number {
  return end + (/^(?:[^"\\\n]|\\[^nr])*/.exec(scanned.buffer.slice(end, end + MAX_LINE))?.[0].length ?? 0)
}

export function weigh(hit: Hit, site: Site): Hit | undefined {
  const { rule } = hit
  const { scanned } = site
  if (rule.confirmedBy?.some(condition => condition(site)) === false) return undefined
  for (const [why, holds] of Object.entries(rule.excusedBy ?? {})) {
    if (!holds(site)) continue
    scanned.onExcused?.(hit, why as ExcuseCode)
    return undefined
  }
  if (scanned.situation.surface === 'text') return rule.doubtedBy?.(site) ? { ...hit, rule: weakened(rule) } : hit
  const isInJson = rule.takes === 'line' && isJson(scanned.situation) && inString(site)
  return isInJson ? { ...hit, limit: endOfJsonLine(site, hit) } : hit
}
