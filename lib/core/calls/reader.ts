// Reading markup that arrives in pieces. A grammar is a generator that yields whenever it needs more text.
import { parseLenient } from './syntax.ts'

export type Parsing<Result = void> = Generator<void, Result, void>

/** Every tag is matched against exactly this much text, so a result cannot depend on how the stream was cut. */
const LOOKAHEAD = 160

/** Thrown by a grammar at text that is not what it must be. */
export class Malformed extends Error {}

const compiled = new Map<string, RegExp>()

/** Grammars are built from strings, and compiled when first used. */
function regExp(source: string): RegExp {
  if (!compiled.has(source)) compiled.set(source, new RegExp(source))
  return compiled.get(source) as RegExp
}

export class Reader {
  /** What has arrived and has not been read. */
  rest = ''
  /** Where `rest` starts in the whole text. */
  offset = 0
  ended = false

  drop(length: number): string {
    const dropped = this.rest.slice(0, length)
    this.rest = this.rest.slice(length)
    this.offset += dropped.length
    return dropped
  }

  /** Passes over white space, and tells whether the text ends there. */
  *atEnd(): Parsing<boolean> {
    for (;;) {
      this.drop(this.rest.length - this.rest.trimStart().length)
      if (this.rest !== '' || this.ended) return this.rest === ''
      yield
    }
  }

  /** The match of `pattern` after any white space. Only the white space is passed over. */
  *peek(pattern: string): Parsing<RegExpExecArray | null> {
    yield* this.atEnd()
    while (this.rest.length < LOOKAHEAD && !this.ended) yield
    return regExp(`^(?:${pattern})`).exec(this.rest.slice(0, LOOKAHEAD))
  }

  /** Reads `pattern` if it comes next. */
  *take(pattern: string): Parsing<RegExpExecArray | null> {
    const match = yield* this.peek(pattern)
    this.drop(match?.[0].length ?? 0)
    return match
  }

  /** Reads `pattern`, and gives its first group. */
  *expect(pattern: string): Parsing<string> {
    const match = yield* this.take(pattern)
    if (!match) throw new Malformed()
    return match[1] ?? ''
  }

  /**
   * The text before `end`, byte for byte. `end` is read too. `nesting` has the patterns for a whole call inside a value,
   * as in a file that documents calls, whose closers do not end the value.
   */
  *until(end: string, nesting?: { opens: string; closes: string }): Parsing<string> {
    const stops = regExp(`(?<opens>${nesting?.opens ?? '(?!)'})|${end}`)
    let text = ''
    for (let depth = 0; ;) {
      const match = (depth > 0 ? regExp(`(?<opens>${nesting?.opens})|${nesting?.closes}`) : stops).exec(this.rest)
      if (!match || (match.index + LOOKAHEAD > this.rest.length && !this.ended)) {
        if (this.ended) this.fail()
        text += this.drop(Math.max(0, this.rest.length - LOOKAHEAD))
        const wanted = this.rest.length + 32
        while (this.rest.length < wanted && !this.ended) yield
        continue
      }
      text += this.drop(match.index)
      const marker = this.drop(match[0].length)
      if (depth === 0 && match.groups?.opens === undefined) return text
      depth += match.groups?.opens === undefined ? -1 : 1
      text += marker
    }
  }

  /** The text of a bracketed value, to the bracket that closes it. `quotes` are the characters that start a string. */
  *bracketed(quotes: string): Parsing<string> {
    if (!(yield* this.peek('[{[(]'))) throw new Malformed()
    let [text, quote, depth] = ['', '', 0]
    for (;;) {
      const { rest } = this
      // Two characters are kept back, so that Python's triple quotes are always seen whole.
      const limit = this.ended ? rest.length : rest.length - 2
      let at = 0
      for (; at < limit; at++) {
        const character = rest.charAt(at)
        if (quote && character === '\\') at++
        else if (quote ? rest.startsWith(quote, at) : quotes.includes(character)) {
          const mark = quote || (rest.startsWith(character.repeat(3), at) ? character.repeat(3) : character)
          at += mark.length - 1
          quote = quote ? '' : mark
        } else if (quote) continue
        else if ('{[('.includes(character)) depth++
        else if (')]}'.includes(character) && --depth === 0) return text + this.drop(at + 1)
      }
      if (this.ended) this.fail()
      text += this.drop(at)
      yield
    }
  }

  /** A JSON object or array; `undefined` if its brackets close and it is not JSON. */
  *json(): Parsing<unknown> {
    return parseLenient(yield* this.bracketed('"'))
  }

  /** The text ended inside a value, so all of it was part of the call. */
  private fail(): never {
    this.drop(this.rest.length)
    throw new Malformed()
  }
}
