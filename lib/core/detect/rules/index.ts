// The contextual rules, which tell a leak from a mention.
import type { RuleSet } from '../rule.ts'
import { CALL_TAGS } from './call-tags.ts'
import { CALL_TOKENS } from './call-markup.ts'
import { CHAT_WRAP } from './chat-wrap.ts'
import { CITATIONS } from './citations.ts'
import { CLOSERS } from './closers.ts'
import { CONTROLS } from './controls.ts'
import { EDIT_FORMATS } from './edit-formats.ts'
import { ENCODING } from './encoding.ts'
import { ESCAPED_LINES } from './escaped-lines.ts'
import { FRAMING } from './framing.ts'
import { GLITCHES } from './glitches.ts'
import { HAN } from './han.ts'
import { HARMONY } from './harmony.ts'
import { INVISIBLES } from './invisibles.ts'
import { LINE_NUMBERS } from './line-numbers.ts'
import { LOOKALIKES } from './lookalikes.ts'
import { LOST_CODE } from './lost-code.ts'
import { OVERWRITTEN } from './overwritten.ts'
import { REASONING } from './reasoning.ts'
import { REPETITION } from './repetition.ts'
import { SHELL_LEFTOVERS } from './shell-leftovers.ts'
import { SPAM } from './spam.ts'
import { STRAYS } from './strays.ts'
import { TOKENS } from './tokens.ts'
import { TURNS } from './turns.ts'

export const CONTEXTUAL: RuleSet = {
  keywordRule: 'extra-keyword',
  reach: 88,
  findsRuns: true,
  rules: [
    ...HARMONY,
    ...GLITCHES,
    ...CALL_TOKENS,
    ...TOKENS,
    ...CITATIONS,
    ...CALL_TAGS,
    ...CLOSERS,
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
