// Applies a verdict's edits to the raw arguments that the actions came from.
import type { Field } from '../text/json-strings.ts'
import { applyEdits, type Edit, pieceAt, replaceSpans, type Span } from '../text/span.ts'
import type { Action, CallAction } from './action.ts'

export const placeholder = (number: number): string => `[FILTERED:${number}]`

/** Where spans of the action's text stand in its argument; nothing for one that is not there letter for letter. */
function inArgument({ pieces }: CallAction): (span: Span) => Span | undefined {
  if (!pieces) return span => span
  const starts = pieces.map(piece => piece.at)
  return ({ start, end }) => {
    const piece = pieces[pieceAt(starts, start)]
    if (!piece || start < piece.at || end > piece.at + piece.length) return undefined
    return { start: piece.from + start - piece.at, end: piece.from + end - piece.at }
  }
}

/** Only content is ever changed. A command or a path with a hole in it would do something else, and keys could merge. */
export function canRewrite(action: Action, cuts: readonly Span[]): boolean {
  if (cuts.length === 0 || action.kind === 'say') return true
  if (action.kind === 'run' || action.field?.kind === 'key') return false
  if (action.kind === 'other' && (action.role === 'path' || action.role === 'url')) return false
  return cuts.every(inArgument(action))
}

/** The raw arguments with the edits made inside their string values. */
export function rewrittenArguments(
  raw: string,
  actions: readonly CallAction[],
  edits: readonly (readonly Edit[])[],
): string {
  const byField = new Map<Field, Edit[]>()
  actions.forEach((action, index) => {
    const place = inArgument(action)
    const own = edits[index]?.map(edit => ({ ...edit, ...place(edit) })) ?? []
    if (action.field && own.length > 0) byField.set(action.field, [...(byField.get(action.field) ?? []), ...own])
  })
  return replaceSpans(raw, [...byField.keys()], field => {
    // `tee` writes one text to several files, so two edits can be one.
    const sorted = byField.get(field)?.sort((a, b) => a.start - b.start) ?? []
    const text = applyEdits(
      field.text,
      sorted.filter((edit, at) => edit.start >= (sorted[at - 1]?.end ?? 0)),
    )
    return field.kind === 'value' ? JSON.stringify(text).slice(1, -1) : text
  })
}
