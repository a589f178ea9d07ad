// Decides whether a hit counts where it stands.
import type { ExemptionCode } from '../../messages/exemptions.ts'
import { isJson } from '../conditions/file-type.ts'
import { inString } from '../conditions/place.ts'
import { MAX_LINE } from './cuts.ts'
import { FAMILIES, type Hit, isTriggerRule, type Rule, type Site, type TriggerRule } from '../rule.ts'
import type { CompiledRules } from './compile.ts'

const weakRules = new WeakMap<Rule, Rule>()

/** The rule as supporting evidence, at half its weight. There is one copy of each, as a rule counts once in a score. */
function weakened(rule: Rule): Rule {
  const weak = weakRules.get(rule) ?? { ...rule, weight: rule.weight / 2, supports: FAMILIES }
  weakRules.set(rule, weak)
  return weak
}

/** A line of a JSON string ends at the escape for a line break, or with the string. */
function endOfJsonLine({ scanned }: Site, { end }: Hit): number {
  return end + (/^(?:[^"\\\n]|\\[^nr])*/.exec(scanned.buffer.slice(end, end + MAX_LINE))?.[0].length ?? 0)
}

/** A hit of spam is a whole run of letters, so there it is the word that triggered it that has to be allowed. */
function isAllowed(words: readonly string[], { rule, at }: Hit, { view, base, start, end }: Site): boolean {
  if (words.length === 0) return false
  const lower = view.replaceAll('İ', 'i').toLowerCase()
  const keywords = rule.family === 'KW' && isTriggerRule(rule) ? rule.words : undefined
  const trigger = keywords?.find(word => lower.endsWith(word, at - base))
  const [from, to] = trigger ? [at - base - trigger.length, at - base] : [start, end]
  return words.some(word => {
    const found = lower.lastIndexOf(word, from)
    return found >= 0 && found + word.length >= to
  })
}

/** The hit as it counts at its site, or nothing if it is not confirmed or is exempt. */
export function weigh({ allowedWords }: CompiledRules, hit: Hit, site: Site): Hit | undefined {
  const { rule } = hit
  const { context, onExempted } = site.scanned
  const { confirmedBy, weakIf, extendsTo } = isTriggerRule(rule) ? rule : ({} as Partial<TriggerRule>)
  if (confirmedBy?.some(condition => condition(site)) === false) return undefined
  const exemption = Object.entries(rule.exemptions ?? {}).find(([, holds]) => holds(site))?.[0]
  if (exemption || isAllowed(allowedWords, hit, site)) {
    onExempted?.(hit, (exemption ?? 'allowed') as ExemptionCode)
    return undefined
  }
  if (context.surface === 'text') return weakIf?.(site) ? { ...hit, rule: weakened(rule), weak: true } : hit
  const isInJson = extendsTo === 'line' && isJson(context) && inString(site)
  return isInJson ? { ...hit, lineEnd: endOfJsonLine(site, hit) } : hit
}
