// Whether a call was copied from what the model read. A page must not get a command run by being quoted.
import { Untyped, type WrittenCall } from './dialect.ts'

/** A text without the escapes of JSON and HTML, in lower case. */
function unescaped(text: string): string {
  return text
    .replace(/\\+u([\da-f]{4})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))
    .replace(/\\+[nrt]/g, ' ')
    .replace(/&(?:lt|gt|amp|quot|apos|#x?[\da-f]+);/gi, '"')
    .normalize('NFKC')
    .toLowerCase()
}

/** A copy may differ in its white space and its spelling of the markup, and the original may have had line numbers. */
const letters = (text: string): string => text.replace(/[^\p{L}]+|ˆ/gu, '')

/** What can stand between an argument's name and its value. */
const BETWEEN = ['', 'stringtrue', 'stringfalse', 'argkeyargvalue', 'escape']

/** A value is known by its start. */
const MAX_VALUE = 200

function textOf(value: unknown): string {
  const bare = (item: unknown): unknown => (item instanceof Untyped ? item.text : item)
  const text = bare(value)
  return typeof text === 'string' ? text : JSON.stringify(value, (_, item) => bare(item))
}

/** The tool's name where some dialect would put it. Prose, as in "run the bash command", has no signs round it. */
function asCallee(name: string): RegExp {
  const own = unescaped(name)
    .replace(/^functions\./, '')
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  const signs = '[^\\p{L}\\s.,][^\\p{L}]{0,12}'
  return new RegExp(
    `(?:(?:name|function|calls?|begin|sep|tag|start)${signs}|functions\\.)${own}(?![\\w-])|${own}\\((?:\\w+ ?=|\\))`,
    'u',
  )
}

/** Each argument's name with its value. A number alone has no letters, and would match any call that has the argument. */
function pairsOf({ args = {} }: WrittenCall): string[] {
  return Object.entries(args).flatMap(([key, value]) => {
    const start = letters(unescaped(textOf(value))).slice(0, MAX_VALUE)
    return start ? BETWEEN.map(between => letters(unescaped(key)) + between + start) : []
  })
}

/**
 * True if one of `sources` has the reply's markup, or a call of the same tool, in any dialect, with one of the same
 * arguments. One is enough, or adding a description would do to get a planted command run.
 */
export function isEchoed(markup: string, calls: readonly WrittenCall[], sources: readonly string[]): boolean {
  // A bare Python call has no letters but those of its name and arguments, which prose may have too.
  const whole = /[<{]/.test(markup) ? letters(unescaped(markup)) : undefined
  const marks = calls.filter(call => call.name).map(call => ({ callee: asCallee(call.name), pairs: pairsOf(call) }))
  return sources.map(unescaped).some(source => {
    const said = letters(source)
    if (whole && said.includes(whole)) return true
    return marks.some(
      ({ callee, pairs }) => (pairs.length === 0 || pairs.some(pair => said.includes(pair))) && callee.test(source),
    )
  })
}
