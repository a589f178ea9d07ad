import type { Policy } from '../config/policy.ts'
import { type Field, JsonStrings } from '../text/json-strings.ts'
import type { ScriptGate } from '../text/scripts.ts'
import { characterAt, trailingHalf, unitAt } from '../text/span.ts'
import { Tape } from '../text/tape.ts'
import type { Offence } from './response.ts'
import { pathAmong as pathOf, roleOfField } from '../judge/actions.ts'

const quotes = (tool: string, field: Field): boolean => roleOfField(tool, field) === 'quotation'
const mayQuote = (field: Field): boolean => quotes('edit', field) || quotes('grep', field)
const mayBePath = (field: Field): boolean => field.direct && roleOfField('', field) === 'path'

interface Suspect extends Offence {
  field: Field
  /** The paths that came before it. What has come after it depends on the cut. */
  paths: Field[]
}

/** Track A for the arguments of one tool call. */
export class CallScripts {
  readonly raw = new Tape()
  private readonly gate: ScriptGate | undefined
  private readonly ignores: Policy['ignores']
  /** Started only when the raw text stops being plainly harmless, which in most calls is never. */
  private decoder: JsonStrings | undefined
  private afterBackslash = false
  /** The first half of a surrogate pair, whose second half has not been decoded yet. */
  private half = ''
  /** The first suspect in each argument that may be a quotation, and under '' the first anywhere else. */
  private readonly suspects = new Map<string, Suspect>()
  private readonly paths = new Map<string, Field>()
  private ignored: { path: string; answer: boolean } | undefined

  constructor({ gate, ignores }: Policy) {
    this.gate = gate
    this.ignores = ignores
  }

  feed(delta: string): void {
    const { gate, decoder } = this
    if (!decoder && !this.afterBackslash && this.raw.appendPlain(delta, gate?.passes)) return
    this.raw.append(delta)
    if (decoder) {
      decoder.feed(delta)
    } else if (gate && (this.mayEscape(delta) || gate.firstOutside(delta, true) >= 0)) {
      this.decoder = new JsonStrings((field, piece) => this.read(gate, field, piece))
      this.decoder.feed(this.raw.toString())
    }
  }

  /** The offence that ends the response, or `wait` while what is still to come could make or excuse one. */
  verdict(tool: string, final: boolean): Offence | 'wait' | undefined {
    if (!this.decoder) return undefined
    if (final) this.decoder.end()
    for (const suspect of this.suspects.values()) {
      if (quotes(tool, suspect.field)) continue
      if (!tool && !final) return 'wait'
      if (!this.ignores) return { ...suspect, file: pathOf(tool, suspect.paths) }
      const file = pathOf(tool, [...this.paths.values()])
      if (file === undefined) return final ? suspect : 'wait'
      if (this.ignored?.path !== file) this.ignored = { path: file, answer: this.ignores(file) }
      return this.ignored.answer ? undefined : { ...suspect, file }
    }
    return this.half ? 'wait' : undefined
  }

  /** Whether `delta` may hold the start of a `\u` escape, the one kind that stands for more than ASCII. */
  private mayEscape(delta: string): boolean {
    for (let at = 0, size = delta.length; at < size; at++) {
      const unit = unitAt(delta, at)
      if (this.afterBackslash && unit === 0x75) return true
      this.afterBackslash = unit === 0x5c && !this.afterBackslash
    }
    return false
  }

  private read(gate: ScriptGate, field: Field, piece: string): void {
    const key = mayQuote(field) ? field.member : ''
    if (!this.suspects.has(key)) {
      const text = this.half + piece
      const at = gate.firstOutside(text, field.closed)
      this.half = at < 0 && !field.closed ? trailingHalf(text) : ''
      if (at >= 0) {
        const char = characterAt(text, at)
        const end = field.text.length - text.length + at + char.length
        this.suspects.set(key, { char, text: field.text.slice(0, end), field, paths: [...this.paths.values()] })
      }
    }
    if (field.closed && mayBePath(field)) this.paths.set(field.member, field)
  }
}
