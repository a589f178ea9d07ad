import { type Field, fieldsOf } from '../../text/json-strings.ts'
import type { Span } from '../../text/span.ts'

export interface Cell {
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
export function notebookIn(text: string): { cells: Cell[]; brokenAt?: number } | undefined {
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
