// What a quote or a comment mark opens, in the languages that differ.
import type { Syntax } from './file-type.ts'

/** A string, code span, comment or here-document that is open. */
export interface Enclosure {
  readonly kind: 'string' | 'span' | 'comment' | 'heredoc'
  /** What ends it; a line comment ends only with its line. */
  readonly closer: string
  readonly multiline: boolean
}

const QUOTES: Readonly<Record<string, string>> = {
  '„': '“',
  '《': '》',
  '“': '”',
  '‘': '’',
  '「': '」',
  '『': '』',
  '«': '»',
}
const BLOCK_COMMENTS: Readonly<Record<string, string>> = { '/*': '*/', '<!--': '-->' }

/** Languages whose plain strings may span lines. */
const LONG_STRINGS = /^(?:rs|rust|php|rb|ruby|pl|exs?|clj|ml|fs|r|jl)$/

export const hasHeredocs = (syntax: Syntax, language: string): boolean =>
  syntax === 'shell' || syntax === 'unknown' || /^(?:rb|ruby|php|pl|tf|ya?ml)$/.test(language)

const string = (closer: string, multiline = false): Enclosure => ({ kind: 'string', closer, multiline })

function doubleQuote(behind: string, syntax: Syntax, language: string): Enclosure {
  // The raw strings of Rust, C++ and C#.
  if (behind.endsWith('r#') || behind.endsWith('r##')) return string('"#', true)
  if (/\bR$/.test(behind) && /^[ch]/.test(language)) return string(')"', true)
  return string('"', syntax === 'shell' || LONG_STRINGS.test(language) || (language === 'cs' && /@\$?$/.test(behind)))
}

function singleQuote(behind: string, syntax: Syntax, language: string): Enclosure | undefined {
  // After a letter it is an apostrophe, unless the letter is a prefix as in `b'...'`.
  if (/(?:\p{L}{3}|(?![bfru])[\p{L}\d])$/u.test(behind)) return undefined
  const isLifetime = /^r(?:s|ust)$/.test(language) && /[&<]$/.test(behind)
  return isLifetime ? undefined : string("'", syntax === 'shell' || language === 'sql')
}

/** What `token` opens, given the few characters `behind` it. */
export function opening(token: string, behind: string, syntax: Syntax, language: string): Enclosure | undefined {
  const isCode = syntax !== 'prose' && syntax !== 'markup'
  if (token.startsWith('`')) {
    // Two in code are an empty template.
    if (token === '``' && syntax === 'code') return undefined
    return isCode && token === '`' ? string(token, true) : { kind: 'span', closer: token, multiline: false }
  }
  if (token === '"""' || token === "'''") return string(token, isCode)
  if (token === '"') return doubleQuote(behind, syntax, language)
  if (token === "'") return singleQuote(behind, syntax, language)
  if (token === '[[') return language === 'lua' ? string(']]', true) : undefined
  const closer = QUOTES[token]
  if (closer) return string(closer)
  if (token === '<!--' || (token === '/*' && isCode && syntax !== 'shell' && !/[\w*."]$/.test(behind))) {
    return { kind: 'comment', closer: BLOCK_COMMENTS[token] ?? '', multiline: true }
  }
  if (!isCode) return undefined
  if (token === '/')
    return syntax !== 'shell' && /(?:[=(,[!&|?]|: |return|\n *| {7}) ?$/.test(behind) ? string(token) : undefined
  const startsComment =
    token === '//' ? !behind.endsWith(':') : (token === '#' || token === '-- ') && !/\S$/.test(behind)
  return startsComment ? { kind: 'comment', closer: '\n', multiline: false } : undefined
}
