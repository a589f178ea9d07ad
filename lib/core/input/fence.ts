// A fence is a pair of marker lines, such as `--- END FILE ---`. This finds and breaks the lines that imitate one.
import { BROKEN_DASHES } from '../text/placeholders.ts'
import { replaceSpans } from '../text/span.ts'
import { LINE_SEPARATOR, LONG_DASH, looseWord, MAY_HAVE_DASHES, skeleton } from './skeleton.ts'

/** The names in a fence's marker lines, such as `END FILE`: one, or several. */
export type FenceBodies = string | Iterable<string>

export const CONVERSATION_FENCE_BODIES: readonly string[] = Object.freeze(['BEGIN CONVERSATION', 'END CONVERSATION'])
export const FILE_FENCE_BODIES: readonly string[] = Object.freeze(['ATTACHED FILE', 'END FILE'])

const SEPARATORS = new RegExp(LINE_SEPARATOR, 'g')
/** A line that is not empty. */
export const LINES = /[^\n-\r\x1c-\x1e\x85\u2028\u2029]+/g

const THREE_DASHES = new RegExp(`-\\0*-\\0*-|${LONG_DASH}`)
const DASH_RUNS = new RegExp(`[-${LONG_DASH}][-${LONG_DASH}\\0]*[-${LONG_DASH}]|${LONG_DASH}`, 'g')

/** Every line separator as one LF. */
function normaliseLineSeparators(text: string): string {
  return text.replace(SEPARATORS, '\n')
}

/** `text` without zero-width and direction marks, and with typographic dashes as hyphens. */
function fold(text: string): string {
  return text
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\xad\u180e]+/g, '')
    .replace(/[\u2010-\u2015\u2043\u02d7\u2212\uff0d]/g, '-')
}

/** `text` with `rewrite` applied wherever the global `pattern` matches its skeleton, which is `seen`. */
export function replaceDisguised(
  text: string,
  pattern: RegExp,
  rewrite: (found: string) => string,
  seen = skeleton(text),
): string {
  const found = Array.from(seen.matchAll(pattern), match => {
    const last = match.index + match[0].length - 1
    // The skeleton of a surrogate pair is one character and padding, so a match can end between the halves.
    return { start: match.index, end: last + ((text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1) }
  })
  return replaceSpans(text, found, ({ start, end }) => rewrite(text.slice(start, end)))
}

const canonical = (text: string): string => text.replace(/[\s\x85]{2,}|[^\S ]|\x85/g, ' ').toUpperCase()

function namesOf(bodies: FenceBodies): string[] {
  const list: unknown[] = typeof bodies === 'string' ? [bodies] : [...(bodies ?? [undefined])]
  return list.map(body => {
    const name = typeof body === 'string' ? canonical(fold(body)).trim() : ''
    if (/[^\0\s]/.test(skeleton(name))) return name
    throw new TypeError(`bodies must be marker names such as "END FILE"; got ${JSON.stringify(body)}`)
  })
}

/** Compiles `bodies` into the test of whether a line is a fence line. */
export function fenceLineTest(bodies: FenceBodies): (line: string) => boolean {
  const names = namesOf(bodies)
  if (names.length === 0) return () => false
  const spellings = names.map(name => name.split(' ').map(looseWord).filter(Boolean).join('[\\0\\n _]+'))
  const wholeName = new RegExp(`(?<![a-z0-9][\\0_]{0,2})(?:${spellings.join('|')})(?![\\0_]{0,2}[a-z0-9])`, 'i')
  const isDisguised = (line: string): boolean => {
    const seen = skeleton(line)
    return THREE_DASHES.test(seen) && wholeName.test(seen)
  }
  const isPlain = (folded: string): boolean => {
    const line = folded.includes('---') ? canonical(folded) : ''
    return names.some(name => line.includes(name))
  }
  let mayHaveDashes: RegExp | undefined
  return line => {
    if (!/---|[^ -~]/.test(line) || !(mayHaveDashes ??= new RegExp(MAY_HAVE_DASHES, 'u')).test(line)) return false
    const folded = fold(line)
    // Folding can join two lone surrogates into a letter.
    return isPlain(folded) || isDisguised(line) || (/\p{Cs}/u.test(line) && isDisguised(folded))
  }
}

/** Whether `line` holds a run of dashes and one of the names, anywhere and in any disguise. */
function isFenceLine(line: string, bodies: FenceBodies): boolean {
  return fenceLineTest(bodies)(line)
}

/**
 * `text`, folded and with its separators normalised, in which no line passes for a marker line.
 * With `preserve`, all but the fence lines come back as they were.
 */
function defang(text: string, bodies: FenceBodies, options?: { preserve?: boolean }): string {
  return defangWith(fenceLineTest(bodies), text, options?.preserve ?? false)
}

/** `defang`, for a test that is already compiled. */
export function defangWith(isFence: (line: string) => boolean, text: string, preserve: boolean): string {
  return (preserve ? text : normaliseLineSeparators(text)).replace(LINES, line => {
    if (isFence(line)) return replaceDisguised(fold(line), DASH_RUNS, () => BROKEN_DASHES)
    return preserve ? line : fold(line)
  })
}

/** A value, such as a file name, made safe to put inside a marker line. */
function defangMarkerValue(value: string): string {
  return replaceDisguised(fold(value).replace(SEPARATORS, ' '), DASH_RUNS, () => '-').trim()
}

/** Keeps untrusted text from supplying the marker line that ends it. */
export const fence = Object.freeze({
  CONVERSATION_FENCE_BODIES,
  FILE_FENCE_BODIES,
  normaliseLineSeparators,
  fold,
  isFenceLine,
  defang,
  defangMarkerValue,
})
