// Reads the text inside JSON files and notebooks, and maps offsets in it back to the file.
import { pieceAt, type Span } from '../../text/span.ts'
import { type Field, fieldsOf } from '../../text/json-strings.ts'

/** Escapes that hide a character. Those of quotes and control characters stay, so that the text is still JSON. */
export const HIDING_ESCAPES = /\\(?:\\|\/|u[\da-fA-F]{4})/g

export const ALL_ESCAPES = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g

/** Stretches of a JSON text, joined and with their escapes decoded. It maps offsets back to the raw text. */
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

export interface NotebookCell {
  /** Its id, or else its place in the notebook. */
  readonly name: string
  readonly language: string
  /** The strings of its source, in the notebook's text. */
  readonly strings: readonly Span[]
}

/**
 * The cells of a notebook, and where its JSON breaks off, if it does. Nothing for a text that is no notebook.
 * Outputs are left out: they record what a program printed.
 */
export function notebookIn(text: string): { cells: NotebookCell[]; brokenAt?: number } | undefined {
  if (!/^\ufeff?\s*\{/.test(text)) return undefined
  const fields = fieldsOf(text.replace('\ufeff', ' '))
  const brokenAt = fields.find(({ kind }) => kind === 'stray')?.start
  const members = new Map<number, Field[]>()
  for (const field of fields) {
    if (field.kind === 'stray') break
    if (field.kind !== 'value' || field.member !== 'cells' || !/^(?:source|cell_type|id)$/.test(field.key)) continue
    const own = members.get(field.owner)
    if (own) own.push(field)
    else members.set(field.owner, [field])
  }
  const kernel = fields.find(({ kind, member, key }) => kind === 'value' && member === 'metadata' && key === 'language')
  const cells = [...members.values()]
    .filter(own => own.some(({ key }) => key === 'source'))
    .map((own, place) => {
      const valueOf = (name: string): string | undefined => own.find(({ key }) => key === name)?.text
      const language = valueOf('cell_type') === 'code' ? (kernel?.text.toLowerCase() ?? 'py') : 'md'
      return { name: valueOf('id') ?? `${place}`, language, strings: own.filter(({ key }) => key === 'source') }
    })
  return cells.length > 0 ? { cells, brokenAt } : undefined
}
