// Text that is quoted: shown as an example or held in a string.
import { syntaxAt } from '../conditions/lexer.ts'
import { atEnd, inComment, isIn, quotedAlone } from '../conditions/place.ts'
import { after, before } from '../conditions/site.ts'
import { type Condition, type Site, VIEW } from '../rule.ts'

const linesBefore = ({ view, start }: Site): string[] => view.slice(0, start).split(/\r?\n/)

/** Below a YAML key that ends in `|` or `>`, with only deeper lines between. A script there is code, and not text. */
export const inYamlText: Condition = site => {
  const lines = linesBefore(site)
  const at = lines.findLastIndex(line => /\w: [|>][+-]?$/.test(line))
  const key = lines[at]
  if (key === undefined || /\b(?:run|\w*script|commands?|cmd|shell|entrypoint): /.test(key)) return false
  const margin = ' '.repeat(key.search(/\S/) + 1)
  const inside = lines.slice(at + 1)
  return inside.at(-1)?.startsWith(margin) === true && inside.every(line => !line || line.startsWith(margin))
}

/** Set off by its margin: a block quote, or Markdown's four spaces after a colon and an empty line. */
const isSetOff: Condition = site => {
  const lines = linesBefore(site)
  const line = lines.at(-1) ?? ''
  const isIndented = (other: string): boolean => /^(?: {3}|\t)/.test(other)
  const { syntax } = syntaxAt(site)
  if (syntax !== 'prose' && syntax !== 'unknown') return false
  const above = lines.findLastIndex(other => !isIndented(other))
  const isAnnounced = lines[above] === '' && /[:：]$|^\.\. [\w-]+::/.test(lines[above - 1] ?? '')
  return line.startsWith('> ') || (isIndented(line) && isAnnounced)
}

/** Shown to a reader in a code span or a block of plain text, as opposed to being code. */
export const displayed: Condition = site => {
  const { fence, syntax, delimited } = syntaxAt(site)
  if (fence !== undefined) return syntax === 'prose'
  const isSpan = delimited?.kind === 'span' || (delimited?.closer === '`' && syntax === 'unknown')
  return (isSpan && after(site).includes('`')) || isSetOff(site)
}

/**
 * In a fenced block of a document. A hit at the very end of an unclosed block is not quoted: it broke the block off.
 */
export const inAnyFence: Condition = site => syntaxAt(site).fence !== undefined && !atEnd(site)

/** In a fenced block that is not code. A block of a known language is judged as a file of that language is. */
const inFence: Condition = site => inAnyFence(site) && syntaxAt(site).syntax !== 'code'

/** A commit message or a pull request is prose, though the shell needs quotes round it. */
const inCommitMessage: Condition = site =>
  /\b(?:git commit\b.* -\w?m|gh \w+ .*--(?:body|title)) ["'][^"'`]*$/.test(before(site, 160))

const COMMENT_LINE = /^\s*(?:\*|\/\/|#|--)/

/** Several lines of one comment show different tokens. A leak would not go on with the comment's mark on each line. */
const inCommentedSample: Condition = site => {
  const lines = site.view.split('\n')
  const own = linesBefore(site).length - 1
  const isOutside = (line: string): boolean => !COMMENT_LINE.test(line)
  const block = lines.slice(lines.slice(0, own + 1).findLastIndex(isOutside) + 1)
  const sample = block
    .slice(0, [...block, ''].findIndex(isOutside))
    .flatMap(line => line.match(/<[|｜][^<>\s]+>/)?.[0] ?? [])
  return !isOutside(before(site, VIEW)) && new Set(sample).size >= 2 && inComment(site)
}

/** A comment often shows what the code gives: in quotes, in a code span or in a fence. */
export const quotedInComment: Condition = site => {
  if (!inComment(site)) return false
  const [left, right] = [before(site, 160), after(site)]
  const isBetween = (quote: string): boolean =>
    left.split(quote).length % 2 === 0 && (right.includes(quote) || right.length > 200)
  const fences = linesBefore(site).filter(line => /^\s*(?:\*|\/\/[/!]?|#) *```/.test(line))
  return isBetween('"') || isBetween('`') || (/\s'[^']*$/.test(left) && right.includes("'")) || fences.length % 2 === 1
}

export const inCodeElement: Condition = site =>
  /<(?:code|pre|kbd|samp)\b[^<]*$/.test(site.view.slice(Math.max(0, site.start - 120), site.start)) &&
  site.view.includes('</', site.end)

export const quoted: Condition = site =>
  quotedAlone(site) ||
  inFence(site) ||
  (isIn(site, 'string', 'span', 'heredoc') && !inCommitMessage(site)) ||
  quotedInComment(site) ||
  inCommentedSample(site) ||
  isSetOff(site) ||
  inYamlText(site) ||
  inCodeElement(site)
