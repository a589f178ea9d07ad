// The contextual rules, which tell a leak from a mention.
import type { RuleSet } from '../rule.ts'
import { CALL_TAGS, callTagsExamples } from './call-tags.ts'
import { CALL_TOKENS, callTokensExamples } from './call-markup.ts'
import { CHAT_WRAP, chatWrapExamples } from './chat-wrap.ts'
import { CITATIONS, citationsExamples } from './citations.ts'
import { CLOSERS, closersExamples } from './closers.ts'
import { CONTROLS, controlsExamples } from './controls.ts'
import { EDIT_FORMATS, editFormatsExamples } from './edit-formats.ts'
import { ENCODING, encodingExamples } from './encoding.ts'
import { ESCAPED_LINES, escapedLinesExamples } from './escaped-lines.ts'
import type { Examples } from './example.ts'
import { FRAMING, framingExamples } from './framing.ts'
import { GLITCHES, glitchesExamples } from './glitches.ts'
import { HAN, hanExamples } from './han.ts'
import { HARMONY, harmonyExamples } from './harmony.ts'
import { INVISIBLES, invisiblesExamples } from './invisibles.ts'
import { LINE_NUMBERS, lineNumbersExamples } from './line-numbers.ts'
import { LOOKALIKES, lookalikesExamples } from './lookalikes.ts'
import { LOST_CODE, lostCodeExamples } from './lost-code.ts'
import { OVERWRITTEN, overwrittenExamples } from './overwritten.ts'
import { REASONING, reasoningExamples } from './reasoning.ts'
import { REPETITION, repetitionExamples } from './repetition.ts'
import { SHELL_LEFTOVERS, shellLeftoversExamples } from './shell-leftovers.ts'
import { SPAM, spamExamples } from './spam.ts'
import { STRAYS, straysExamples } from './strays.ts'
import { TOKENS, tokensExamples } from './tokens.ts'
import { TURNS, turnsExamples } from './turns.ts'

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
  ...overwrittenExamples(),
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
