// Finds out whether an offset is in a string, a comment, a code span or a fenced block.
import type { Scanned, Site } from '../rule.ts'
import { languageOf, type Syntax, syntaxOf, syntaxOfLanguage } from './file-type.ts'
import { perText } from './site.ts'

/** A string, code span, comment or here-document that is open. */
export interface Delimited {
  readonly kind: 'string' | 'span' | 'comment' | 'heredoc'
  /** What ends it; a line comment ends only with its line. */
  readonly closer: string
  readonly multiline: boolean
}

/** The quotation marks that differ from their closers. */
const QUOTES: Readonly<Record<string, string>> = {
  '„': '“',
  '《': '》',
  '“': '”',
  '‘': '’',
  '「': '」',
  '『': '』',
  '«': '»',
}
/** Languages whose plain strings may span lines. */
const LONG_STRINGS = /^(?:rs|rust|php|rb|ruby|pl|exs?|clj|ml|fs|r|jl)$/

export const hasHeredocs = (syntax: Syntax, language: string): boolean =>
  syntax === 'shell' || syntax === 'unknown' || /^(?:rb|ruby|php|pl|tf|ya?ml)$/.test(language)

const string = (closer: string, multiline = false): Delimited => ({ kind: 'string', closer, multiline })

function doubleQuote(behind: string, syntax: Syntax, language: string): Delimited {
  // The raw strings of Rust, C++ and C#.
  if (behind.endsWith('r#') || behind.endsWith('r##')) return string('"#', true)
  if (/\bR$/.test(behind) && /^[ch]/.test(language)) return string(')"', true)
  return string('"', syntax === 'shell' || LONG_STRINGS.test(language) || (language === 'cs' && /@\$?$/.test(behind)))
}

function singleQuote(behind: string, syntax: Syntax, language: string): Delimited | undefined {
  // After a letter it is an apostrophe, unless the letter is a prefix as in `b'...'`.
  if (/(?:\p{L}{3}|(?![bfru])[\p{L}\d])$/u.test(behind)) return undefined
  const isLifetime = /^r(?:s|ust)$/.test(language) && /[&<]$/.test(behind)
  return isLifetime ? undefined : string("'", syntax === 'shell' || language === 'sql')
}

/** What `token` opens, given the few characters `behind` it. */
function opening(token: string, behind: string, syntax: Syntax, language: string): Delimited | undefined {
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
    return { kind: 'comment', closer: token === '/*' ? '*/' : '-->', multiline: true }
  }
  if (!isCode) return undefined
  if (token === '/')
    return syntax !== 'shell' && /(?:[=(,[!&|?]|: |return|\n *| {7}) ?$/.test(behind) ? string(token) : undefined
  const startsComment =
    token === '//' ? !behind.endsWith(':') : (token === '#' || token === '-- ') && !/\S$/.test(behind)
  return startsComment ? { kind: 'comment', closer: '\n', multiline: false } : undefined
}

const TOKEN =
  /^[ \t>]{0,12}(?:[-*] |\d\. )?(?<fence>`{3,}|~{3,})(?<info>[^`\n]{0,80}(?<!""".*|'''.*))$|\n|\\[^\n]|"""|'''|`+|\/\*|\*\/|\/\/|<!--|-->|-- |<<[-~<]?[ ]?['"]?(?<heredoc>[A-Z_]{2,32})\b['"]?|\[\[|\]\]|\$\{|["'{}#/„“”‘’「」『』《》«»]/gm
/** How much before a token decides what it opens. */
const BEHIND = 8

function closes({ kind, closer }: Delimited, token: string, text: string, at: number): boolean {
  // A code span has no escapes, so `\` may stand just before its end.
  if (token === closer || (kind === 'span' && token === `\\${closer}`)) return true
  // A raw string ends in a quote with a sign beside it.
  return closer.length === 2 && token === '"' && text.startsWith(closer, at - closer.indexOf('"'))
}

/**
 * A rough lexer for any language. It only moves forwards, and only when a rule asks, so a text without triggers is
 * never lexed. What is left open ends with its line where the language allows, which keeps mistakes local.
 */
class Lexer {
  /** Inside a fenced block, that of its language. */
  syntax: Syntax
  /** The backticks or tildes that opened a fenced block. */
  fence: string | undefined
  delimited: Delimited | undefined
  private readonly scanned: Scanned
  private readonly outer: Syntax
  private language: string
  private offset = 0
  /** A here-document starts on the line after its operator. */
  private heredoc: string | undefined

  /** For each `${` that is open in a template, how many braces are open in it. */
  private readonly braces: number[] = []

  constructor(scanned: Scanned) {
    this.scanned = scanned
    this.syntax = this.outer = syntaxOf(scanned.context)
    this.language = languageOf(scanned.context)
  }

  advance(to: number): this {
    if (to <= this.offset) return this
    const from = Math.max(0, this.offset - BEHIND)
    const text = this.scanned.buffer.slice(from, to)
    TOKEN.lastIndex = this.offset - from
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) this.take(token, text)
    this.offset = to
    return this
  }

  private take({ 0: token, index, groups = {} }: RegExpExecArray, text: string): void {
    const { delimited, syntax, language } = this
    if (groups.fence) {
      this.takeFence(groups.fence, groups.info?.trim() ?? '')
    } else if (token === '\n') {
      // A backslash carries a string over to the next line.
      const isJoined = delimited?.kind === 'string' && /\\\r?$/.test(text.slice(Math.max(0, index - 2), index))
      if (!isJoined) this.takeLineEnd(text.slice(index + 1, index + 48))
    } else if (token === '${' || token === '{' || token === '}') {
      this.takeBrace(token)
    } else if (delimited) {
      if (closes(delimited, token, text, index)) this.delimited = undefined
    } else if (groups.heredoc) {
      if (hasHeredocs(syntax, language)) this.heredoc = groups.heredoc
    } else {
      this.delimited = opening(token, text.slice(Math.max(0, index - BEHIND), index), syntax, language)
    }
  }

  /** An expression in a template is code, and may hold another template. */
  private takeBrace(token: string): void {
    const { braces, delimited } = this
    if (delimited) {
      if (token !== '${' || delimited.closer !== '`' || !/^(?:[cm]?[jt]sx?|\w+script|vue|svelte)$/.test(this.language))
        return
      braces.push(0)
      this.delimited = undefined
      return
    }
    const open = braces.pop()
    if (open === undefined) return
    if (token !== '}' || open > 0) braces.push(open + (token === '}' ? -1 : 1))
    else this.delimited = string('`', true)
  }

  private takeLineEnd(next: string): void {
    const { delimited, heredoc } = this
    const ends = delimited?.kind === 'heredoc' ? next.trimStart().startsWith(delimited.closer) : !delimited?.multiline
    if (ends) this.delimited = undefined
    if (heredoc) this.delimited = { kind: 'heredoc', closer: heredoc, multiline: true }
    this.heredoc = undefined
  }

  private takeFence(fence: string, info: string): void {
    if (this.fence === undefined) {
      if (this.delimited?.multiline && this.delimited.closer !== '`') return
      this.fence = fence
      // A block with no language shows output as often as code.
      this.language = info.split(/\W/)[0] ?? ''
      this.syntax = info ? syntaxOfLanguage(this.language) : 'prose'
      if (this.outer !== 'code') this.delimited = undefined
    } else if (info === '' && fence.startsWith(this.fence)) {
      this.fence = undefined
      this.syntax = this.outer
      this.language = languageOf(this.scanned.context)
      if (this.outer !== 'code') this.delimited = undefined
    }
  }
}

const lexerOf = perText(scanned => new Lexer(scanned))

/** The lexer's state at the start of the hit. */
export const syntaxAt = (site: Site): Readonly<Lexer> => lexerOf(site).advance(site.base + site.start)
