import type { Rule, RuleSet } from '../rule.ts'
import { Automaton } from './automaton.ts'

export interface RuleSettings {
  readonly extraKeywords: readonly string[]
  readonly disabledRules: readonly string[]
  /** Words and phrases that are never evidence. */
  readonly allowedWords?: readonly string[]
  /** A project file's keywords, which count by themselves. */
  readonly teamKeywords?: readonly string[]
}

// The bits of a code unit's traits.
const KNOWN = 1
/** Some cue word holds it. */
export const IN_ALPHABET = 2
/** Some rule's `units` hold it. */
export const CUE = 4

/** A rule set as the settings leave it, ready to be matched. */
export class CompiledRules {
  readonly set: RuleSet
  readonly rules: readonly Rule[]
  readonly automaton: Automaton<Rule>
  /** The traits of each code unit met so far; 0 for the rest. */
  readonly traits = new Uint8Array(0x10000)

  /** 1 for each ASCII unit that is no cue by itself and no digit. A digit leaves a word's start where it was. */
  readonly plain: Uint8Array

  constructor(set: RuleSet, settings: RuleSettings) {
    this.set = set
    this.rules = set.rules.filter(rule => !settings.disabledRules.includes(rule.id))
    const keywordRule = this.rules.find(rule => rule.id === set.keywordRule)
    const words = this.rules.flatMap(rule => {
      const extra = rule === keywordRule ? settings.extraKeywords : []
      return [...(rule.words ?? []), ...extra].map(text => ({ text, value: rule }))
    })
    this.automaton = new Automaton(words)
    this.plain = Uint8Array.from({ length: 128 }, (_, unit) =>
      Number((unit < 0x30 || unit > 0x39) && this.cuedBy(unit).length === 0),
    )
  }

  learn(unit: number): number {
    const cue = this.cuedBy(unit).length > 0 ? CUE : 0
    return (this.traits[unit] = KNOWN | cue | (this.automaton.alphabet.has(unit) ? IN_ALPHABET : 0))
  }

  cuedBy(unit: number): Rule[] {
    return this.rules.filter(rule => rule.units?.test(String.fromCharCode(unit)))
  }
}
