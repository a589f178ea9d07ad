// A write as the rules read it: an edit in its place in the file, JSON with its escapes decoded, a notebook by cells.
import type { Span } from '../../text/span.ts'
import { isJson, languageOf } from '../conditions/file-type.ts'
import type { Passage, TextContext } from '../rule.ts'
import { ALL_ESCAPES, Decoded, HIDING_ESCAPES, notebookIn } from './json.ts'
import { linesRound } from './lines.ts'

export interface TextLayer extends Passage {
  /** The part of the text that the passage supplies. */
  readonly written: Span
  /** The pieces of the passage that a span stands for. There are none outside what it supplies. */
  place(span: Span): Span[]
  /** Encodes a text as the passage holds it, which in a notebook is with JSON escapes. */
  spell(text: string): string
  /** The same file before the write, if anything is known of it. */
  previous(): TextLayer[]
}

/** How many characters of files one call may have read for the sake of its edits. */
const CONTEXT_BUDGET = 4_000_000

const wholeOf = (text: string): Span => ({ start: 0, end: text.length })

/** What a write is compared with. */
export const previousContent = ({ fragment, replaced, before }: TextContext): string | undefined =>
  fragment ? replaced : (before ?? replaced)

/** The whole file after an edit, and where the edit starts. An insertion with no known place is read as if appended. */
function inPlace({ text, context }: Passage): (Passage & { start: number }) | undefined {
  const { fragment, replaced, before: stored } = context
  if (!fragment || !stored) return undefined
  const before = replaced && stored.includes(replaced) ? stored : stored.replaceAll('\r\n', '\n')
  if (!replaced) {
    const head = before.endsWith('\n') ? before : `${before}\n`
    return { text: head + text, start: head.length, context: { ...context, before, fragment: false } }
  }
  const start = before.indexOf(replaced)
  if (start < 0) return undefined
  const after = before.slice(0, start) + text + before.slice(start + replaced.length)
  return { text: after, start, context: { ...context, before, fragment: false, replaced: undefined } }
}

/** How many characters on each side of an edit are read first, if its file is large. */
const NEARBY = 8000

/** An edit with its file's previous content cut down to the lines near it. Any other passage is returned as it is. */
export function withNearbyContent(passage: Passage): Passage {
  const { context } = passage
  const { fragment, replaced, before = '' } = context
  // A notebook can only be read whole.
  if (!fragment || before.length <= 8 * NEARBY || languageOf(context) === 'ipynb') return passage
  const found = replaced ? before.indexOf(replaced) : before.length
  const at = found < 0 && replaced ? before.indexOf(replaced.replaceAll('\n', '\r\n')) : found
  if (at < 0) return passage
  const { start, end } = linesRound(before, {
    start: Math.max(0, at - NEARBY),
    end: at + (replaced?.length ?? 0) + NEARBY,
  })
  return { ...passage, context: { ...context, before: before.slice(start, end) } }
}

function layerAt(file: Passage, written: Span): TextLayer {
  const { context } = file
  return {
    ...file,
    written,
    place(span) {
      const [start, end] = [Math.max(span.start, written.start), Math.min(span.end, written.end)]
      return start < end ? [{ start: start - written.start, end: end - written.start }] : []
    },
    spell: text => text,
    previous() {
      const text = previousContent(context)
      const earlier = { ...context, before: undefined, replaced: undefined }
      return text ? unwrap(layerAt({ text, context: earlier }, wholeOf(text))) : []
    },
  }
}

function within(outer: TextLayer, decoded: Decoded, context: TextContext): TextLayer {
  const offsetOf = (raw: number): number => Math.max(0, Math.min(decoded.text.length, decoded.offsetOf(raw)))
  return {
    ...outer,
    text: decoded.text,
    context,
    written: { start: offsetOf(outer.written.start), end: offsetOf(outer.written.end) },
    place: span => decoded.place(span).flatMap(piece => outer.place(piece)),
  }
}

function cellsOf(layer: TextLayer): TextLayer[] | undefined {
  const notebook = notebookIn(layer.text)
  if (!notebook) return undefined
  const { text, context } = layer
  const previous = previousContent(context) ?? ''
  const earlier = new Map(notebookIn(previous)?.cells.map(cell => [cell.name, cell.strings]))
  const cells = notebook.cells.map(({ name, language, strings }): TextLayer => {
    const before = new Decoded(previous, earlier.get(name) ?? [], ALL_ESCAPES).text
    const cell = within(layer, new Decoded(text, strings, ALL_ESCAPES), { ...context, language, before })
    return { ...cell, spell: source => JSON.stringify(source).slice(1, -1) }
  })
  if (notebook.brokenAt === undefined) return cells
  const rest = new Decoded(text, [{ start: notebook.brokenAt, end: text.length }], HIDING_ESCAPES)
  return [...cells, within(layer, rest, { ...context, language: 'json', before: undefined })]
}

/** Splits a notebook into its cells, and decodes other JSON. Any other file stays one layer. */
function unwrap(layer: TextLayer): TextLayer[] {
  const { text, context } = layer
  if (!isJson(context)) return [layer]
  if (languageOf(context) === 'ipynb') {
    // A tool that edits a notebook gives the source of one cell, which is not JSON.
    const isJsonText = /^\s*(?:".*\\n",?|"\w+": .*)$/m.test(text)
    return cellsOf(layer) ?? (isJsonText ? unwrap({ ...layer, context: { ...context, language: 'json' } }) : [layer])
  }
  if (!/\\[u/]/.test(text)) return [layer]
  const decode = (raw?: string): string | undefined => raw && new Decoded(raw, [wholeOf(raw)], HIDING_ESCAPES).text
  const decodedPrevious = { before: decode(context.before), replaced: decode(context.replaced) }
  return [within(layer, new Decoded(text, [wholeOf(text)], HIDING_ESCAPES), { ...context, ...decodedPrevious })]
}

/** The layers of each value of one tool call. */
export function layersOf(passages: readonly Passage[]): TextLayer[][] {
  let budget = CONTEXT_BUDGET
  return passages.map(passage => {
    const { text, context } = passage
    if (context.fragment) budget -= context.before?.length ?? 0
    const file = (budget >= 0 && text !== '' && inPlace(passage)) || { ...passage, start: 0 }
    return unwrap(layerAt(file, { start: file.start, end: file.start + text.length }))
  })
}
