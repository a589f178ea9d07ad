import { compileRules, type RuleSetName } from './catalog.ts'
import type { CompiledRules } from './engine/compile.ts'
import type { Hit, Situation } from './rule.ts'
import { LEAK } from './engine/runs.ts'
import { scanWhole } from './engine/scanner.ts'
import { rulesOf, scoreOf } from './engine/score.ts'

export interface ScanOptions {
  /** `contextual` by default. */
  ruleSet?: RuleSetName
  /** 100 by default. */
  minScore?: number
  extraKeywords?: readonly string[]
  disabledRules?: readonly string[]
  /** Whether the text is a reply, or what a tool would write or run. `tool` by default if `file` is given. */
  surface?: 'text' | 'tool'
  /** The path that the text would be written to. */
  file?: string
  /** What the user asked for. */
  user?: string
  /** The text that this one replaces. */
  replaced?: string
}

export interface ScanFinding {
  /** The rule's id. */
  rule: string
  family: string
  weight: number
  /** The score of the hits that this one adds up with. */
  score: number
  /** Offsets in UTF-16 code units; `end` is exclusive. */
  start: number
  end: number
}

export interface ScanResult {
  /** The highest score of a finding, or 0. */
  score: number
  findings: ScanFinding[]
}

function groupsIn(text: string, rules: CompiledRules, situation: Situation, minScore: number): (readonly Hit[])[] {
  if (situation.surface === 'tool') return rules.set.reading.evidence(rules, [{ text, situation }], minScore).groups
  return scanWhole(rules, situation, minScore, text).groups.map(group => group.hits)
}

/** The findings of Track B in `text`, one for each hit, in order. */
export function scanText(text: string, options: ScanOptions = {}): ScanResult {
  const { ruleSet = 'contextual', minScore = LEAK, extraKeywords = [], disabledRules = [] } = options
  const { file, user, replaced, surface = file === undefined ? 'text' : 'tool' } = options
  const rules = compileRules({ ruleSet, extraKeywords, disabledRules })
  const found = groupsIn(text, rules, { surface, file, user, replaced }, minScore).flatMap(hits => {
    const score = scoreOf(rulesOf(hits), surface)
    if (score < minScore) return []
    return hits.map(({ rule, start, end }) => ({
      rule: rule.id,
      family: rule.family,
      weight: rule.weight,
      score,
      start,
      end,
    }))
  })
  // Several cues of one rule can lead to the same hit.
  const distinct = new Map(found.map(finding => [`${finding.rule} ${finding.start} ${finding.end}`, finding]))
  const findings = [...distinct.values()].sort((a, b) => a.start - b.start)
  return { score: findings.reduce((highest, { score }) => Math.max(highest, score), 0), findings }
}
