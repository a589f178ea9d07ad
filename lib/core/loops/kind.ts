// Classifies the text that repeats, since tables and padding honestly repeat far more than prose does.

export type ContentKind =
  /** Sentences in which the model talks to itself. */
  | 'musing'
  | 'prose'
  /** Words that make no sentences: labels, keys, lines of progress. */
  | 'phrases'
  | 'code'
  /** HTML and the like, where a mock-up has the same element many times. */
  | 'markup'
  /** Rows of a table, a log or a data file, and sample text. */
  | 'records'
  /** Few words or none: padding, numbers, Base64. */
  | 'filler'
  /** Pieces of words and punctuation in random order. */
  | 'scraps'

const WORD = /[a-z]{3,}|[^\0-\x7f]/gi
const LITERAL = /^(?:null|true|false|none|nan|nil|undefined|nbsp|x?[a-f]+|(.)\1+)$/i
const LOG =
  /\d\d:\d\d|\d ?%$|\d{4}-\d\d-\d\d|\b(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|PASS|FAIL)\b|^\s*(?:ok \d|at \S+|File "|[✓✔✗] )/
const ROW =
  /\|.*\||^[^\t]+\t.|^[^,。]{1,40}(?:,(?! )[^,。]{0,40})+(?<!,)$|^\s*[[{(].*[\]})][,;]?$|^\s*"[^"]*": |^INSERT /
const SAMPLE_TEXT = /lorem ipsum|dolor sit amet/i
const MUSING =
  /\bI(?: [a-z]|'[a-z])|\b(?:[Ll]et me|[Ll]et's|[Ww]ait|[Hh]mm|again|[Aa]ctually|Okay)\b|我|等等|再|重新|不对|嗯/

const count = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length

/** A long line of sentences is no row, though it may hold a time or a bar. */
const isParagraph = (line: string): boolean => line.length > 300 && /[a-z]\. [A-Z]|。/.test(line)

/** `text` is a few hundred characters of the stretch that repeats. */
export function kindOf(text: string): Exclude<ContentKind, 'scraps'> {
  const hasWords = text
    .replace(/^[a-z]{1,9}|[a-z]{1,9}$/gi, '')
    .match(WORD)
    ?.some(word => /\p{L}/u.test(word) && !LITERAL.test(word))
  if (!hasWords || /^[\w+/=]{60,}$/.test(text.replaceAll('\n', '')) || /[\w+/=]{300}/.test(text)) return 'filler'
  if (count(text, /\d/g) > count(text, /\S/g) / 3) return 'filler'
  // The first and last lines are cut off.
  const lines = text.split('\n')
  const whole = (lines.length > 2 ? lines.slice(1, -1) : lines).filter(line => /[^\s{}[\],]/.test(line))
  const rows = whole.filter(line => !isParagraph(line) && (LOG.test(line) || ROW.test(line))).length
  if (2 * rows >= whole.length || SAMPLE_TEXT.test(text)) return 'records'
  if (count(text, /<\/?\w+/g) > text.length / 20) return 'markup'
  if (count(text, /[{}[\]()<>=;_/\\$"]/g) > text.length / 20) return 'code'
  if (MUSING.test(text)) return 'musing'
  return /\p{L}(?:[.!?](?:\s|$)|[。！？؟।])/u.test(text) || text.length > 60 * whole.length ? 'prose' : 'phrases'
}
