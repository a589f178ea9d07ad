import { nameOfText } from '../../judge/reasons.ts'
import type { Queue } from '../../text/queue.ts'
import { maskSecrets } from '../../text/secrets.ts'
import { characterAt, trailingHalf } from '../../text/span.ts'
import type { Tape } from '../../text/tape.ts'
import type { TextReader } from '../block-stage.ts'
import type { Chunk, TextDelta, TextEnd, TextKind } from '../chunks.ts'
import type { Waiver } from '../stage.ts'
import type { Watch } from './watch.ts'

/** Track A for a block of text or reasoning. */
export class ScriptsInText implements TextReader {
  readonly kind: TextKind
  private readonly watch: Watch
  private readonly out: Queue<Chunk>
  private readonly isChecked: boolean
  private readonly tape: Tape
  /** How much of the tape has passed. */
  private passed = 0
  /** Half a surrogate pair at the end of the text, which cannot be judged yet. */
  private half: TextDelta | undefined

  constructor(watch: Watch, kind: TextKind, out: Queue<Chunk>, index: number) {
    this.tape = watch.response.tapeOf(index)
    this.kind = kind
    this.watch = watch
    this.out = out
    this.isChecked = kind === 'text' || watch.response.policy.settings.checkReasoning
  }

  push(delta: TextDelta): boolean {
    return !this.isChecked || this.check(delta, false)
  }

  get plain(): Uint8Array | undefined {
    return this.isChecked ? this.watch.gate?.passes : undefined
  }

  waiver(): Waiver | undefined {
    return this.half ? undefined : this
  }

  skip(length: number): void {
    this.passed += length
  }

  end(chunk: TextEnd | undefined, cutShort: boolean): void {
    const { half, watch } = this
    // A block that is cut short may stop inside a character.
    if (half && !cutShort) this.check({ ...half, text: '' }, true)
    if (watch.response.ending) return
    this.flush()
    if (!chunk) return
    // The `block-end` is what counts, and it need not be the sum of the deltas.
    const { text } = chunk.block
    const isNew = this.isChecked && !(this.passed === text.length && this.tape.equals(text))
    const at = isNew ? (watch.gate?.firstOutside(text, true) ?? -1) : -1
    if (at < 0 || this.offend('', text, at, text.length)) this.out.push(chunk)
  }

  flush(): void {
    if (this.half) this.out.push(this.half)
    this.half = undefined
  }

  private check(delta: TextDelta, final: boolean): boolean {
    const { half, out } = this
    const text = (half?.text ?? '') + delta.text
    const at = this.watch.gate?.firstOutside(text, final) ?? -1
    const stops = at >= 0 && !this.offend(this.tape.slice(0, this.passed), text, at, delta.text.length)
    // Track B reads as far as the character, wherever the cut fell.
    const end = stops ? at : text.length - (final ? 0 : trailingHalf(text).length)
    this.half = stops || end === text.length ? undefined : { ...delta, text: text.slice(end) }
    this.passed += end
    if (!half && end === text.length) return true
    if (half && end === text.length) for (const whole of [half, delta]) out.push(whole)
    else if (end > 0) out.push({ ...delta, text: text.slice(0, end) })
    return false
  }

  /** The character is at `at` in `text`, whose last `deltaLength` units came in the delta. */
  private offend(before: string, text: string, at: number, deltaLength: number): boolean {
    const { kind, watch } = this
    // A delta can hold the tail of a key, which only the text before it shows to be one.
    const deltaText = maskSecrets(before + text).slice(before.length + text.length - deltaLength)
    const where = nameOfText(kind, watch.response.request.purpose)
    return watch.offend(before + text.slice(0, at) + characterAt(text, at), where, { block: { kind, deltaText } })
  }
}
