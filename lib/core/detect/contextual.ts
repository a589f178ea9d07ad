import { AS_RUNS } from './scanner/runs.ts'
import type { RuleSet } from './rule.ts'
import { CALL_TAGS, callTagsExamples } from './rules/call-tags.ts'
import { CALL_TOKENS, callTokensExamples } from './rules/call-tokens.ts'
import { CHAT_WRAP, chatWrapExamples } from './rules/chat-wrap.ts'
import { CITATIONS, citationsExamples } from './rules/citations.ts'
import { CLOSERS, closersExamples } from './rules/closers.ts'
import { CONTROLS, controlsExamples } from './rules/controls.ts'
import { EDIT_FORMATS, editFormatsExamples } from './rules/edit-formats.ts'
import { ENCODING, encodingExamples } from './rules/encoding.ts'
import { ESCAPED_LINES, escapedLinesExamples } from './rules/escaped-lines.ts'
import type { Examples } from './rules/example.ts'
import { FRAMING, framingExamples } from './rules/framing.ts'
import { GLITCHES, glitchesExamples } from './rules/glitches.ts'
import { HAN, hanExamples } from './rules/han.ts'
import { HARMONY, harmonyExamples } from './rules/harmony.ts'
import { INVISIBLES, invisiblesExamples } from './rules/invisibles.ts'
import { LINE_NUMBERS, lineNumbersExamples } from './rules/line-numbers.ts'
import { LOOKALIKES, lookalikesExamples } from './rules/lookalikes.ts'
import { LOST_CODE, lostCodeExamples } from './rules/lost-code.ts'
import { MASKS, masksExamples } from './rules/masks.ts'
import { REASONING, reasoningExamples } from './rules/reasoning.ts'
import { REPETITION, repetitionExamples } from './rules/repetition.ts'
import { SHELL_LEFTOVERS, shellLeftoversExamples } from './rules/shell-leftovers.ts'
import { SPAM, spamExamples } from './rules/spam.ts'
import { STRAYS, straysExamples } from './rules/strays.ts'
import { TOKENS, tokensExamples } from './rules/tokens.ts'
import { TURNS, turnsExamples } from './rules/turns.ts'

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
