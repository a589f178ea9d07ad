import { compileRules } from '../detect/catalog.ts'
import type { CompiledRules } from '../detect/scanner/compile.ts'
import { ScriptGate } from '../text/scripts.ts'
import { type PathMatcher, pathMatcher } from './globs.ts'
import type { ProjectSettings } from './project.ts'
import type { Settings } from './settings.ts'

/** Settings, compiled. A stream keeps the one that it began with. */
export interface Policy {
  readonly settings: Settings
  /** Track A; absent when it is off. */
  readonly gate: ScriptGate | undefined
  /** Track B. */
  readonly rules: CompiledRules
  /** Whether a file is left alone, given its path from `workspace`. Absent when no path is ignored. */
  readonly ignores?: PathMatcher
}

const policies = new WeakMap<Settings, Policy>()

export function policyOf(settings: Settings): Policy {
  let policy = policies.get(settings)
  if (!policy) {
    policy = {
      settings,
      rules: compileRules(settings),
      gate: settings.hardBlockRareScripts ? new ScriptGate(settings.allowedScripts) : undefined,
      ignores: settings.ignorePaths.length > 0 ? pathMatcher(settings.ignorePaths) : undefined,
    }
    policies.set(settings, policy)
  }
  return policy
}

/** The rules that `settings` and a team's file give together. Its paths are not here, as they start from its folder. */
export function teamRules(settings: Settings, team: ProjectSettings): CompiledRules {
  const { disabledRules = [], allowedWords = [], extraKeywords } = team
  return compileRules({
    ...settings,
    disabledRules: [...settings.disabledRules, ...disabledRules],
    allowedWords: [...settings.allowedWords, ...allowedWords],
    teamKeywords: extraKeywords,
  })
}
