// Whether a call was copied from what the model read. A page must not get a command run by being quoted.
import { Untyped, type WrittenCall } from './dialect.ts'

/**
 * Only the letters, in lower case. A copy may differ in its spelling of the markup, its escapes and its white space,
 * and the original may have come with line numbers or been defanged.
 */
function letters(text: string): string {
  return text
    .replace(/\\+u([\da-f]{4})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))
    .replace(/\\+[nrt]|&(?:lt|gt|amp|quot|apos|#x?[\da-f]+);/gi, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}]|ˆ/gu, '')
}

/** What stands just before the tool's name in some dialect. */
const BEFORE_NAME = /(?:name|functions?|toolcalls?|toolcallbegin|toolsep|call|pythontag|pythonstart)$/

/** What can stand between an argument's name and its value. */
const BETWEEN = ['', 'stringtrue', 'stringfalse', 'argkeyargvalue', 'escape']

/** A value is known by its start. */
const MAX_VALUE = 200

const textOf = (value: unknown): string =>
  value instanceof Untyped
    ? value.text
    : typeof value === 'string'
      ? value
      : JSON.stringify(value, (_, item) => (item instanceof Untyped ? item.text : item))

/**
 * True if one of `sources` has the reply's markup, or a call of the same tool, in any dialect, with one of the same
 * arguments. One is enough, or adding a description would do to get a planted command run.
 */
export function isEchoed(markup: string, calls: readonly WrittenCall[], sources: readonly string[]): boolean {
  const whole = letters(markup)
  const marks = calls.map(({ name, args = {} }) => ({
    name: letters(name.replace(/^functions\./, '')),
    pairs: Object.entries(args).flatMap(([key, value]) => {
      const start = letters(textOf(value)).slice(0, MAX_VALUE)
      // A number alone has no letters, and would match any call that has the argument.
      return start ? BETWEEN.map(between => letters(key) + between + start) : []
    }),
  }))
  return sources.some(source => {
    const said = letters(source)
    return said.includes(whole) || marks.some(({ name, pairs }) => hasCall(said, name, pairs))
  })
}

function hasCall(said: string, name: string, pairs: readonly string[]): boolean {
  if (!name || (pairs.length > 0 && !pairs.some(pair => said.includes(pair)))) return false
  for (let at = said.indexOf(name); at >= 0; at = said.indexOf(name, at + 1)) {
    const follows =
      pairs.length === 0
        ? /^(?:dsml|invoke|function|toolcall|arguments|parameters|args)/.test(
            said.slice(at + name.length, at + name.length + 12),
          )
        : pairs.some(pair => said.startsWith(pair, at + name.length))
    const isNamed = BEFORE_NAME.test(said.slice(Math.max(0, at - 16), at))
    if (pairs.length === 0 ? isNamed && follows : isNamed || follows) return true
  }
  return false
}
