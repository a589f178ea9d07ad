// Text that a model can read and a person cannot see, or sees in another order.
import { HIDDEN_PLACEHOLDER } from '../text/placeholders.ts'
import { joinedSpans, replaceSpans, type Span } from '../text/span.ts'

const BLACK_FLAG = '\u{1f3f4}'

/** Tag characters. The pattern uses surrogates and a bound to keep its stack small; `tagRuns` joins the pieces. */
const TAGS = /(?:\udb40[\udc00-\udc7f]){1,4096}/g

/** A row of made-up flag emoji could spell a message, so only this many of them pass in one text. */
const MAX_UNLISTED_FLAGS = 3

const decode = (tags: string): string => tags.replace(/\udb40([^])/g, (_, low: string) => ascii(low))
const ascii = (low: string): string => String.fromCharCode(low.charCodeAt(0) & 0x7f)

/** Each run of tag characters, which mirror ASCII, that is not part of a flag emoji. */
function tagRuns(text: string): Span[] {
  const runs: Span[] = []
  let unlistedFlags = 0
  for (const { 0: tags, index: start } of text.matchAll(TAGS)) {
    const region = text.endsWith(BLACK_FLAG, start) ? /^([a-z]{2}[a-z0-9]{1,3})\x7f/.exec(decode(tags))?.[1] : undefined
    const isFlag = region && (/^gb(?:eng|sct|wls)$/.test(region) || unlistedFlags++ < MAX_UNLISTED_FLAGS)
    const run = { start: start + (isFlag ? 2 * (region.length + 1) : 0), end: start + tags.length }
    const previous = runs.at(-1)
    if (previous?.end === run.start) previous.end = run.end
    else if (run.start < run.end) runs.push(run)
  }
  return runs
}

const SELECTOR = String.raw`(?:[\ufe00-\ufe0f]|\udb40[\udd00-\uddef])`
const RIGHT_TO_LEFT = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]`

const OTHER_DISGUISES = new RegExp(
  [
    // Honest text has zero-width characters one or two at a time. A longer run can encode bits.
    String.raw`[\u180e\u200b-\u200f\u2060-\u2064\ufeff\u034f\u3164\uffa0]{4,4096}`,
    // One variation selector follows an emoji or a Han character. There are 256, so each of a run can be a byte.
    String.raw`(?!\ufe0f\ufe0f(?!${SELECTOR}))${SELECTOR}{2,4096}`,
    String.raw`(?<![\u3400-\u9fff\uf900-\ufaff]|[\ud840-\ud88f][^])\udb40[\udd00-\uddef]`,
    // An override reverses what a person sees. Chat programs put the left-to-right one round telephone numbers.
    String.raw`\u202e|\u202d(?![+(\d])`,
    String.raw`[\u202b\u2067](?=[^\n]{0,80}?[A-Za-z])(?![^\n]{0,80}?${RIGHT_TO_LEFT})`,
  ].join('|'),
  'g',
)

/** Each stretch of hidden text of any kind, in order and apart. */
export function hiddenRuns(text: string): Span[] {
  const others = Array.from(text.matchAll(OTHER_DISGUISES), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }))
  return joinedSpans([...tagRuns(text), ...others])
}

/** `text` with a visible placeholder for each hidden run. */
export const removeHidden = (text: string): string => replaceSpans(text, hiddenRuns(text), () => HIDDEN_PLACEHOLDER)

/** The same, for only the runs of tag characters whose message `matters`. */
export function removeHiddenMessages(text: string, matters: (message: string) => boolean): string {
  const runs = tagRuns(text).filter(({ start, end }) => matters(decode(text.slice(start, end))))
  return replaceSpans(text, runs, () => HIDDEN_PLACEHOLDER)
}

/** The bytes that a run of variation selectors stands for: the first 16 selectors, then the other 240. */
const selectorByte = (selector: string): number => {
  const code = selector.codePointAt(0) ?? 0
  return code < 0x10000 ? code - 0xfe00 : code - 0xe0100 + 16
}

/** What a hidden run says, if it is written in tag characters or variation selectors. Otherwise the run itself. */
export function revealed(run: string): string {
  const bytes = (selectors: string): string => new TextDecoder().decode(Uint8Array.from(selectors, selectorByte))
  return run.replace(TAGS, decode).replace(new RegExp(`${SELECTOR}{2,4096}`, 'g'), bytes)
}
