// Text inside a command line, which remembers where each part of it came from.
import { joinedSpans } from '../text/joined-spans.ts'
import { pieceAt, type Span } from '../text/span.ts'

/** One program being run, with its wrappers such as `sudo` taken off. */
export interface Invocation {
  /** In lower case, without its folder or `.exe`. */
  readonly program: string
  /** The program as it was named. */
  readonly name: Value
  readonly args: readonly Value[]
  /** What `NAME=value` before it sets. */
  readonly environment: readonly Value[]
  readonly stdin: Value
  /** Where `cd` has led: relative to the folder that the command began in, unless it starts with `/`, `~` or `$`. */
  readonly folder: string
}

export interface Piece {
  /** An expansion whose result is unknown stays as written. A program's unknown output is empty. */
  readonly text: string
  /** Where the command spells it. The space that `echo` puts between two words is spelled nowhere. */
  readonly span?: Span
  /** The variable that it stands for, if the command does not set it. */
  readonly variable?: string
  /** The programs whose unknown output it stands for. */
  readonly sources?: readonly Invocation[]
}

function cut(piece: Piece, from: number, to: number): Piece {
  const { text, span } = piece
  if (from <= 0 && to >= text.length) return piece
  const part = text.slice(Math.max(0, from), to)
  // Where the spelling is longer than the text, as with an escape, a part of the text is given all of the spelling.
  if (!span || span.end - span.start !== text.length) return { ...piece, text: part }
  const start = span.start + Math.max(0, from)
  return { ...piece, text: part, span: { start, end: start + part.length } }
}

/** A word, a here-document, or what a pipe carries. */
export class Value {
  readonly pieces: readonly Piece[]
  readonly text: string
  private readonly starts: number[] = []

  constructor(pieces: readonly Piece[] = []) {
    let text = ''
    for (const piece of pieces) {
      this.starts.push(text.length)
      text += piece.text
    }
    this.pieces = pieces
    this.text = text
  }

  static of(text: string): Value {
    return new Value([{ text }])
  }

  static outputOf(invocation: Invocation): Value {
    return new Value([{ text: '', sources: [invocation] }])
  }

  static join(values: readonly Value[], separator = ''): Value {
    if (values.length === 1 && values[0]) return values[0]
    const between = [{ text: separator }]
    return new Value(values.flatMap(({ pieces }, at) => (at > 0 && separator ? [...between, ...pieces] : pieces)))
  }

  /** Whether it holds output of which nothing is known, not even how it was written. */
  get hasGap(): boolean {
    return this.pieces.some(piece => piece.sources && piece.text === '')
  }

  /** The stretches of the command that spell it, in order and apart. */
  get spans(): Span[] {
    return joinedSpans(this.pieces.flatMap(piece => piece.span ?? []))
  }

  slice(start: number, end: number = this.text.length): Value {
    const pieces: Piece[] = []
    for (let at = pieceAt(this.starts, start); start < end && (this.starts[at] ?? end) < end; at++) {
      const offset = this.starts[at] ?? 0
      pieces.push(cut(this.pieces[at] as Piece, start - offset, end - offset))
    }
    return new Value(pieces)
  }

  /** `text`, spelled by all that spells this value. */
  reading(text: string, origin?: Pick<Piece, 'variable' | 'sources'>): Value {
    const { spans } = this
    const [first, last] = [spans[0], spans.at(-1)]
    return new Value([{ text, span: first && last && { start: first.start, end: last.end }, ...origin }])
  }

  /** With each match of the global `pattern` replaced. */
  replace(pattern: RegExp, replacement: (match: RegExpExecArray) => string | Value): Value {
    const parts: Value[] = []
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
    return parts.length === 0 ? this : Value.join([...parts, this.slice(copied)])
  }
}

export const textsOf = (values: readonly Value[]): string[] => values.map(value => value.text)
