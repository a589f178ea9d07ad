// A write as the rules read it: an edit in its place in the file, JSON with its escapes decoded, a notebook by cells.
import { type Field, fieldsOf } from '../../text/json-strings.ts'
import { pieceAt, type Span } from '../../text/span.ts'
import { isJson, languageOf } from '../conditions/file-type.ts'
import type { Hit, Passage, TextContext } from '../rule.ts'
import { linesRound } from './lines.ts'

/** One text that the rules read, and how it maps back to the passage that it came from. */
export interface TextLayer extends Passage {
  /** Which of the call's passages that is. */
  readonly passage: number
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

function layerAt(file: Passage, written: Span, passage: number): TextLayer {
  const { context } = file
  return {
    ...file,
    passage,
    written,
    place(span) {
      const [start, end] = [Math.max(span.start, written.start), Math.min(span.end, written.end)]
      return start < end ? [{ start: start - written.start, end: end - written.start }] : []
    },
    spell: text => text,
    previous() {
      const text = previousContent(context)
      const earlier = { ...context, before: undefined, replaced: undefined }
      return text ? unwrap(layerAt({ text, context: earlier }, wholeOf(text), passage)) : []
    },
  }
}

/** Escapes that hide a character. Those of quotes and control characters stay, so that the text is still JSON. */
const HIDING_ESCAPES = /\\(?:\\|\/|u[\da-fA-F]{4})/g

const ALL_ESCAPES = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g

/**
 * Joins stretches of a JSON text and decodes their escapes. `starts` says where each stretch starts in `text`.
 * `decodedAt` and `rawAt` list the same places in the two texts, which run in step between them.
 */
function decode(raw: string, stretches: readonly Span[], escapes: RegExp) {
  const starts: number[] = []
  const decodedAt: number[] = []
  const rawAt: number[] = []
  let text = ''
  for (const { start, end } of stretches) {
    let shift = text.length
    starts.push(shift)
    decodedAt.push(shift)
    rawAt.push(start)
    text += raw.slice(start, end).replace(escapes, (escape: string, at: number) => {
      const character = JSON.parse(`"${escape}"`) as string
      if (escapes === HIDING_ESCAPES && /[\0-\x1f"\\\x7f-\x9f]/.test(character)) return escape
      shift -= escape.length - 1
      decodedAt.push(shift + at + escape.length)
      rawAt.push(start + at + escape.length)
      return character
    })
  }
  return { text, starts, decodedAt, rawAt }
}

/** Carries an offset from one text over to another. `from` and `to` list the same places in the two. */
function carried(offset: number, from: readonly number[], to: readonly number[]): number {
  const at = pieceAt(from, offset)
  return (to[at] ?? 0) + offset - (from[at] ?? 0)
}

/** The layer that some stretches of a JSON layer make when they are joined and decoded. */
function decodedLayer(outer: TextLayer, stretches: readonly Span[], escapes: RegExp, context: TextContext): TextLayer {
  const { text, starts, decodedAt, rawAt } = decode(outer.text, stretches, escapes)
  const toDecoded = (offset: number): number => Math.max(0, Math.min(text.length, carried(offset, rawAt, decodedAt)))
  const toRaw = (offset: number): number => carried(offset, decodedAt, rawAt)
  function place({ start, end }: Span): Span[] {
    const first = pieceAt(starts, start)
    const last = Math.max(first, pieceAt(starts, end - 1))
    const pieces = stretches.slice(first, last + 1).map((stretch, at) => ({
      start: at === 0 ? toRaw(start) : stretch.start,
      end: first + at === last ? Math.min(stretch.end, toRaw(end)) : stretch.end,
    }))
    return pieces.flatMap(piece => outer.place(piece))
  }
  const written = { start: toDecoded(outer.written.start), end: toDecoded(outer.written.end) }
  return { ...outer, text, context, written, place }
}

/**
 * The cells of a notebook, and where its JSON breaks off, if it does. A text that is no notebook has no cells.
 * A cell is named by its id, or else by its place. Outputs are left out: they record what a program printed.
 */
function notebookIn(text: string): { cells: { name: string; language: string; source: Span[] }[]; brokenAt?: number } {
  if (!/^\ufeff?\s*\{/.test(text)) return { cells: [] }
  const fields = fieldsOf(text.replace('\ufeff', ' '))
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
      return { name: valueOf('id') ?? `${place}`, language, source: own.filter(({ key }) => key === 'source') }
    })
  return { cells, brokenAt: fields.find(({ kind }) => kind === 'stray')?.start }
}

/** A layer for each cell of a notebook, and one for any text after its JSON breaks off. */
function cellsOf(layer: TextLayer): TextLayer[] | undefined {
  const { text, context } = layer
  const { cells, brokenAt } = notebookIn(text)
  if (cells.length === 0) return undefined
  const previous = previousContent(context) ?? ''
  const earlier = new Map(notebookIn(previous).cells.map(cell => [cell.name, cell.source]))
  const layers = cells.map(({ name, language, source }): TextLayer => {
    const before = decode(previous, earlier.get(name) ?? [], ALL_ESCAPES).text
    const cell = decodedLayer(layer, source, ALL_ESCAPES, { ...context, language, before })
    return { ...cell, spell: code => JSON.stringify(code).slice(1, -1) }
  })
  if (brokenAt === undefined) return layers
  const rest = [{ start: brokenAt, end: text.length }]
  return [...layers, decodedLayer(layer, rest, HIDING_ESCAPES, { ...context, language: 'json', before: undefined })]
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
  const decoded = (raw?: string): string | undefined => raw && decode(raw, [wholeOf(raw)], HIDING_ESCAPES).text
  const previous = { before: decoded(context.before), replaced: decoded(context.replaced) }
  return [decodedLayer(layer, [wholeOf(text)], HIDING_ESCAPES, { ...context, ...previous })]
}

/** The layers of each value of one tool call. */
export function layersOf(passages: readonly Passage[]): TextLayer[][] {
  let budget = CONTEXT_BUDGET
  return passages.map((passage, index) => {
    const { text, context } = passage
    if (context.fragment) budget -= context.before?.length ?? 0
    const file = (budget >= 0 && text !== '' && inPlace(passage)) || { ...passage, start: 0 }
    return unwrap(layerAt(file, { start: file.start, end: file.start + text.length }, index))
  })
}

/** A hit of a layer, placed in the passage. There it reaches from the first to the last of its pieces. */
export function inPassage(layer: TextLayer, hit: Hit): Hit {
  const { rule, at, detail } = hit
  const pieces = layer.place(hit)
  return { rule, at, detail, index: layer.passage, start: pieces[0]?.start ?? 0, end: pieces.at(-1)?.end ?? 0 }
}
