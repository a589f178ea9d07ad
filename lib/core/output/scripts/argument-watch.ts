import { pathAmong, roleOfField } from '../../judge/actions.ts'
import { isPatch } from '../../judge/patches.ts'
import { pathIn } from '../../session/conversation.ts'
import { Queue } from '../../text/collections.ts'
import { type Field, JsonStrings } from '../../text/json-strings.ts'
import type { ScriptGate } from '../../text/scripts.ts'
import { characterAt, trailingHalf } from '../../text/span.ts'
import type { ResponseContext } from '../response.ts'

/** A text that ends in a character outside the allowed scripts, and the file that it was bound for. */
export interface Stray {
  readonly text: string
  readonly file?: string
}

/** Decodes a call's arguments as they arrive, so that a stray character can end the response before the call does. */
export class ArgumentWatch {
  private readonly gate: ScriptGate
  private readonly response: ResponseContext
  private readonly decoder = new JsonStrings((field, piece) => this.read(field, piece))
  /** In order: the first stray character of each field that has one, and each member of the call that is complete. */
  private readonly unread = new Queue<{ field: Field; text?: string }>()
  private readonly paths: Field[] = []
  private suspect: Field | undefined
  /** The first half of a surrogate pair, whose second half has not been decoded yet. */
  private half = ''
  private waitsForEnd = false

  constructor(gate: ScriptGate, response: ResponseContext) {
    this.gate = gate
    this.response = response
  }

  feed(raw: string): void {
    if (!this.waitsForEnd) this.decoder.feed(raw)
  }

  /** The stray that ends the response, or `wait` while what is still to come could make or exempt one. */
  verdict(tool: string): Stray | 'wait' | undefined {
    const { unread } = this
    for (let next = unread.first; next && !this.waitsForEnd; next = unread.first) {
      if (!tool) return 'wait'
      unread.shift()
      const { field, text } = next
      const role = roleOfField(tool, field)
      if (text === undefined && role === 'path') this.paths.push(field)
      if (text === undefined || role === 'quotation') continue
      const stray = { text, file: this.fileOf(tool) }
      // A patch quotes the lines that it removes, and an ignored path may still be named.
      this.waitsForEnd =
        role === 'patch' || (role === 'command' && isPatch(text)) || this.mayBeIgnored(field, stray.file)
      if (!this.waitsForEnd) return stray
    }
    return this.waitsForEnd || this.half ? 'wait' : undefined
  }

  private fileOf(tool: string): string | undefined {
    const path = pathAmong(tool, this.paths)
    return path && pathIn(this.response.conversation, path)
  }

  private mayBeIgnored(field: Field, file: string | undefined): boolean {
    const { policy, conversation } = this.response
    if (!policy.ignores) return false
    return !field.direct || file === undefined || policy.ignores(file, conversation.workspace)
  }

  private read(field: Field, piece: string): void {
    if (field !== this.suspect) {
      const text = this.half + piece
      const at = this.gate.firstOutside(text, field.closed)
      this.half = at < 0 && !field.closed ? trailingHalf(text) : ''
      if (at >= 0) {
        this.suspect = field
        const end = field.text.length - text.length + at + characterAt(text, at).length
        this.unread.push({ field, text: field.text.slice(0, end) })
      }
    }
    if (field.closed && field.direct) this.unread.push({ field })
  }
}
