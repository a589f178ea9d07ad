import type { Site, Scanned } from '../rule.ts'
import { type Syntax, syntaxOf, syntaxOfLanguage } from './file-type.ts'
import { perText } from './site.ts'

/** A string, code span, comment or here-document that is open. */
export interface Enclosure {
  readonly kind: 'string' | 'span' | 'comment' | 'heredoc'
  /** What ends it; a line comment ends only with its line. */
  readonly closer: string
  readonly multiline: boolean
}

/** Where in the syntax of a text an offset is. */
export interface Zone {
  /** Inside a fenced block, that of its language. */
  readonly syntax: Syntax
  /** The backticks or tildes that opened a fenced block. */
  readonly fence: string | undefined
  readonly enclosure: Enclosure | undefined
}

const TOKEN =
  /^[ \t>]{0,12}(?:[-*] |\d\. )?(?<fence>`{3,}|~{3,})(?<info>[^`\n]{0,80})$|\n|\\[^\n]|"""|'''|`+|\/\*|\*\/|\/\/|<!--|-->|-- |<<[-~]?[ ]?['"]?(?<heredoc>[A-Z_]{2,32})\b['"]?|["'#/„“”‘’「」『』《》«»]/gm
const PAIRS: Readonly<Record<string, string>> = {
  '„': '“',
  '《': '》',
  '“': '”',
  '‘': '’',
  '「': '」',
  '『': '』',
  '«': '»',
}
const BLOCK_COMMENTS: Readonly<Record<string, string>> = { '/*': '*/', '<!--': '-->' }
/** How much before a token decides what it opens. */
const BEHIND = 8

function opening(token: string, behind: string, syntax: Syntax): Enclosure | undefined {
  const isCode = syntax !== 'prose' && syntax !== 'markup'
  const string = (closer: string, multiline = false): Enclosure => ({ kind: 'string', closer, multiline })
  if (token.startsWith('`')) {
    // Two in code are an empty template.
    if (token === '``' && syntax === 'code') return undefined
    return isCode && token === '`' ? string(token, true) : { kind: 'span', closer: token, multiline: false }
  }
  if (token === '"""' || token === "'''") return string(token, isCode)
  if (token === '"') return string(token, syntax === 'shell')
  // After a letter it is an apostrophe, unless the letter is a prefix as in `b'...'`.
  if (token === "'")
    return /(?:\p{L}{3}|(?![bfru])[\p{L}\d])$/u.test(behind) ? undefined : string(token, syntax === 'shell')
  const closer = PAIRS[token]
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
  private offset = 0
  /** A here-document starts on the line after its operator. */
  private heredoc: string | undefined

  constructor(scanned: Scanned) {
    this.scanned = scanned
    this.syntax = this.outer = syntaxOf(scanned.situation)
  }

  advance(to: number): this {
    if (to <= this.offset) return this
    const from = Math.max(0, this.offset - BEHIND)
    const text = this.scanned.tape.slice(from, to)
    TOKEN.lastIndex = this.offset - from
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) this.take(token, text)
    this.offset = to
    return this
  }

  private take({ 0: token, index, groups = {} }: RegExpExecArray, text: string): void {
    const { enclosure, syntax } = this
    if (groups.fence) {
      this.takeFence(groups.fence, groups.info?.trim() ?? '')
    } else if (token === '\n') {
      this.takeLineEnd(text.slice(index + 1, index + 48))
    } else if (enclosure) {
      // A code span has no escapes, so `\` may stand just before its end.
      const closes = token === enclosure.closer || (enclosure.kind === 'span' && token === `\\${enclosure.closer}`)
      if (closes) this.enclosure = undefined
    } else if (groups.heredoc) {
      if (syntax === 'shell' || syntax === 'unknown') this.heredoc = groups.heredoc
    } else {
      this.enclosure = opening(token, text.slice(Math.max(0, index - BEHIND), index), syntax)
    }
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
      this.syntax = info ? syntaxOfLanguage(info.split(/\W/)[0] ?? '') : 'prose'
      if (this.outer !== 'code') this.enclosure = undefined
    } else if (info === '' && fence.startsWith(this.fence)) {
      this.fence = undefined
      this.syntax = this.outer
      if (this.outer !== 'code') this.enclosure = undefined
    }
  }
}

const lexerOf = perText(scanned => new Lexer(scanned))

export const zoneOf = (site: Site): Zone => lexerOf(site).advance(site.base + site.start)
