// Python's literals, which Llama writes its calls in and some templates print values as.
import { tryParseJson } from '../text/json-value.ts'

const WORDS: Readonly<Record<string, string>> = { True: 'true', False: 'false', None: 'null', '(': '[', ')': ']' }
const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  '\n': '',
}

/** A string, a keyword with its `=`, a constant, a parenthesis, or a comma that nothing follows. */
const TOKEN = /("""|'''|"|')((?:\\[^]|(?!\1)[^\\])*)\1|\b(\w+)\s*=|\b(?:True|False|None)\b|[()]|,(?=\s*[)\]}])/g

function unescape(body: string): string {
  return body.replace(
    /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([\\'"nrtbfva\n]))/g,
    (_, x, u, wide, short?: string) =>
      short === undefined ? String.fromCodePoint(parseInt(x ?? u ?? wide, 16)) : (ESCAPES[short] ?? short),
  )
}

function asJson(source: string): string {
  return source.replace(TOKEN, (token, quote?: string, body?: string, keyword?: string) => {
    if (quote) return JSON.stringify(unescape(body ?? ''))
    return keyword ? `"${keyword}":` : (WORDS[token] ?? '')
  })
}

/** The value of a literal, or `undefined` if it is none. */
export const pythonLiteral = (source: string): unknown => tryParseJson(asJson(source))

/** `(a=1, b="x")` as an object. */
export const keywordArguments = (source: string): unknown => pythonLiteral(`{${source.slice(1, -1)}}`)
