// The two sets of rules. A new file of rules needs its import here, and its line in `CONTEXTUAL`.
import type { Rule, RuleSet } from './rule.ts'
import { CALL_TOKENS } from './rules/call-markup.ts'
import { CALL_TAGS } from './rules/call-tags.ts'
import { CHAT_WRAP } from './rules/chat-wrap.ts'
import { CITATIONS } from './rules/citations.ts'
import { CLASSIC_RULES } from './rules/classic.ts'
import { CONTROLS } from './rules/controls.ts'
import { EDIT_FORMATS } from './rules/edit-formats.ts'
import { ENCODING } from './rules/encoding.ts'
import { ESCAPED_LINES } from './rules/escaped-lines.ts'
import { FRAMING } from './rules/framing.ts'
import { HAN } from './rules/han.ts'
import { HARMONY } from './rules/harmony.ts'
import { INVISIBLES } from './rules/invisibles.ts'
import { LINE_NUMBERS } from './rules/line-numbers.ts'
import { LOOKALIKES } from './rules/lookalikes.ts'
import { LOST_CODE } from './rules/lost-code.ts'
import { OVERWRITTEN } from './rules/overwritten.ts'
import { REASONING } from './rules/reasoning.ts'
import { REPETITION } from './rules/repetition.ts'
import { SHELL_LEFTOVERS } from './rules/shell-leftovers.ts'
import { SPAM } from './rules/spam.ts'
import { STRAYS } from './rules/strays.ts'
import { TOKENS } from './rules/tokens.ts'
import { TURNS } from './rules/turns.ts'
import { CompiledRules, type RuleSettings } from './scanner/compile.ts'

const CLASSIC: RuleSet = { keywordRule: 'KW', reach: 128, findsRuns: false, rules: CLASSIC_RULES }

/** The rules that tell a leak from a mention. */
const CONTEXTUAL: RuleSet = {
  keywordRule: 'extra-keyword',
  reach: 88,
  findsRuns: true,
  rules: [
    ...HARMONY,
    ...CALL_TOKENS,
    ...TOKENS,
    ...CITATIONS,
    ...CALL_TAGS,
    ...REASONING,
    ...EDIT_FORMATS,
    ...FRAMING,
    ...TURNS,
    ...CHAT_WRAP,
    ...LINE_NUMBERS,
    ...REPETITION,
    ...LOST_CODE,
    ...OVERWRITTEN,
    ...SPAM,
    ...LOOKALIKES,
    ...STRAYS,
    ...HAN,
    ...CONTROLS,
    ...ESCAPED_LINES,
    ...SHELL_LEFTOVERS,
    ...INVISIBLES,
    ...ENCODING,
  ],
}

export const RULE_SETS = { classic: CLASSIC, contextual: CONTEXTUAL }

/** Every rule of both sets, as a person is shown it. */
export const RULES: readonly Pick<Rule, 'id' | 'family' | 'weight' | 'description'>[] = [
  ...CLASSIC.rules,
  ...CONTEXTUAL.rules,
].map(({ id, family, weight, description }) => ({ id, family, weight, description }))

let last: { key: string; rules: CompiledRules } | undefined

/** The last result is reused, since most changes of the settings leave the rules as they are. */
export function compileRules(settings: RuleSettings & { readonly ruleSet: keyof typeof RULE_SETS }): CompiledRules {
  const { ruleSet, extraKeywords, disabledRules, allowedWords = [], teamKeywords = [] } = settings
  const key = JSON.stringify([ruleSet, extraKeywords, disabledRules, allowedWords, teamKeywords])
  if (last?.key !== key) last = { key, rules: new CompiledRules(RULE_SETS[ruleSet], settings) }
  return last.rules
}
