// A team's own words, laid over a rule set: those that count by themselves, and those that never do.
import type { Hit, Rule, RuleSet, Site } from './rule.ts'
import { DECISIVE } from './weights.ts'

/** How far after its cue a rule may look for the rest of an allowed phrase. A reply is held that long. */
const MAX_AHEAD = 64

export function withTeamKeywords(set: RuleSet, words: readonly string[]): RuleSet {
  if (words.length === 0) return set
  const description = { en: "One of the project's keywords", zh: '项目文件中列出的关键词' }
  const rule: Rule = { id: set.keywordRule, family: 'KW', weight: DECISIVE, description, words }
  const weigh = (hit: Hit, site: Site): Hit | undefined => {
    const listsThem = hit.rule.words === words && site.scanned.situation.file?.endsWith('.injectionfilter.json')
    return listsThem ? undefined : weighIn(set, hit, site)
  }
  return { ...set, rules: [...set.rules, rule], reading: { ...set.reading, weigh } }
}

const weighIn = ({ reading }: RuleSet, hit: Hit, site: Site): Hit | undefined =>
  reading.weigh ? reading.weigh(hit, site) : hit

/** A hit of spam is a whole run of letters, so there it is the word that cued it that has to be allowed. */
function isAllowed(words: readonly string[], { rule, at }: Hit, { view, base, start, end }: Site): boolean {
  const lower = view.replaceAll('İ', 'i').toLowerCase()
  const cue = rule.family === 'KW' ? rule.words?.find(word => lower.endsWith(word, at - base)) : undefined
  const [from, to] = cue ? [at - base - cue.length, at - base] : [start, end]
  return words.some(word => {
    const found = lower.lastIndexOf(word, from)
    return found >= 0 && found + word.length >= to
  })
}

export function withAllowedWords(set: RuleSet, allowed: readonly string[]): RuleSet {
  if (allowed.length === 0) return set
  const words = allowed.map(word => word.toLowerCase())
  const ahead = Math.min(MAX_AHEAD, Math.max(...words.map(word => word.length)))
  const weigh = (found: Hit, site: Site): Hit | undefined => {
    const hit = weighIn(set, found, site)
    if (!hit || !isAllowed(words, hit, site)) return hit
    site.scanned.onExcused?.(hit, 'allowed')
    return undefined
  }
  const rules = set.rules.map(rule => ({ ...rule, ahead: Math.max(ahead, rule.ahead ?? 0) }))
  return { ...set, rules, reading: { ...set.reading, weigh } }
}
