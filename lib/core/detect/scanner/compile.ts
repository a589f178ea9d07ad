// Applies the settings to a set of rules.
import {
  DECISIVE,
  type FileRule,
  isFileRule,
  isTriggerRule,
  type Rule,
  type RuleSet,
  type TriggerRule,
} from '../rule.ts'
import { Automaton } from './automaton.ts'

export interface RuleSettings {
  readonly extraKeywords: readonly string[]
  readonly disabledRules: readonly string[]
  /** Words and phrases that are never evidence. */
  readonly allowedWords?: readonly string[]
  /** A project file's keywords, which count by themselves. */
  readonly teamKeywords?: readonly string[]
}

/** How far after a trigger a reply is held to see the rest of an allowed phrase. */
const MAX_LOOKAHEAD = 64

function teamRule(id: string, words: readonly string[]): TriggerRule {
  return {
    id,
    family: 'KW',
    weight: DECISIVE,
    description: { en: "One of the project's keywords", zh: '项目文件中列出的关键词' },
    words,
    // The project file lists them all.
    confirmedBy: ({ scanned }) => !scanned.context.file?.endsWith('.injectionfilter.json'),
  }
}

/** A rule set with the settings applied, ready to be matched. */
export class CompiledRules {
  readonly set: RuleSet
  readonly rules: readonly Rule[]
  readonly triggerRules: readonly TriggerRule[]
  readonly fileRules: readonly FileRule[]
  /** In lower case. */
  readonly allowedWords: readonly string[]
  /** The least that every rule sees after its trigger, so that an allowed phrase is seen whole. */
  readonly minLookahead: number
  private readonly extraKeywords: readonly string[]
  private built: Automaton<TriggerRule> | undefined
  /** For each code unit: 1 if it triggers no rule, 2 if it does, and 0 until it is met. */
  private readonly triggering = new Uint8Array(0x10000)

  constructor(set: RuleSet, { extraKeywords, disabledRules, allowedWords = [], teamKeywords = [] }: RuleSettings) {
    const team = teamKeywords.length > 0 ? [teamRule(set.keywordRule, teamKeywords)] : []
    this.set = set
    this.rules = [...set.rules, ...team].filter(rule => !disabledRules.includes(rule.id))
    this.triggerRules = this.rules.filter(isTriggerRule)
    this.fileRules = this.rules.filter(isFileRule)
    this.extraKeywords = extraKeywords
    this.allowedWords = allowedWords.map(word => word.toLowerCase())
    this.minLookahead = Math.min(MAX_LOOKAHEAD, Math.max(0, ...allowedWords.map(word => word.length)))
  }

  /**
   * Finds the rules' words. It is built at first use, as the user's own rules go unused where a project has its own.
   */
  get automaton(): Automaton<TriggerRule> {
    if (this.built) return this.built
    const keywordRule = this.triggerRules.find(rule => rule.id === this.set.keywordRule)
    return (this.built = new Automaton(
      this.triggerRules.flatMap(rule =>
        [...(rule.words ?? []), ...(rule === keywordRule ? this.extraKeywords : [])].map(word => [word, rule] as const),
      ),
    ))
  }

  isTrigger(unit: number): boolean {
    return (this.triggering[unit] ||= this.triggeredBy(unit).length > 0 ? 2 : 1) === 2
  }

  triggeredBy(unit: number): TriggerRule[] {
    return this.triggerRules.filter(rule => rule.characters?.test(String.fromCharCode(unit)))
  }
}
