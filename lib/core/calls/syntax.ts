// Reads the text of a call's arguments. Damaged syntax is repaired only where it has one reading, and never completed.
import type { JsonObject } from '../text/json-value.ts'
import { isObject, JSON_STRING, parseJson, parsePython } from './values.ts'

const STRING_OR_BRACKET = new RegExp(`${JSON_STRING.source}|[{}[\\]]`, 'g')

/** What must follow a string. Anything else shows that its last quote was meant as part of it. */
const AFTER_STRING = /\s*(?:[,:}\]]|$)/y

const OPENING_FENCE = /^\s*`{1,4}(?:json[c5]?)?/i
/** Spare closers: brackets, a fence, and the tags or tokens that end a call. */
const SPARE_CLOSERS = /^(?:[\s,;}\]`]|<[/|｜][^<>"\n]{1,40}>)*$/

/** `cut`: the text ends early. `ambiguous`: it cannot be read, or can be read in two ways. */
export type SyntaxProblem = 'cut' | 'ambiguous'

const escapeControls = (json: string): string =>
  // oxlint-disable-next-line no-control-regex
  json.replace(JSON_STRING, string => string.replace(/[\0-\x1f]/g, control => JSON.stringify(control).slice(1, -1)))

/** Like `parseJson`, but strings may hold raw line breaks and tabs, and commas may trail. */
export const parseLenient = (json: string): unknown => parseJson(escapeControls(json), true)

/** The source of each top-level value in `text`. */
function splitValues(text: string): string[] | SyntaxProblem {
  const values: string[] = []
  let [depth, start] = [0, 0]
  for (const { 0: token, 1: closingQuote, index } of text.matchAll(STRING_OR_BRACKET)) {
    const end = index + token.length
    if (depth === 0) {
      if (token === '}' || token === ']') break
      if (!/^[\s,;]*$/.test(text.slice(start, index))) return 'ambiguous'
      start = index
    }
    if (token.startsWith('"')) {
      if (!closingQuote) return values.length > 0 && depth === 0 ? 'ambiguous' : 'cut'
      AFTER_STRING.lastIndex = end
      if (!AFTER_STRING.test(text)) return 'ambiguous'
    } else depth += token === '{' || token === '[' ? 1 : -1
    if (depth > 0) continue
    values.push(text.slice(start, end))
    start = end
  }
  if (depth > 0) return 'cut'
  return values.length > 0 && SPARE_CLOSERS.test(text.slice(start)) ? values : 'ambiguous'
}

/** How many times over arguments may have been encoded as a JSON string. */
const MAX_ENCODINGS = 3

/** The objects that damaged arguments hold: one, or several if calls were run together. */
export function readObjects(text: string, encodings = 0): JsonObject[] | SyntaxProblem {
  const python = /^\s*\{\s*'/.test(text) ? parsePython(text) : undefined
  if (isObject(python)) return [python]
  const sources = splitValues(text.replace(OPENING_FENCE, ''))
  if (typeof sources === 'string') return sources
  const objects: JsonObject[] = []
  for (const value of sources.flatMap(parseLenient)) {
    const inner = typeof value === 'string' && encodings < MAX_ENCODINGS ? readObjects(value, encodings + 1) : [value]
    if (typeof inner === 'string') return inner
    if (!inner.every(isObject)) return 'ambiguous'
    objects.push(...inner)
  }
  return objects.length > 0 ? objects : [{}]
}
