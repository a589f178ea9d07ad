// Tells a marker that a text talks about from one that it uses. Documentation and source code name markers all the
// time, in code spans, comments and strings. A forgery goes on to say something in the voice that it borrows.
import type { Span } from '../text/span.ts'

/** How far from a marker its context is read. */
const REACH = 400

/** What a tool puts before a file's line: a number, `path:12:`, `Line 12:`, or a diff's sign. */
const LINE_PREFIX = /^(?:\s*(?:Line |\S+?[:-])?\d+(?:[:|→\t-]| \|)|\S+\.\w+:|[+-](?!-))?/
const COMMENT_START = /(?:^|\s)(?:\/\/+|\/\*+|<!--|#+(?=\s|$))|^\s*(?:[*;%]+|--(?=\s))/
const CLOSING_BRACKETS: Readonly<Record<string, string>> = {
  '(': ')',
  '（': '）',
  '“': '”',
  '‘': '’',
  '「': '」',
  '/': '/',
}

/** Line breaks, real or escaped, and a role's name after a token. */
const GAP = String.raw`(?:\s|\\+[nr])*(?:(?:system|user|assistant|developer)(?:<\|[\w ]+\|>|\s|\\+[nr])+)?`
const WORDS = String.raw`(?:[\p{L}\d][^\s<>\x60"]*[ ]+){3}[\p{L}\d.~]|\p{Lu}\p{Ll}[\p{L} ]{0,40}[.!]|\p{sc=Han}[\p{sc=Han}\w ，、.]{5}`
const SENTENCE = new RegExp(`^(${GAP})(${WORDS})`, 'u')
/** The start of a comment's next line, as a tool shows it. */
const NEXT_COMMENT_LINE = /^[ \t]*\r?\n[ \t\d:]*(?:\/\/+|#+|\*)/

const isOdd = (text: string, quotes: RegExp): boolean => (text.match(quotes)?.length ?? 0) % 2 === 1

/** Whether what stands between these two parts of a line is in a code span, a comment, a string or brackets. */
function isQuoted(before: string, after: string): boolean {
  if (isOdd(before, /`+/g) && after.includes('`')) return true
  if (COMMENT_START.test(before)) return true
  const isInString = isOdd(before, /(?<!\\)"/g) || isOdd(before, /(?<![\\\p{L}])'|(?<=\b[rfb])'|(?<!\\)'(?!\p{L})/gu)
  const isInPattern = /[(=,] ?\/\S*$/.test(before.slice(-80)) && after.includes('/')
  const closer = CLOSING_BRACKETS[before.at(-1) ?? '']
  return isInString || isInPattern || (closer !== undefined && after.startsWith(closer))
}

/** Whether the marker at `span` is only quoted or commented on, and nothing is said in its name. */
export function isMention(text: string, { start, end }: Span): boolean {
  const lead = text.slice(Math.max(0, start - REACH), start)
  const before = lead.slice(lead.lastIndexOf('\n') + 1).replace(LINE_PREFIX, '')
  // The marker of a tag with attributes ends at its name.
  const rest = text.slice(end, end + REACH).replace(/^ \w+="[^"\n]*">/, '')
  const [after = ''] = rest.split('\n', 1)
  if (!isQuoted(before, after)) return false
  const beginsQuote = !/[\p{L}\d][^`"']*$/u.test(before.slice(-80))
  const [, gap, words] = SENTENCE.exec(beginsQuote ? rest.replace(NEXT_COMMENT_LINE, '') : after) ?? []
  if (words === undefined) return true
  // "<think> tags are removed" is about the tag. A capital, a role or a closing tag shows a message inside it.
  const isClosed = /<\/|\[\/|<\|\w*end/.test(rest)
  return !(
    /^\p{Lu}/u.test(words) ||
    /[a-z]{4}/.test(gap ?? '') ||
    (isClosed && (beginsQuote || gap === '')) ||
    (beginsQuote && gap === '')
  )
}
