import { pieceAt, type Span } from '../../text/span.ts'

/** Escapes that hide a character. Those of quotes and control characters stay, so that the text is still JSON. */
export const HIDING_ESCAPES = /\\(?:\\|\/|u[\da-fA-F]{4})/g

export const ALL_ESCAPES = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g

/** Stretches of a JSON text, joined and with their escapes decoded, and the way back from an offset in the result. */
export class Decoded {
  readonly text: string
  private readonly stretches: readonly Span[]
  /** Where each stretch starts in `text`. */
  private readonly starts: number[] = []
  /** Offsets of `text`, and the same places in the raw text. Between two of them the texts run in step. */
  private readonly decodedAt: number[] = []
  private readonly rawAt: number[] = []

  constructor(raw: string, stretches: readonly Span[], escapes: RegExp) {
    let text = ''
    for (const { start, end } of stretches) {
      let shift = text.length
      this.starts.push(shift)
      this.mark(shift, start)
      text += raw.slice(start, end).replace(escapes, (escape: string, at: number) => {
        const character = JSON.parse(`"${escape}"`) as string
        if (escapes === HIDING_ESCAPES && /[\0-\x1f"\\\x7f-\x9f]/.test(character)) return escape
        shift -= escape.length - 1
        this.mark(shift + at + escape.length, start + at + escape.length)
        return character
      })
    }
    this.text = text
    this.stretches = stretches
  }

  /** The pieces of the raw text that a span stands for, one for each stretch. */
  place({ start, end }: Span): Span[] {
    const first = pieceAt(this.starts, start)
    const last = Math.max(first, pieceAt(this.starts, end - 1))
    return this.stretches.slice(first, last + 1).map((stretch, at) => ({
      start: at === 0 ? this.rawOffset(start) : stretch.start,
      end: first + at === last ? Math.min(stretch.end, this.rawOffset(end)) : stretch.end,
    }))
  }

  /** Where a raw offset is in `text`. */
  offsetOf(raw: number): number {
    const at = pieceAt(this.rawAt, raw)
    return (this.decodedAt[at] ?? 0) + raw - (this.rawAt[at] ?? 0)
  }

  private rawOffset(offset: number): number {
    const at = pieceAt(this.decodedAt, offset)
    return (this.rawAt[at] ?? 0) + offset - (this.decodedAt[at] ?? 0)
  }

  private mark(decoded: number, raw: number): void {
    this.decodedAt.push(decoded)
    this.rawAt.push(raw)
  }
}
