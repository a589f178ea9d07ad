import type { RuleSet } from './rule.ts'
import { AS_RUNS } from './engine/runs.ts'
import { CHARACTER_RULES } from './tables/characters.ts'
import { ENCODING_RULES } from './tables/encoding.ts'
import { FRAMING_RULES } from './tables/framing.ts'
import { HARMONY_RULES } from './tables/harmony.ts'
import { SCRIPT_RULES } from './tables/scripts.ts'
import { SPAM_RULES } from './tables/spam.ts'
import { TAG_RULES } from './tables/tags.ts'
import { TOKEN_RULES } from './tables/tokens.ts'

/** Rules that tell a leak from a mention. */
export const CONTEXTUAL: RuleSet = {
  keywordRule: 'extra-keyword',
  reach: 88,
  reading: AS_RUNS,
  rules: [
    ...HARMONY_RULES,
    ...TOKEN_RULES,
    ...TAG_RULES,
    ...FRAMING_RULES,
    ...SPAM_RULES,
    ...SCRIPT_RULES,
    ...CHARACTER_RULES,
    ...ENCODING_RULES,
  ],
}
