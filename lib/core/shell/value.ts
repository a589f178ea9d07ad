// Text inside a command line, which remembers where each part of it came from.
import { joinedSpans, pieceAt, type Span } from '../text/span.ts'

/** One program being run, with its wrappers such as `sudo` taken off. */
export interface Invocation {
  /** In lower case, without its folder or `.exe`. */
  readonly program: string
  /** The program as it was named. */
  readonly name: ShellText
  readonly args: readonly ShellText[]
  /** What `NAME=value` before it sets. */
  readonly environment: readonly ShellText[]
  readonly stdin: ShellText
  /** Where `cd` has led: relative to the folder that the command began in, unless it starts with `/`, `~` or `$`. */
  readonly folder: string
}

export interface TextPiece {
  /** An expansion whose result is unknown stays as written. A program's unknown output is empty. */
  readonly text: string
  /** Where it is written in the command. Absent for text such as the space that `echo` puts between two words. */
  readonly span?: Span
  /** The variable that it stands for, if the command does not set it. */
  readonly variable?: string
  /** The programs whose unknown output it stands for. */
  readonly sources?: readonly Invocation[]
}

function cut(piece: TextPiece, from: number, to: number): TextPiece {
  const { text, span, variable, sources } = piece
  if (from <= 0 && to >= text.length) return piece
  const part = text.slice(Math.max(0, from), to)
  // With an escape, the text is shorter than what was written. A part of it then keeps the whole span.
  if (!span || span.end - span.start !== text.length) return { text: part, span, variable, sources }
  const start = span.start + Math.max(0, from)
  return { text: part, span: { start, end: start + part.length }, variable, sources }
}

/** A word, a here-document, or what a pipe carries. */
export class ShellText {
  readonly pieces: readonly TextPiece[]
  readonly text: string
  /** Where each piece begins. Most values are never sliced, so it is worked out at the first slice. */
  private starts: number[] | undefined

  constructor(pieces: readonly TextPiece[] = []) {
    let text = ''
    for (const piece of pieces) text += piece.text
    this.pieces = pieces
    this.text = text
  }

  static of(text: string): ShellText {
    return new ShellText([{ text }])
  }

  static outputOf(invocation: Invocation): ShellText {
    return new ShellText([{ text: '', sources: [invocation] }])
  }

  static join(values: readonly ShellText[], separator = ''): ShellText {
    if (values.length === 1 && values[0]) return values[0]
    const pieces: TextPiece[] = []
    values.forEach((value, at) => {
      if (at > 0 && separator) pieces.push({ text: separator })
      for (const piece of value.pieces) pieces.push(piece)
    })
    return new ShellText(pieces)
  }

  /** The programs whose unknown output it holds. */
  get sources(): Invocation[] {
    return this.pieces.flatMap(piece => piece.sources ?? [])
  }

  /** Whether it holds output of which nothing is known, not even how it was written. */
  get hasGap(): boolean {
    return this.pieces.some(piece => piece.sources && piece.text === '')
  }

  /** Its words, as white space separates them. Text with unknown output in it stays whole. */
  get fields(): ShellText[] {
    if (this.pieces.some(piece => piece.sources)) return [this]
    return Array.from(this.text.matchAll(/\S+/g), ({ 0: field, index }) => this.slice(index, index + field.length))
  }

  /** The spans of the command in which it is written, sorted and merged. */
  get spans(): Span[] {
    const spans = this.pieces.map(piece => piece.span).filter(span => span !== undefined)
    return spans.length > 1 ? joinedSpans(spans) : spans
  }

  slice(start: number, end: number = this.text.length): ShellText {
    let length = 0
    const starts = (this.starts ??= this.pieces.map(({ text }) => (length += text.length) - text.length))
    const pieces: TextPiece[] = []
    for (let at = pieceAt(starts, start); start < end && (starts[at] ?? end) < end; at++) {
      const offset = starts[at] ?? 0
      pieces.push(cut(this.pieces[at] as TextPiece, start - offset, end - offset))
    }
    return new ShellText(pieces)
  }

  /** A value that reads as `text`, and is written where this one is. */
  reading(text: string, origin?: Pick<TextPiece, 'variable' | 'sources'>): ShellText {
    const { spans } = this
    const [first, last] = [spans[0], spans.at(-1)]
    return new ShellText([{ text, span: first && last && { start: first.start, end: last.end }, ...origin }])
  }

  /** With each match of the global `pattern` replaced. */
  replace(pattern: RegExp, replacement: (match: RegExpExecArray) => string | ShellText): ShellText {
    if (this.text.search(pattern) < 0) return this
    const parts: ShellText[] = []
    let copied = 0
    for (const match of this.text.matchAll(pattern)) {
      const end = match.index + match[0].length
      const put = replacement(match)
      parts.push(
        this.slice(copied, match.index),
        typeof put === 'string' ? this.slice(match.index, end).reading(put) : put,
      )
      copied = end
    }
    return ShellText.join([...parts, this.slice(copied)])
  }
}

export const textsOf = (values: readonly ShellText[]): string[] => values.map(value => value.text)

/** Data sent to a file by a redirection or by `tee`. */
export interface FileOutput {
  /** As written, after the folder that `cd` led to. */
  readonly path: string
  readonly append: boolean
  readonly data: ShellText
  /** How many of the invocations come before it. */
  readonly after: number
}

export interface Trace {
  /** Every program that would run, those in a substitution before the program that gets their output. */
  readonly invocations: Invocation[]
  readonly outputs: FileOutput[]
  /** Each here-document and here-string, and the program that it is given to. */
  readonly documents: { invocation: Invocation; data: ShellText }[]
  /** What the line prints. */
  stdout: ShellText
  /** False if a part could not be parsed, or was too deep or too large to follow. */
  isComplete: boolean
  /** Set if it was given up for its size, so that the rest is not worth searching either. */
  isTooLarge?: boolean
}

/** `path` as seen from where the command began, for a program that runs in `folder`. */
export function within(folder: string, path: string): string {
  if (folder === '' || /^(?:[/~$]|[A-Za-z]:[\\/])/.test(path)) return path
  return `${folder.replace(/\/$/, '')}/${path.replace(/^\.\//, '')}`
}
