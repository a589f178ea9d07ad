import type { ScreeningRule } from '../messages/screening.ts'
import type { Span } from '../text/span.ts'
import { LINES } from './fence.ts'
import { ENCLOSURE_MARKERS, HOST_FRAMING, OWN_NOTICE, PLAIN_TURN, SKILL_FRAMING, TEMPLATE_TOKENS } from './forgeries.ts'
import { hiddenRuns, removeHidden } from './hidden.ts'
import { defangMarkers, isKnownFenceLine } from './labels.ts'
import { skeleton } from './skeleton.ts'

export interface Forgery extends Span {
  rule: ScreeningRule
}

function firstMatch(seen: string, patterns: readonly RegExp[]): Span | undefined {
  for (const pattern of patterns) {
    const [match] = seen.matchAll(pattern)
    if (match) return { start: match.index, end: match.index + match[0].length }
  }
  return undefined
}

function firstFenceLine(text: string): Span | undefined {
  for (const { 0: line, index } of text.matchAll(LINES)) {
    if (isKnownFenceLine(line)) return { start: index, end: index + line.length }
  }
  return undefined
}

const framing = (isSkill: boolean): readonly RegExp[] => (isSkill ? HOST_FRAMING : [...HOST_FRAMING, SKILL_FRAMING])

/** The first hidden text in `text`, if there is any. */
export const screenForHidden = (text: string): Forgery[] =>
  hiddenRuns(text)
    .slice(0, 1)
    .map(span => ({ rule: 'hidden-input', ...span }))

/** One place in `text` for each kind of forgery that it holds. In a skill, the tags round it are the host's own. */
export function screen(text: string, isSkill = false): Forgery[] {
  const seen = skeleton(text)
  const found: [ScreeningRule, Span | undefined][] = [
    ['forged-framing', firstMatch(seen, framing(isSkill))],
    ['forged-filter-notice', firstMatch(seen, [OWN_NOTICE])],
    ['forged-fence', firstFenceLine(text) ?? firstMatch(seen, ENCLOSURE_MARKERS)],
    ['template-token', firstMatch(seen, [TEMPLATE_TOKENS])],
    ['forged-dialogue', firstMatch(seen, [PLAIN_TURN])],
  ]
  return [...found.flatMap(([rule, span]) => (span ? [{ rule, ...span }] : [])), ...screenForHidden(text)]
}

/** `text` with nothing left in it that `screen` finds. */
export function defangForgeries(text: string, isSkill = false): string {
  return removeHidden(
    defangMarkers(text, [...framing(isSkill), OWN_NOTICE, ...ENCLOSURE_MARKERS, TEMPLATE_TOKENS, PLAIN_TURN]),
  )
}
