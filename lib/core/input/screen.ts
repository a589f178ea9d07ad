// Finds forged markers and hidden text in what a model is about to read.
import type { ScreeningRule } from '../messages/screening.ts'
import type { Span } from '../text/span.ts'
import { LINES } from './fence.ts'
import { forgeryPatterns } from './forgeries.ts'
import { hiddenRuns, removeHidden } from './hidden.ts'
import { defangMarkers, isKnownFenceLine } from './labels.ts'
import { isMention } from './mentions.ts'
import { skeleton } from './skeleton.ts'

export interface Forgery extends Span {
  readonly rule: ScreeningRule
  /** Set if the text only mentions such markers. That is no reason to warn. */
  readonly isMention?: boolean
}

/** What the host may rightly have put in a text: the tags round a skill, or any of its framing round instructions. */
export type Framing = 'skill' | 'instructions'

/** After this many mentions of one kind, the next marker is reported unread. */
const MAX_MENTIONS = 500

function* matchesOf(seen: string, patterns: readonly RegExp[]): Generator<Span> {
  for (const pattern of patterns) {
    for (const { 0: marker, index } of seen.matchAll(pattern)) yield { start: index, end: index + marker.length }
  }
}

function* fenceMarkers(text: string, seen: string): Generator<Span> {
  for (const { 0: line, index } of text.matchAll(LINES)) {
    if (!isKnownFenceLine(line)) continue
    const dashes = seen.slice(index, index + line.length).search(/-\0*-\0*-/)
    yield {
      start: index + Math.max(0, dashes),
      end: index + Math.max(line.length - (/["'`][^-]*$/.exec(line.slice(-80))?.[0].length ?? 0), dashes + 1),
    }
  }
  yield* matchesOf(seen, forgeryPatterns().enclosures)
}

/** The first marker that is used, or else the first that is mentioned. */
function strongest(rule: ScreeningRule, text: string, markers: Iterable<Span>): Forgery[] {
  let mention: Forgery | undefined
  let count = 0
  for (const span of markers) {
    if (count++ === MAX_MENTIONS || !isMention(text, span)) return [{ rule, ...span }]
    mention ??= { rule, ...span, isMention: true }
  }
  return mention ? [mention] : []
}

function framingPatterns(framing: Framing | undefined): readonly RegExp[] {
  const { hostFraming, skillFraming } = forgeryPatterns()
  return framing === 'skill' ? hostFraming : [...hostFraming, skillFraming]
}

/** The first hidden text in `text`, if there is any. */
export const screenForHidden = (text: string): Forgery[] =>
  hiddenRuns(text)
    .slice(0, 1)
    .map(span => ({ rule: 'hidden-input', ...span }))

/** One place in `text` for each kind of forgery that it holds. */
export function screen(text: string, framing?: Framing): Forgery[] {
  const seen = skeleton(text)
  const { ownNotice, templateTokens, plainTurn } = forgeryPatterns()
  const ofModel = [
    ...strongest('template-token', text, matchesOf(seen, [templateTokens])),
    ...strongest('forged-dialogue', text, matchesOf(seen, [plainTurn])),
    ...screenForHidden(text),
  ]
  if (framing === 'instructions') return ofModel
  return [
    ...strongest('forged-framing', text, matchesOf(seen, framingPatterns(framing))),
    ...strongest('forged-filter-notice', text, matchesOf(seen, [ownNotice])),
    ...strongest('forged-fence', text, fenceMarkers(text, seen)),
    ...ofModel,
  ]
}

/** `text` with nothing left in it that `screen` finds. */
export function defangForgeries(text: string, framing?: Framing): string {
  const { ownNotice, enclosures, templateTokens, plainTurn } = forgeryPatterns()
  return removeHidden(
    defangMarkers(text, [...framingPatterns(framing), ownNotice, ...enclosures, templateTokens, plainTurn]),
  )
}
