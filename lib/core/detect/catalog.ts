import { CLASSIC } from './rules/classic.ts'
import { CONTEXTUAL } from './rules/index.ts'
import { CompiledRules, type RuleSettings } from './scanner/compile.ts'
import type { Rule, RuleSet } from './rule.ts'

export type RuleSetName = 'classic' | 'contextual'

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { classic: CLASSIC, contextual: CONTEXTUAL }

/** Every rule of both sets, as a person is shown it. */
export const RULES: readonly Pick<Rule, 'id' | 'family' | 'weight' | 'description'>[] = [
  ...CLASSIC.rules,
  ...CONTEXTUAL.rules,
].map(({ id, family, weight, description }) => ({ id, family, weight, description }))

let last: { key: string; rules: CompiledRules } | undefined

/** The last result is reused, since `scan` passes the same settings for every file. */
export function compileRules(settings: RuleSettings & { readonly ruleSet: RuleSetName }): CompiledRules {
  const { ruleSet, extraKeywords, disabledRules, allowedWords = [], teamKeywords = [] } = settings
  const key = JSON.stringify([ruleSet, extraKeywords, disabledRules, allowedWords, teamKeywords])
  if (last?.key !== key) last = { key, rules: new CompiledRules(RULE_SETS[ruleSet], settings) }
  return last.rules
}
