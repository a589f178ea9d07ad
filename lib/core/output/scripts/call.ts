import { type Action, textOf } from '../../judge/action.ts'
import { actionsOf } from '../../judge/actions.ts'
import { fileIn, strayIn } from '../../judge/judge.ts'
import { argumentsOf } from '../../judge/stray.ts'
import type { Text } from '../../messages/message.ts'
import { say } from '../../messages/tracks.ts'
import type { Queue } from '../../text/queue.ts'
import { characterAt, unitAt } from '../../text/span.ts'
import type { Tape } from '../../text/tape.ts'
import type { CallReader } from '../block-stage.ts'
import type { CallDelta, CallEnd, Chunk } from '../chunks.ts'
import type { Waiver } from '../stage.ts'
import { type Stray, Suspects } from './suspects.ts'
import type { Watch } from './watch.ts'

const [BACKSLASH, LETTER_U] = [0x5c, 0x75]

/** Track A for a tool call: its name, and its arguments as they are decoded. */
export class ScriptsInCall implements CallReader {
  readonly kind = 'tool-call'
  private readonly watch: Watch
  private readonly out: Queue<Chunk>
  private readonly index: number
  /** No earlier stage withholds a call's deltas, so this is just what has come. */
  private readonly tape: Tape
  /** Started only when the raw text stops being plainly harmless, which in most calls is never. */
  private suspects: Suspects | undefined
  private afterBackslash = false
  private held: CallDelta[] = []
  private id = ''
  private name = ''

  constructor(watch: Watch, out: Queue<Chunk>, index: number) {
    this.watch = watch
    this.out = out
    this.index = index
    this.tape = watch.response.tapeOf(index)
  }

  push(delta: CallDelta): boolean {
    const { argumentsDelta: piece } = delta
    const { gate, response } = this.watch
    if (!gate && this.held.length === 0) return true
    this.id = delta.id || this.id
    if (!this.takeName(delta.name, piece)) return false
    if (this.suspects) this.suspects.feed(piece)
    else if (!gate || (!this.mayEscape(piece) && gate.firstOutside(piece, true) < 0)) return true
    else (this.suspects = new Suspects(gate, response)).feed(this.tape.toString())

    const verdict = this.watch.gate && this.suspects.verdict(this.name)
    if (typeof verdict === 'object' && !this.offendIn(verdict, this.tape.toString(), piece)) return false
    if (verdict !== 'wait' && this.held.length === 0) return true
    this.held.push(delta)
    if (verdict !== 'wait') this.flush()
    return false
  }

  waiver(): Waiver | undefined {
    return this.suspects || this.afterBackslash ? undefined : this
  }

  get plain(): Uint8Array | undefined {
    return this.watch.gate?.passes
  }

  end(chunk: CallEnd | undefined, cutShort: boolean): void {
    const raw = chunk?.block.arguments
    this.id = chunk?.block.id ?? this.id
    if (!this.takeName(chunk?.block.name, raw ?? '')) return
    // A call that is cut short will not run, so what waited for its end is neither judged nor yielded.
    if (cutShort) return
    const last = this.held.at(-1)?.argumentsDelta ?? ''
    if (this.suspects && !this.passesWhole(this.tape.toString(), last)) return
    if (raw !== undefined && !this.tape.equals(raw) && !this.passesWhole(raw, raw)) return
    this.flush()
    if (chunk) this.out.push(chunk)
  }

  flush(): void {
    for (const delta of this.held) this.out.push(delta)
    this.held = []
  }

  /** Whether `piece` may hold the start of a `\u` escape, the one kind that stands for more than ASCII. */
  private mayEscape(piece: string): boolean {
    for (let at = 0; at < piece.length; at++) {
      const unit = unitAt(piece, at)
      if (this.afterBackslash && unit === LETTER_U) return true
      this.afterBackslash = unit === BACKSLASH && !this.afterBackslash
    }
    return false
  }

  /** The judge's answer for whole arguments. Returns whether the response goes on. */
  private passesWhole(raw: string, deltaText: string): boolean {
    const { gate, response } = this.watch
    if (!gate || (!raw.includes('\\u') && gate.firstOutside(raw, true) < 0)) return true
    const actions = actionsOf({ name: this.name, arguments: raw })
    const stray = strayIn(actions, response.conversation, response.policy)
    if (!stray) return true
    const action = actions[stray.index] as Action
    const text = textOf(action).slice(0, stray.end)
    return this.offendIn({ text, file: fileIn(action, response.conversation) }, raw, deltaText)
  }

  /** Returns whether the response goes on. */
  private takeName(name: string | undefined, piece: string): boolean {
    if (!name || name === this.name) return true
    this.name = name
    const at = this.watch.gate?.firstOutside(name, true) ?? -1
    return (
      at < 0 ||
      this.offend({ text: name.slice(0, at) + characterAt(name, at) }, say('in.name'), this.tape.toString(), piece)
    )
  }

  private offendIn(stray: Stray, raw: string, deltaText: string): boolean {
    return this.offend(stray, argumentsOf({ toolName: this.name, file: stray.file }), raw, deltaText)
  }

  private offend({ text, file }: Stray, where: Text, accumulatedArguments: string, deltaText: string): boolean {
    const block = { kind: 'tool-call-arguments' as const, index: this.index, deltaText, accumulatedArguments }
    return this.watch.offend(text, where, { callId: this.id, toolName: this.name, file, block })
  }
}
