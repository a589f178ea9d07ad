import type { Scanned, Site } from '../rule.ts'
import { type Enclosure, hasHeredocs, opening } from './enclosures.ts'
import { languageOf, type Syntax, syntaxOf, syntaxOfLanguage } from './file-type.ts'
import { perText } from './site.ts'

/** Where in the syntax of a text an offset is. */
export interface Zone {
  /** Inside a fenced block, that of its language. */
  readonly syntax: Syntax
  /** The backticks or tildes that opened a fenced block. */
  readonly fence: string | undefined
  readonly enclosure: Enclosure | undefined
}

const TOKEN =
  /^[ \t>]{0,12}(?:[-*] |\d\. )?(?<fence>`{3,}|~{3,})(?<info>[^`\n]{0,80}(?<!""".*|'''.*))$|\n|\\[^\n]|"""|'''|`+|\/\*|\*\/|\/\/|<!--|-->|-- |<<[-~<]?[ ]?['"]?(?<heredoc>[A-Z_]{2,32})\b['"]?|\[\[|\]\]|\$\{|["'{}#/„“”‘’「」『』《》«»]/gm
/** How much before a token decides what it opens. */
const BEHIND = 8

function closes({ kind, closer }: Enclosure, token: string, text: string, at: number): boolean {
  // A code span has no escapes, so `\` may stand just before its end.
  if (token === closer || (kind === 'span' && token === `\\${closer}`)) return true
  // A raw string ends in a quote with a sign beside it.
  return closer.length === 2 && token === '"' && text.startsWith(closer, at - closer.indexOf('"'))
}

/**
 * A rough lexer for any language. It only moves forwards, and only when a rule asks, so a text without cues is
 * never lexed. What is left open ends with its line where the language allows, which keeps mistakes local.
 */
class Lexer implements Zone {
  syntax: Syntax
  fence: string | undefined
  enclosure: Enclosure | undefined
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
    this.syntax = this.outer = syntaxOf(scanned.situation)
    this.language = languageOf(scanned.situation)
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
    const { enclosure, syntax, language } = this
    if (groups.fence) {
      this.takeFence(groups.fence, groups.info?.trim() ?? '')
    } else if (token === '\n') {
      // A backslash carries a string over to the next line.
      const isJoined = enclosure?.kind === 'string' && /\\\r?$/.test(text.slice(Math.max(0, index - 2), index))
      if (!isJoined) this.takeLineEnd(text.slice(index + 1, index + 48))
    } else if (token === '${' || token === '{' || token === '}') {
      this.takeBrace(token)
    } else if (enclosure) {
      if (closes(enclosure, token, text, index)) this.enclosure = undefined
    } else if (groups.heredoc) {
      if (hasHeredocs(syntax, language)) this.heredoc = groups.heredoc
    } else {
      this.enclosure = opening(token, text.slice(Math.max(0, index - BEHIND), index), syntax, language)
    }
  }

  /** An expression in a template is code, and may hold another template. */
  private takeBrace(token: string): void {
    const { braces, enclosure } = this
    if (enclosure) {
      if (token !== '${' || enclosure.closer !== '`' || !/^(?:[cm]?[jt]sx?|\w+script|vue|svelte)$/.test(this.language))
        return
      braces.push(0)
      this.enclosure = undefined
      return
    }
    const open = braces.pop()
    if (open === undefined) return
    if (token !== '}' || open > 0) braces.push(open + (token === '}' ? -1 : 1))
    else this.enclosure = { kind: 'string', closer: '`', multiline: true }
  }

  private takeLineEnd(next: string): void {
    const { enclosure, heredoc } = this
    if (
      enclosure &&
      (enclosure.kind === 'heredoc' ? next.trimStart().startsWith(enclosure.closer) : !enclosure.multiline)
    ) {
      this.enclosure = undefined
    }
    if (heredoc) this.enclosure = { kind: 'heredoc', closer: heredoc, multiline: true }
    this.heredoc = undefined
  }

  private takeFence(fence: string, info: string): void {
    if (this.fence === undefined) {
      if (this.enclosure?.multiline && this.enclosure.closer !== '`') return
      this.fence = fence
      // A block with no language shows output as often as code.
      this.language = info.split(/\W/)[0] ?? ''
      this.syntax = info ? syntaxOfLanguage(this.language) : 'prose'
      if (this.outer !== 'code') this.enclosure = undefined
    } else if (info === '' && fence.startsWith(this.fence)) {
      this.fence = undefined
      this.syntax = this.outer
      this.language = languageOf(this.scanned.situation)
      if (this.outer !== 'code') this.enclosure = undefined
    }
  }
}

const lexerOf = perText(scanned => new Lexer(scanned))

export const zoneOf = (site: Site): Zone => lexerOf(site).advance(site.base + site.start)
