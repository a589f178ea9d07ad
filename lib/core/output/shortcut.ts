import { Tape } from '../text/tape.ts'
import type { CallDelta, Chunk, TextDelta } from './chunks.ts'
import type { DeltaReader, Stage, Waiver } from './stage.ts'

/** Takes the deltas of the latest block past the first stages, for as long as those have waived them. */
export class Shortcut {
  /** How many stages it passes. */
  length = 0
  /** The block's reader in the last stage, if that is the only one that it does not pass. */
  reader: DeltaReader | undefined
  private readonly waivers: Waiver[] = []
  /** The block, as its last delta named it. No delta matches while it is closed. */
  private type = ''
  private index = -1
  private id = ''
  private name: string | undefined
  private tape = new Tape()
  private plain: Uint8Array | undefined
  private until = 0
  /** The tape's length when the stages last saw it. */
  private seen = 0

  /** Whether the chunk may take the shortcut. If so, its text is on the tape. */
  admits(chunk: Chunk): boolean {
    if (chunk.type !== this.type) return false
    let text: string
    if (chunk.type !== 'tool-call-delta') text = (chunk as TextDelta).text
    else if (chunk.id === this.id && chunk.name === this.name) text = chunk.argumentsDelta
    else return false
    const { tape } = this
    if ((chunk as TextDelta).index !== this.index || typeof text !== 'string') return false
    return tape.length + text.length < this.until && tape.appendPlain(text, this.plain)
  }

  /** Opens it after a delta that every stage has dealt with. */
  open(delta: TextDelta | CallDelta, tape: Tape, stages: readonly Stage[]): void {
    this.plain = undefined
    this.until = 2 ** 30
    const last = stages.length - 1
    for (let at = 0; at <= last; at++) {
      const waiver = stages[at]?.waiver(delta.index)
      // It is busy with this block for now, and is asked again after the next delta. Only the last stage never waives.
      if (!waiver && at < last) return void (this.length = 0)
      // There is time to check one table.
      if (!waiver || (waiver.plain && this.plain)) break
      this.plain ??= waiver.plain
      this.until = Math.min(this.until, waiver.until ?? this.until)
      this.waivers[this.length++] = waiver
    }
    this.reader = this.length === last ? stages[last]?.readerOf?.(delta.index) : undefined
    this.type = delta.type
    this.index = delta.index
    this.tape = tape
    this.seen = tape.length
    if (delta.type !== 'tool-call-delta') return
    this.id = delta.id
    this.name = delta.name
  }

  /** Tells the stages how much they have missed. */
  close(): void {
    for (let at = 0; at < this.length; at++) this.waivers[at]?.skip?.(this.tape.length - this.seen)
    this.length = 0
    this.type = ''
  }
}
