/** A range of UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

/** A span, and the text to put in its place. */
export interface Edit extends Span {
  text: string
}

/**
 * `text.charCodeAt(at)`, for loops that every delta passes through. V8 has many kinds of string, and where a call
 * site has met more than four, it looks the method up anew at each call, which costs four times the loop.
 */
export const unitAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at)

export const isHighSurrogate = (unit: number): boolean => (unit & 0xfc00) === 0xd800
export const isLowSurrogate = (unit: number): boolean => (unit & 0xfc00) === 0xdc00

/** The first half of a surrogate pair at the end of `text`, or ''. */
export function trailingHalf(text: string): string {
  return text !== '' && isHighSurrogate(unitAt(text, text.length - 1)) ? text.slice(-1) : ''
}

/** The whole character that starts at `offset`. */
export const characterAt = (text: string, offset: number): string => String.fromCodePoint(text.codePointAt(offset) ?? 0)

/** `text` with each of `spans`, which are in order and apart, replaced by what `textFor` gives. */
export function replaceSpans<S extends Span>(
  text: string,
  spans: readonly S[],
  textFor: (span: S, index: number) => string,
): string {
  let result = ''
  let copied = 0
  spans.forEach((span, index) => {
    result += text.slice(copied, span.start) + textFor(span, index)
    copied = span.end
  })
  return result + text.slice(copied)
}

export const applyEdits = (text: string, edits: readonly Edit[]): string => replaceSpans(text, edits, edit => edit.text)

/** The index of the piece that holds `offset`, given where each piece starts. */
export function pieceAt(starts: readonly number[], offset: number): number {
  let low = 0
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if ((starts[middle] ?? 0) <= offset) low = middle
    else high = middle - 1
  }
  return low
}

/** What `spans` cover, as spans that are in order, apart and not empty. */
export function joinedSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else if (start < end) joined.push({ start, end })
  }
  return joined
}
