// Contexts that come from where a hit stands in its text.
import type { Site } from '../rule.ts'
import { syntaxOf } from './file-type.ts'
import { after, before, context, perText } from './site.ts'
import { type Enclosure, zoneOf } from './zone.ts'

const lastOffsets = perText(({ tape }) => ({ text: tape.toString(), byCloser: new Map<string, number>() }))

/** A leak often follows a quote that it never closes, so an enclosure counts only if it ends. */
function isClosed(site: Site, { closer, multiline }: Enclosure): boolean {
  if (!multiline) {
    const rest = after(site)
    return rest.includes(closer) || (!site.last && site.end + rest.length === site.view.length)
  }
  if (site.scanned.situation.surface === 'text') return true
  const { text, byCloser } = lastOffsets(site)
  // Here-documents can have any number of names, and each look-up reads the text.
  if (!byCloser.has(closer) && byCloser.size < 32) byCloser.set(closer, text.lastIndexOf(closer))
  return (byCloser.get(closer) ?? Infinity) >= site.base + site.end
}

function isIn(site: Site, ...kinds: Enclosure['kind'][]): boolean {
  const { enclosure } = zoneOf(site)
  return enclosure !== undefined && kinds.includes(enclosure.kind) && isClosed(site, enclosure)
}

/** The hit is all that stands between two quotes, whatever the lexer made of the text before. */
export const quotedAlone = context('quotes round just the hit', site => {
  const quote = /(["'`]) ?$/.exec(before(site, 2))?.[1]
  return (
    quote !== undefined &&
    site.view
      .slice(site.end, site.end + 2)
      .trimStart()
      .startsWith(quote)
  )
})

export const inString = context('a string literal', site => quotedAlone.holds(site) || isIn(site, 'string'))

export const inComment = context('a comment', site => zoneOf(site).enclosure?.kind === 'comment')

const atEnd = (site: Site): boolean => site.last && site.view.slice(site.end).trim() === ''

/** Below a YAML key that ends in `|` or `>`, with only deeper lines between. */
function inYamlBlock(site: Site): boolean {
  const lines = site.view.slice(0, site.start).split(/\r?\n/)
  const key = lines.findLastIndex(line => /\w: [|>][+-]?$/.test(line))
  const margin = ' '.repeat((lines[key]?.search(/\S/) ?? 0) + 1)
  const inside = lines.slice(key + 1)
  return (
    key >= 0 && inside.at(-1)?.startsWith(margin) === true && inside.every(line => !line || line.startsWith(margin))
  )
}

/** Set off by its margin: a block quote, or Markdown's four spaces after a colon and an empty line. */
function isSetOff(site: Site): boolean {
  const lines = site.view.slice(0, site.start).split(/\r?\n/)
  const line = lines.at(-1) ?? ''
  const isIndented = (other: string): boolean => /^(?: {4}|\t)/.test(other)
  const { syntax } = zoneOf(site)
  if (syntax !== 'prose' && syntax !== 'unknown') return false
  const above = lines.findLastIndex(other => !isIndented(other))
  return line.startsWith('> ') || (isIndented(line) && lines[above] === '' && /[:：]$/.test(lines[above - 1] ?? ''))
}

/** Shown to a reader as it is, as opposed to being code. */
export const displayed = context('a code span or a block of plain text', site => {
  const { fence, syntax, enclosure } = zoneOf(site)
  if (fence !== undefined) return syntax === 'prose'
  const isSpan = enclosure?.kind === 'span' || (enclosure?.closer === '`' && syntax === 'unknown')
  return (isSpan && after(site).includes('`')) || isSetOff(site)
})

/** A block of a known language is read as that language. One that the text ends in was broken off, not shown. */
function inFence(site: Site): boolean {
  const { fence, syntax } = zoneOf(site)
  return fence !== undefined && syntax !== 'code' && !atEnd(site)
}

/** A commit message or a pull request is prose, though the shell needs quotes round it. */
const inCommitMessage = (site: Site): boolean =>
  /\b(?:git commit\b.* -\w?m|gh \w+ .*--(?:body|title)) ["'][^"'`]*$/.test(before(site, 160))

/** A comment often shows what the code above it gives. */
const quotedInComment = (site: Site): boolean =>
  inComment.holds(site) && /^[^"]*\s"[^"]*$/.test(before(site, 160)) && /^[^"]*(?:"|.{200})/.test(after(site))

export const quoted = context(
  'a code span, fence, string or here-document',
  site =>
    quotedAlone.holds(site) ||
    inFence(site) ||
    (isIn(site, 'string', 'span', 'heredoc') && !inCommitMessage(site)) ||
    quotedInComment(site) ||
    isSetOff(site) ||
    inYamlBlock(site) ||
    (/<(?:code|pre|kbd|samp)\b[^<]*$/.test(before(site, 120)) && site.view.includes('</', site.end)),
)

/** Outside any string and comment, in what is or may be a program. */
export const inCode = context('code', site => {
  const { syntax, enclosure } = zoneOf(site)
  if (enclosure || syntax === 'prose' || syntax === 'markup') return false
  return (
    syntax !== 'unknown' ||
    /[=;{}[\]]|\w\(|^\s*(?:import|from|return) |^\s+[\w-]+: /.test(before(site, 120) + after(site))
  )
})

/** Vocabularies and code pages hold every oddity there is. */
export const inData = context('minified code or a table of strings', site => {
  if (syntaxOf(site.scanned.situation) === 'prose') return false
  const line = before(site, 240) + after(site)
  if (line.length > 300) return /["'`]/.test(line) && line.split(' ').length < line.length / 12
  const lines = site.view.split('\n')
  const entries = lines.filter(other => /^\s*(?:\+ )?["'`[].*["'`\]] ?[,+]?\s*$/.test(other.slice(0, 80)))
  return entries.length > 8 && entries.length > lines.length * 0.75
})

/** A search for a fault has to spell it. */
export const inSearch = context(
  'a search pattern',
  site =>
    /\b(?:e?grep|rg|sed|tr|perl|replace(?:All)?|sub|match|includes|contains)\b/.test(before(site, 120)) &&
    inString.holds(site),
)

export const atStart = context(
  'the start of the text',
  site => site.base === 0 && site.view.slice(0, site.start).trim() === '',
)

export const inCharacterClass = context('a character class', site => {
  const [left, right] = [/\[[^\]\s]*$/.exec(before(site, 120))?.[0], /^[^[\s]*\]/.exec(after(site))?.[0]]
  // Brackets also hold an index or a key.
  return Boolean(
    left && right && !/^\[["']\w/.test(left) && (inString.holds(site) || /\S-\S|[^\0-~]/.test(left + right)),
  )
})

export const inTemplate = context('template syntax nearby', ({ view }) =>
  /\{[{%][^}]{0,40}(?:message|role|content|prompt|system|[be]os_|response|tool|instruction|input|query|question)|(?:[|｜]>|turn>|INST\])\s*\{\w+\}/i.test(
    view,
  ),
)
