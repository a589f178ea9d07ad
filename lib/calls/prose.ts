// What the text before a piece of markup makes of it.

export type Standing =
  /** In a fence, a code span, a block quote or quotation marks: it is being shown. */
  | 'quoted'
  /** In a `think` element that has not been closed. */
  | 'reasoning'
  /** In the run of a sentence, or announced as an example. */
  | 'mentioned'
  | 'apart'

const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/
const ELEMENT = /<(\/?)(think|mm:think|pre|code|blockquote)>|(<!--)|-->/g
const OPEN_QUOTE = /(?:^|[\s(:：])["']\s*$|[“‘「『«]\s*$/
const EXAMPLE =
  /(?:\b(?:for (?:example|instance)|e\.g\.|(?:is|'s|as) an example|example of|looks? like(?: this)?|(?:format|syntax|markup) (?:is|would be)|(?:page|file|it) (?:says|said|reads|contains|contained))\b[^.\n]{0,60}|^\W{0,6}example\W{0,4}|(?:例如|比如|举例|示例如下|格式如下|格式是|长这样|写道|原文)[^。\n]{0,30})[:：]\W{0,3}$/i

/** Only the end of a longer line is kept. */
const MAX_LINE = 4096

/** Follows a reply as Markdown. It is fed only when a question is asked, which in most replies is never. */
export class Prose {
  /** The line so far, and the last one before it that was not blank. */
  private line = ''
  private lastLine = ''
  private isAfterBlank = true
  private wasIndented = false
  /** The marker of the open fence. */
  private fence = ''
  /** The backticks of the open code span, which ends with its paragraph at the latest. */
  private span = ''
  /** Typographic quotation marks that are open in this paragraph. */
  private quotes = 0
  private readonly elements = new Set<string>()
  /** How much of `line` has been read for spans and elements. */
  private read = 0

  feed(text: string): void {
    const [first = '', ...others] = text.split('\n')
    this.line += first
    for (const next of others) {
      this.endLine()
      this.line = next
    }
  }

  /** How markup that came next would stand. */
  standing(): Standing {
    this.readInline()
    const { elements } = this
    const line = this.line.slice(-MAX_LINE)
    const isBlockQuote = /^\s*>/.test(line) || (!this.isAfterBlank && /^\s*>/.test(this.lastLine))
    const isInElement = ['pre', 'code', 'blockquote', 'comment'].some(name => elements.has(name))
    const before = (line.trim() ? line : this.lastLine).slice(-160)
    if (
      this.fence ||
      this.span ||
      this.quotes > 0 ||
      FENCE.test(line) ||
      this.isIndented() ||
      isBlockQuote ||
      isInElement
    )
      return 'quoted'
    if (OPEN_QUOTE.test(before)) {
      // It stays open for the tags that follow this one.
      this.quotes++
      return 'quoted'
    }
    if (elements.has('think') || elements.has('mm:think')) return 'reasoning'
    return /[\p{L},] $/u.test(line.slice(-3)) || EXAMPLE.test(before.trimEnd()) ? 'mentioned' : 'apart'
  }

  /** Whether the line is in an indented code block. */
  private isIndented(): boolean {
    return /^(?: {4}|\t)/.test(this.line) && this.lastLine !== '' && (this.isAfterBlank || this.wasIndented)
  }

  private endLine(): void {
    this.wasIndented = this.isIndented()
    const [, marker = '', rest = ''] = FENCE.exec(this.line.slice(0, MAX_LINE).trimEnd()) ?? []
    if (this.fence) {
      if (marker.startsWith(this.fence) && rest === '') this.fence = ''
    } else if (marker && !rest.includes('`')) {
      this.fence = marker
    } else this.readInline()
    this.isAfterBlank = this.line.trim() === ''
    if (this.isAfterBlank) [this.span, this.quotes] = ['', 0]
    else this.lastLine = this.line.slice(-MAX_LINE)
    this.read = 0
  }

  private readInline(): void {
    const unread = this.fence ? '' : this.line.slice(this.read)
    this.line = this.line.length > 2 * MAX_LINE ? this.line.slice(0, 16) + this.line.slice(-MAX_LINE) : this.line
    this.read = this.line.length
    for (const piece of unread.split(/(`+)/)) {
      if (piece.startsWith('`')) this.span = this.span === piece ? '' : this.span || piece
      else if (!this.span) this.readOutsideCode(piece)
    }
  }

  private readOutsideCode(text: string): void {
    for (const [mark] of text.matchAll(/[“「『«”」』»]/g))
      this.quotes = Math.max(0, this.quotes + ('“「『«'.includes(mark) ? 1 : -1))
    for (const [tag, slash, name = 'comment'] of text.matchAll(ELEMENT)) {
      if (slash || tag === '-->') this.elements.delete(name)
      else this.elements.add(name)
    }
  }
}
