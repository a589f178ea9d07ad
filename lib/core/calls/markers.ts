// The formats' markers, and the patterns that are derived from them.
import { BAR_SPELLINGS, type CallFormat } from './format.ts'
import * as formats from './formats/index.ts'

export const FORMATS: readonly CallFormat[] = Object.values(formats)

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)]

/** The tokens and tags of every format, as their makers spell them. */
export const CALL_MARKERS: readonly string[] = distinct(
  FORMATS.flatMap(({ markers }) => [...markers.opening, ...markers.other]),
)

const IGNORED = new RegExp(`[ ${BAR_SPELLINGS}]`, 'g')

/** Removes what differs between the spellings of one marker: letter case, spaces, bars and `▁`. */
export const normalized = (text: string): string => text.toLowerCase().replace(IGNORED, '').replaceAll('▁', '_')

/** The normalized markers that a call can begin with. */
export const TRIGGERS: readonly string[] = distinct(FORMATS.flatMap(({ markers }) => markers.opening.map(normalized)))

const NORMALIZED_MARKERS = CALL_MARKERS.map(normalized)

/** Whether `text` ends in a marker, or in a marker and the name that it takes. */
export function endsInMarker(text: string): boolean {
  const end = normalized(text.replace(/(?<=>)[\w.-]*\s*$/, ''))
  return NORMALIZED_MARKERS.some(marker => end.endsWith(marker))
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** Finds a trigger's first two characters, or its first at the very end of the text. This rules out most brackets. */
export const TRIGGER_START = new RegExp(
  distinct(TRIGGERS.map(trigger => trigger.slice(0, 2)))
    .map(([first = '', second = '']) => `${escapeRegExp(first)}(?:${escapeRegExp(second)}|${IGNORED.source}|$)`)
    .join('|'),
  'i',
)
