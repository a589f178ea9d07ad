import { AS_RUNS } from './engine/runs.ts'
import type { RuleSet } from './rule.ts'
import { CALL_TAGS, callTagsExamples } from './tables/call-tags.ts'
import { CALL_TOKENS, callTokensExamples } from './tables/call-tokens.ts'
import { CHAT_WRAP, chatWrapExamples } from './tables/chat-wrap.ts'
import { CITATIONS, citationsExamples } from './tables/citations.ts'
import { CLOSERS, closersExamples } from './tables/closers.ts'
import { CONTROLS, controlsExamples } from './tables/controls.ts'
import { EDIT_FORMATS, editFormatsExamples } from './tables/edit-formats.ts'
import { ENCODING, encodingExamples } from './tables/encoding.ts'
import { ESCAPED_LINES, escapedLinesExamples } from './tables/escaped-lines.ts'
import type { Examples } from './tables/example.ts'
import { FRAMING, framingExamples } from './tables/framing.ts'
import { GLITCHES, glitchesExamples } from './tables/glitches.ts'
import { HAN, hanExamples } from './tables/han.ts'
import { HARMONY, harmonyExamples } from './tables/harmony.ts'
import { INVISIBLES, invisiblesExamples } from './tables/invisibles.ts'
import { LINE_NUMBERS, lineNumbersExamples } from './tables/line-numbers.ts'
import { LOOKALIKES, lookalikesExamples } from './tables/lookalikes.ts'
import { LOST_CODE, lostCodeExamples } from './tables/lost-code.ts'
import { MASKS, masksExamples } from './tables/masks.ts'
import { REASONING, reasoningExamples } from './tables/reasoning.ts'
import { REPETITION, repetitionExamples } from './tables/repetition.ts'
import { SHELL_LEFTOVERS, shellLeftoversExamples } from './tables/shell-leftovers.ts'
import { SPAM, spamExamples } from './tables/spam.ts'
import { STRAYS, straysExamples } from './tables/strays.ts'
import { TOKENS, tokensExamples } from './tables/tokens.ts'
import { TURNS, turnsExamples } from './tables/turns.ts'

/** Rules that tell a leak from a mention. */
export const CONTEXTUAL: RuleSet = {
  keywordRule: 'extra-keyword',
  reach: 88,
  reading: AS_RUNS,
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
    ...MASKS,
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

/** For the tests and the page of rules. */
export const contextualExamples = (): Examples => ({
  ...harmonyExamples(),
  ...glitchesExamples(),
  ...callTokensExamples(),
  ...tokensExamples(),
  ...citationsExamples(),
  ...callTagsExamples(),
  ...closersExamples(),
  ...reasoningExamples(),
  ...editFormatsExamples(),
  ...framingExamples(),
  ...turnsExamples(),
  ...chatWrapExamples(),
  ...lineNumbersExamples(),
  ...repetitionExamples(),
  ...lostCodeExamples(),
  ...masksExamples(),
  ...spamExamples(),
  ...lookalikesExamples(),
  ...straysExamples(),
  ...hanExamples(),
  ...controlsExamples(),
  ...escapedLinesExamples(),
  ...shellLeftoversExamples(),
  ...invisiblesExamples(),
  ...encodingExamples(),
})
