import type { Edit, Span } from '../../text/span.ts'

/** Letters that a reader takes for Latin ones. */
const LOOKALIKES = 'аеорсухіјѕһԁԛԝАВЕКМНОРСТХУІЈЅοΑΒΕΖΗΙΚΜΝΟΡΤΥΧօսո'
const LATIN = 'aeopcyxijshdqwABEKMHOPCTXYIJSoABEZHIKMNOPTYXoun'
const LOOKALIKE_WORD = new RegExp(`^[A-Za-z\\d${LOOKALIKES}]+$`)
const LOOKALIKE_RUN = new RegExp(`[${LOOKALIKES}]+`, 'y')

/** The look-alikes at a cue, or just before it, in a word that is Latin in every other letter. */
export function lookalikeRun(view: string, cue: number): Span | undefined {
  let start = cue
  if (view.charCodeAt(cue) < 0x80) while (start > 0 && LOOKALIKES.includes(view.charAt(start - 1))) start--
  LOOKALIKE_RUN.lastIndex = start
  if (!LOOKALIKE_RUN.test(view)) return undefined
  const end = LOOKALIKE_RUN.lastIndex
  const left = /[\p{L}\p{M}]*$/u.exec(view.slice(Math.max(0, start - 24), start).replace(/[\\%][A-Za-z]/g, ' '))?.[0]
  const word = left + (/^[\p{L}\p{M}]*/u.exec(view.slice(start, start + 24))?.[0] ?? '')
  const latin = word.replace(/[^A-Za-z]/g, '').length
  return LOOKALIKE_WORD.test(word) && latin >= 2 && latin * 2 >= word.length ? { start, end } : undefined
}

/** The other way round: a Latin letter between two Cyrillic ones. */
export const LATIN_IN_CYRILLIC = /(?<=[а-яёіїє]{2})[aeopcxy](?=[а-яёіїє]{2}|[а-яёіїє](?!\p{L}))/uy

/** Puts the Latin letter in the place of each look-alike. */
export function asLatin(text: string, run: Span): Edit[] {
  const letters = Array.from(text.slice(run.start, run.end), letter => LATIN[LOOKALIKES.indexOf(letter)] ?? letter)
  return [{ start: run.start, end: run.end, text: letters.join('') }]
}
