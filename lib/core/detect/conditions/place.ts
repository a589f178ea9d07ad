// Where in the syntax of its text a hit stands.
import type { Condition, Site } from '../rule.ts'
import { inStrictFile, syntaxOf } from './file-type.ts'
import { type Delimited, syntaxAt } from './lexer.ts'
import { after, before, perText } from './site.ts'

const lastOffsets = perText(({ buffer }) => ({ text: buffer.toString(), byCloser: new Map<string, number>() }))

/** A leak often follows a quote that is never closed, so a string or comment counts only if it ends. */
function isClosed(site: Site, { closer, multiline }: Delimited): boolean {
  if (!multiline) {
    const rest = after(site)
    return rest.includes(closer) || (!site.last && site.end + rest.length === site.view.length)
  }
  if (site.scanned.context.surface === 'text') return true
  const { text, byCloser } = lastOffsets(site)
  // Here-documents can have any number of names, and each look-up reads the text.
  if (!byCloser.has(closer) && byCloser.size < 32) byCloser.set(closer, text.lastIndexOf(closer))
  return (byCloser.get(closer) ?? Infinity) >= site.base + site.end
}

/** Whether the hit is inside one of these, and it is closed after the hit. */
export function isIn(site: Site, ...kinds: Delimited['kind'][]): boolean {
  const { delimited } = syntaxAt(site)
  return delimited !== undefined && kinds.includes(delimited.kind) && isClosed(site, delimited)
}

/** The hit is all that stands between two quotes, whatever the lexer made of the text before. */
export const quotedAlone: Condition = site => {
  const quote = /(["'`]) ?$/.exec(before(site, 2))?.[1]
  const rest = site.view.slice(site.end, site.end + 2)
  return quote !== undefined && rest.trimStart().startsWith(quote)
}

export const inString: Condition = site => quotedAlone(site) || isIn(site, 'string')

export const inComment: Condition = site => syntaxAt(site).delimited?.kind === 'comment'

/** In a string, a comment or a here-document, where any text may stand. */
export const enclosed: Condition = site => inComment(site) || isIn(site, 'string', 'span', 'heredoc')

/** Not among the statements of a program. A document, a script, a string or a comment may hold a patch or a list. */
export const mayHoldAnyText: Condition = site => !inStrictFile(site) || enclosed(site)

/** Outside any string and comment, in what is or may be a program. */
export const inCode: Condition = site => {
  const { syntax, delimited } = syntaxAt(site)
  if (delimited || syntax === 'prose' || syntax === 'markup') return false
  return (
    syntax !== 'unknown' ||
    /[=;{}[\]]|\w\(|^\s*(?:import|from|return) |^\s+[\w-]+: /.test(before(site, 120) + after(site))
  )
}

/** Among the statements of a program or a script. The text of JSX and of settings files is not. */
export const inStatement: Condition = site =>
  (inStrictFile(site) || syntaxOf(site.scanned.context) === 'shell') &&
  inCode(site) &&
  !/(?:^\s*(?:[A-Z][a-z]*(?: \w+)+)?|[^=-]>[^<]*|\becho .*)$/.test(before(site, 120)) &&
  !/^[^=;(]*<\//.test(after(site))

export const atStart: Condition = site => site.base === 0 && site.view.slice(0, site.start).trim() === ''

export const atEnd: Condition = site => site.last && site.view.slice(site.end).trim() === ''

export const startsLine: Condition = site => before(site).trim() === ''

export const indented: Condition = site => /^[ \t]+$/.test(before(site))

const asciiOf = (text: string): string => text.replace(/[^\0-\x7f]/g, '')

/**
 * The commands and numbers of an SVG path that lead up to the hit, if there are any. Other strays may be among them.
 */
function pathDataBefore(site: Site): string | undefined {
  const left = asciiOf(before(site, 240))
  const drawn = /(?:^|["'`])([\d .,MLHVCSQTAZ-]*)$/i.exec(left)?.[1] ?? ''
  return drawn.length > 200 || (drawn.length < left.length && /^\s*m ?[\d.-]/i.test(drawn)) ? drawn : undefined
}

export const followsPathData: Condition = site => pathDataBefore(site) !== undefined

export const inPathData: Condition = site => {
  const drawn = pathDataBefore(site)
  const ahead = drawn && /^[\d .,MLHVCSQTAZ-]*(?=["'`]|$)/i.exec(asciiOf(after(site)))?.[0]
  return ahead !== undefined && /(?:\d+\D+){3}/.test(drawn + ahead)
}
