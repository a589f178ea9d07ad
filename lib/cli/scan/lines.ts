import { createHash } from 'node:crypto'
import { type Sample, sampleAround } from '../../core/text/sample.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { pieceAt, type Span } from '../../core/text/span.ts'

export const SAMPLE_LENGTH = 120

/** How many characters of its line, on each side, go into a finding's fingerprint. */
const FINGERPRINT_REACH = 200

/** Lines and columns count from 1, columns in UTF-16 code units. The end is just past the last character. */
export interface Region {
  line: number
  column: number
  endLine: number
  endColumn: number
}

/** A text by its lines. Secrets are masked in the whole text first, so a sample cannot show half of one. */
export class Lines {
  private readonly masked: string
  /** Where each line starts, and where one more would. */
  private readonly starts = [0]

  constructor(text: string) {
    this.masked = maskSecrets(text)
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1)
    this.starts.push(text.length + 1)
  }

  lineAt(offset: number): number {
    return pieceAt(this.starts, offset) + 1
  }

  regionOf({ start, end }: Span): Region {
    const line = this.lineAt(start)
    const endLine = this.lineAt(Math.max(start, end - 1))
    return { line, column: start - this.starts[line - 1]! + 1, endLine, endColumn: end - this.starts[endLine - 1]! + 1 }
  }

  sampleOf(span: Span): Sample {
    const { start, end } = this.widened(span, SAMPLE_LENGTH)
    return sampleAround(
      this.masked.slice(start, end),
      { start: span.start - start, end: span.end - start },
      SAMPLE_LENGTH,
    )
  }

  /** The same for the same words, wherever the line moves and however it is indented. */
  fingerprintOf(span: Span): string {
    const { start, end } = this.widened(span, FINGERPRINT_REACH)
    const words = this.masked.slice(start, end).replace(/[ \t]+/g, '')
    return createHash('sha256').update(words).digest('hex').slice(0, 20)
  }

  /** `span` with up to `margin` more on each side, within its lines. */
  private widened(span: Span, margin: number): Span {
    const { line, endLine } = this.regionOf(span)
    const lineEnd = Math.max(span.end, this.starts[endLine]! - 1)
    return { start: Math.max(this.starts[line - 1]!, span.start - margin), end: Math.min(lineEnd, span.end + margin) }
  }
}
