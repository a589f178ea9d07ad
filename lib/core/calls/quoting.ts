// Tells from the text before a piece of markup whether the model is making a call or only showing one.

export type QuotingContext =
  /** It is being shown: in a fence, a code span or a quotation, in the run of a sentence, or as an example. */
  | 'quoted'
  /** In a `think` element that has not been closed. */
  | 'reasoning'
  /** It stands by itself, as a call would. */
  | 'apart'

const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)$/
const BLOCK_QUOTE = /^\s*(?:(?:[-*+]|\d+[.)]) +){0,8}>/

/** An element that is opened in the middle of a sentence is only being named. */
const ELEMENT =
  /(?<!\p{L} )(?:<|\[(?=THINK))(think|mm:think|THINK|pre|code|blockquote|!--)(?:[>\]]|(?<=--))|[<[]\/([\w:]+)[>\]]|-->/gu
const THINKING = ['think', 'mm:think', 'THINK']
const SHOWING = ['pre', 'code', 'blockquote', '!--']

const OPEN_QUOTE = /(?:^|[\s(:：])["']\s*$|[“‘「『«]\s*$/
const IN_QUOTE = /(?:^|\s)"[^"]*$/

/** The end of a sentence that brings in an example or a quotation. */
const INTRODUCTION =
  /(?:\b(?:for instance|e\.g\.|examples?|looks? like|format|syntax|markup|would|(?:not|n't|never) (?:run|execute)|says|said|reads|contains|contained)\b[^.\n]{0,60}|(?:例如|比如|举例|示例|格式|长这样|写道|原文|不要(?:运行|执行))[^。\n]{0,30})[:：]\W{0,3}$/i

/** A sentence that says what the model is about to do. */
const INTENT =
  /(?:\b(?:let me|let's|I'll|I will|I need to|I'm going to|I am going to|now I)\b|我先|我来|让我|我将|我现在|看一下|看看)(?![^.。\n]*(?:\bshow|\bquote|展示|举例))[^.。\n]*$/i

/** Only the end of a longer line is kept. */
const MAX_LINE = 4096

/** Follows a reply as Markdown. It is fed only once markup is found, which in most replies is never. */
export class QuotingTracker {
  /** The line so far, and the last one before it that was not blank. */
  private line = ''
  private lastLine = ''
  private isAfterBlank = true
  private wasIndented = false
  private wasBlockQuote = false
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

  /** The context of markup that follows the text fed so far. */
  context(): QuotingContext {
    this.readInline()
    const { elements } = this
    const line = this.line.slice(-MAX_LINE)
    if (this.fence || this.span || this.quotes > 0 || SHOWING.some(name => elements.has(name))) return 'quoted'
    if (FENCE.test(line) || this.isIndented() || this.isBlockQuote()) return 'quoted'
    if (THINKING.some(name => elements.has(name))) return 'reasoning'
    const isOwnLine = line.trim() === ''
    const before = (isOwnLine ? this.lastLine : line).slice(-160).trimEnd()
    if (OPEN_QUOTE.test(before) || (IN_QUOTE.test(before) && !(isOwnLine && this.isAfterBlank))) return 'quoted'
    const isIntroduced = /\p{L} $/u.test(line.slice(-3)) || INTRODUCTION.test(before)
    return isIntroduced && !INTENT.test(before) ? 'quoted' : 'apart'
  }

  /** Whether the line is in an indented code block. */
  private isIndented(): boolean {
    return /^(?: {4}|\t)/.test(this.line) && this.lastLine !== '' && (this.isAfterBlank || this.wasIndented)
  }

  /** A block quote goes on to the end of its paragraph, marked or not. */
  private isBlockQuote(): boolean {
    return BLOCK_QUOTE.test(this.line) || (this.wasBlockQuote && !this.isAfterBlank)
  }

  private endLine(): void {
    this.wasBlockQuote = this.isBlockQuote()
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
    // A backtick between two spaces opens nothing, and in German “ closes.
    for (const piece of unread.replace(/ ` (?=\w)|„[^„“]*“/g, ' ').split(/(`+)/)) {
      if (piece.startsWith('`')) this.span = this.span === piece ? '' : this.span || piece
      else if (!this.span) this.readOutsideCode(piece)
    }
  }

  private readOutsideCode(text: string): void {
    for (const [mark] of text.matchAll(/[“「『«”」』»]/g)) {
      this.quotes = Math.max(0, this.quotes + ('“「『«'.includes(mark) ? 1 : -1))
    }
    for (const [, opened, closed = '!--'] of text.matchAll(ELEMENT)) {
      if (opened) this.elements.add(opened)
      else this.elements.delete(closed)
    }
  }
}

/** If `text` ends in a fenced block: what stands before it, and the block from its opening backticks on. */
export function fenceAtEnd(text: string): { lead: string; block: string } | undefined {
  const lines = text.trimEnd().endsWith('```') ? text.trimEnd().split('\n') : []
  const at = lines.pop()?.trim() === '```' ? lines.findLastIndex(line => /^ *```/.test(line)) : -1
  return at < 0 ? undefined : { lead: lines.slice(0, at).join('\n'), block: lines.slice(at).join('\n').trimStart() }
}
