import { CLASSIC } from './classic.ts'
import { CompiledRules, type RuleSettings } from './engine/compile.ts'
import { CONTEXTUAL } from './contextual.ts'
import type { Rule, RuleSet } from './rule.ts'

export type RuleSetName = 'classic' | 'contextual'

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { classic: CLASSIC, contextual: CONTEXTUAL }

/** Every rule of both sets, as a person is shown it. */
export const RULES: readonly Pick<Rule, 'id' | 'family' | 'weight' | 'description'>[] = [
  ...CLASSIC.rules,
  ...CONTEXTUAL.rules,
].map(({ id, family, weight, description }) => ({ id, family, weight, description }))

let last: { key: string; rules: CompiledRules } | undefined

/** Remembers its last answer, as `scan` asks the same for every file. */
export function compileRules(settings: RuleSettings & { readonly ruleSet: RuleSetName }): CompiledRules {
  const key = JSON.stringify([settings.ruleSet, settings.extraKeywords, settings.disabledRules])
  if (last?.key !== key) last = { key, rules: new CompiledRules(RULE_SETS[settings.ruleSet], settings) }
  return last.rules
}
