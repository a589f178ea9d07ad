// The values of a call's arguments, read from JSON or Python and written as JSON without losing a digit.
import { type Node, type ParseError, parseTree } from 'jsonc-parser'
import { isJsonObject, type JsonObject, tryParseJson } from '../text/json-value.ts'

/** A number that JavaScript would print with other digits, such as 1.50 or a 19-digit id. */
class ExactNumber {
  readonly digits: string

  constructor(digits: string) {
    this.digits = digits
  }
}

/** A value that markup gives as bare text. The tool's schema decides its type, with the help of the format's `hint`. */
export class Untyped {
  readonly text: string
  /** `string` and `json` are stated by the markup. `python` is a template that prints `None` and `True`. */
  readonly hint: 'string' | 'json' | 'python' | undefined
  /** The names in the opening tags of arguments that the text contains. They may show that a closing tag was lost. */
  readonly innerNames: readonly string[]

  constructor(text: string, hint?: Untyped['hint'], innerNames: readonly string[] = []) {
    this.text = text
    this.hint = hint
    this.innerNames = innerNames
  }
}

export const isObject = (value: unknown): value is JsonObject =>
  isJsonObject(value) && !(value instanceof ExactNumber || value instanceof Untyped)

export const mapValues = (object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

/** The value as `JSON.parse` would give it. */
export function plainValue(value: unknown): unknown {
  if (value instanceof ExactNumber) return Number(value.digits)
  if (Array.isArray(value)) return value.map(plainValue)
  return isObject(value) ? mapValues(value, plainValue) : value
}

export function toJson(value: unknown): string {
  if (value instanceof ExactNumber) return value.digits
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`
  if (!isObject(value)) return JSON.stringify(value instanceof Untyped ? value.text : value)
  const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`)
  return `{${members.join(',')}}`
}

/** An object of these members, or `undefined` if one name has two different values. */
export function objectOf(entries: readonly (readonly [string, unknown])[]): JsonObject | undefined {
  const object = Object.fromEntries(entries)
  return entries.every(([key, value]) => object[key] === value || toJson(object[key]) === toJson(value))
    ? object
    : undefined
}

/** Deeper nesting could overflow the stack of the functions that walk a value. */
const MAX_DEPTH = 200

function valueOf({ type, value, offset, length, children = [] }: Node, text: string, depth = 0): unknown {
  if (depth > MAX_DEPTH) throw new RangeError('The value is nested too deep.')
  if (type === 'array' || type === 'property') return children.map(child => valueOf(child, text, depth + 1))
  if (type === 'object') {
    const object = objectOf(children.map(child => valueOf(child, text, depth + 1) as [string, unknown]))
    if (!object) throw new SyntaxError('A name has two values.')
    return object
  }
  const digits = type === 'number' && text.slice(offset, offset + length)
  return digits && digits !== String(value) ? new ExactNumber(digits) : value
}

/** A JSON string, or the rest of the text if it is never closed. The group is its closing quote. */
export const JSON_STRING = /"[^"\\]*(?:\\[^]?[^"\\]*)*(")?/g

function countMembers(value: unknown, depth = 0): number {
  if (depth > MAX_DEPTH) return NaN
  if (!Array.isArray(value) && !isObject(value)) return 0
  const own = Array.isArray(value) ? 0 : 1
  return Object.values(value).reduce((sum: number, item) => sum + own + countMembers(item, depth + 1), 0)
}

/** Whether `value`, which `JSON.parse` made of `text`, has all of its members and all of its digits. */
function isLossless(text: string, value: unknown): boolean {
  const outside = text.replace(JSON_STRING, '')
  const numbers: string[] = outside.match(/-?\d[\d.eE+-]*/g) ?? []
  return outside.split(':').length - 1 === countMembers(value) && numbers.every(digits => String(+digits) === digits)
}

/** The value of JSON text. `undefined` if it is not JSON or gives a name two values. */
export function parseJson(text: string, allowTrailingComma = false): unknown {
  const errors: ParseError[] = []
  try {
    // The engine's parser is ten times as fast, which matters for a long file.
    const value = tryParseJson(text)
    if (value !== undefined && isLossless(text, value)) return value
    if (value === undefined && !allowTrailingComma) return undefined
    const tree = parseTree(text, errors, { allowTrailingComma, disallowComments: true })
    return tree && errors.length === 0 ? valueOf(tree, text) : undefined
  } catch {
    // A name has two values, or the text is nested too deep.
    return undefined
  }
}

const PYTHON_WORDS: Readonly<Record<string, string>> = {
  True: 'true',
  False: 'false',
  None: 'null',
  '(': '[',
  ')': ']',
}

const PYTHON_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  '\n': '',
}

/** A string with its prefix and its closing quote if it has one, a keyword with its `=`, a constant, or a parenthesis. */
const PYTHON_TOKEN = /(\b[rR])?("""|'''|"|')((?:\\[^]?|(?!\2)[^\\])*)(\2)?|\b(\w+)\s*=|\b(?:True|False|None)\b|[()]/g

const unescapePython = (body: string): string =>
  body.replace(
    /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([0-7]{1,3})|([\\'"nrtbfva\n]))/g,
    (_, hex?: string, octal?: string, short = '') =>
      hex || octal
        ? String.fromCodePoint(hex ? parseInt(hex.slice(1), 16) : parseInt(octal ?? '', 8))
        : (PYTHON_ESCAPES[short] ?? short),
  )

/** The value of a Python literal, or `undefined`. Keyword arguments between braces are read as an object. */
export const parsePython = (source: string): unknown =>
  parseJson(
    source.replace(PYTHON_TOKEN, (token, raw, quote, body: string, closer, keyword) => {
      if (quote) return closer ? JSON.stringify(raw ? body : unescapePython(body)) : '"'
      return keyword ? `"${keyword}":` : (PYTHON_WORDS[token] ?? '')
    }),
    true,
  )
