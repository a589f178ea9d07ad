// Reads the strings of JSON text that may be incomplete or malformed.
import type { Span } from './span.ts'

/** A string of a JSON text, or a stretch between strings that is not JSON. The span is in the raw text. */
export interface Field extends Span {
  kind: 'key' | 'value' | 'stray'
  /** Decoded; it grows until the field is `closed`. */
  text: string
  closed: boolean
  /** The member of the outermost object that this field belongs to. */
  member: string
  /** Whether this is that member's own value, not something nested in it. */
  direct: boolean
  /** The key before it in the innermost object, and where that object starts. */
  key: string
  owner: number
}

/** The letters of the short escapes, and what each stands for. */
const ESCAPE_LETTERS = '"\\/bfnrt'
const ESCAPED = '"\\/\b\f\n\r\t'
const STRING_STOP = /["\\]/g
const NOT_JSON = /[^ \t\r\n\d,:{}[\]+\-.eEtrufalsn]/

/**
 * Decodes the strings of a JSON text that arrives in pieces, cut anywhere. It never fails: what a model
 * writes in place of JSON has to be read too. Each piece of decoded text goes to `onText` after it was
 * added to its field; a last call with '' follows when the field is closed.
 */
export class JsonStrings {
  private readonly onText: (field: Field, piece: string) => void
  /** The open containers. An array has the key and the start of the object round it. */
  private readonly containers: { isObject: boolean; key: string; owner: number }[] = []
  private offset = 0
  private member = ''
  private keyComes = false
  private string: Field | undefined
  /** An escape that the end of a piece cut short, such as `\u0e`. */
  private escape = ''
  /** The text since the last string; it becomes `stray` at the first character that JSON does not allow there. */
  private between = ''
  private stray: Field | undefined

  constructor(onText: (field: Field, piece: string) => void) {
    this.onText = onText
  }

  feed(raw: string): void {
    for (let at = 0; at < raw.length;) {
      if (!this.string) at = this.readBetween(raw, at)
      else if (this.escape) at = this.readEscape(this.string, raw, at)
      else at = this.readString(this.string, raw, at)
    }
    this.offset += raw.length
  }

  end(): void {
    if (this.string && this.escape) this.add(this.string, this.escape)
    const open = this.string ?? this.stray
    if (open) this.close(open, this.offset)
  }

  private readBetween(raw: string, from: number): number {
    const quote = raw.indexOf('"', from)
    const text = raw.slice(from, quote < 0 ? raw.length : quote)
    const { containers } = this
    for (let at = 0; at < text.length; at++) {
      const character = text[at]
      if (character === '{') containers.push({ isObject: true, key: '', owner: this.offset + from + at })
      else if (character === '[') containers.push({ key: '', owner: 0, ...containers.at(-1), isObject: false })
      else if (character === '}' || character === ']') containers.pop()
      else if (character !== ',' && character !== ':') continue
      this.keyComes = (character === '{' || character === ',') && containers.at(-1)?.isObject === true
    }
    if (this.stray) {
      if (text) this.add(this.stray, text)
    } else if (NOT_JSON.test(text)) {
      this.stray = this.open('stray', this.offset + from - this.between.length)
      this.add(this.stray, this.between + text)
    } else {
      this.between += text
    }
    if (quote < 0) return raw.length
    if (this.stray) this.close(this.stray, this.offset + quote)
    this.between = ''
    this.string = this.open(this.keyComes ? 'key' : 'value', this.offset + quote + 1)
    return quote + 1
  }

  private readString(field: Field, raw: string, from: number): number {
    STRING_STOP.lastIndex = from
    const stop = STRING_STOP.test(raw) ? STRING_STOP.lastIndex - 1 : raw.length
    if (stop > from) this.add(field, raw.slice(from, stop))
    if (raw[stop] === '\\') this.escape = '\\'
    else if (stop < raw.length) this.close(field, this.offset + stop)
    return stop + 1
  }

  private readEscape(field: Field, raw: string, at: number): number {
    const { escape } = this
    const character = raw.charAt(at)
    const short = escape === '\\'
    if (short ? character === 'u' : /[\da-f]/i.test(character)) {
      this.escape = escape.length === 5 ? '' : escape + character
      if (!this.escape) this.add(field, String.fromCharCode(parseInt(escape.slice(2) + character, 16)))
      return at + 1
    }
    // An invalid escape stays as it was written, and the character that broke it is read again.
    const decoded = short ? ESCAPED[ESCAPE_LETTERS.indexOf(character)] : undefined
    this.escape = ''
    this.add(field, decoded ?? escape)
    return decoded ? at + 1 : at
  }

  private open(kind: Field['kind'], start: number): Field {
    const outermost = this.containers.length === 1
    if (kind === 'key' && outermost) this.member = ''
    const direct = kind === 'value' && outermost
    const { key = '', owner = 0 } = (kind !== 'stray' && this.containers.at(-1)) || {}
    return { kind, start, end: start, text: '', closed: false, member: this.member, direct, key, owner }
  }

  private add(field: Field, piece: string): void {
    field.text += piece
    this.onText(field, piece)
  }

  private close(field: Field, end: number): void {
    field.end = end
    field.closed = true
    const container = field.kind === 'key' && this.containers.at(-1)
    if (container) container.key = field.text
    if (container && this.containers.length === 1) this.member = field.text
    this.string = this.stray = undefined
    this.keyComes = false
    this.onText(field, '')
  }
}

/** The fields of a whole JSON text, in order. */
export function fieldsOf(raw: string): Field[] {
  const fields: Field[] = []
  const decoder = new JsonStrings(field => {
    if (field.closed) fields.push(field)
  })
  decoder.feed(raw)
  decoder.end()
  return fields
}
