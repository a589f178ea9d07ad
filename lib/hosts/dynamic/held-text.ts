import { placeholder } from '../../core/judge/rewrite.ts'
import type { TextBuffer } from '../../core/text/buffer.ts'
import { Queue } from '../../core/text/collections.ts'
import { type Span, trailingHalf } from '../../core/text/span.ts'
import type { Chunk, TextChunk } from '../dsh/stream/chunks.ts'

/** A delta is kept in one piece while no more than this is held, so that clean text comes out as it went in. */
const MAX_HELD = 256

/** The deltas of one block that have arrived and have not been yielded. */
export class HeldChunks {
  /** The number of each cut that has been yielded as a placeholder. */
  readonly numbers: number[] = []
  private readonly out: Queue<Chunk>
  private readonly nextNumber: () => number
  private readonly buffer: TextBuffer
  private readonly cuts: readonly Span[]
  private readonly deltas = new Queue<TextChunk>()
  /** Where the first of them begins. */
  private start = 0
  /** How much of the text has been yielded or removed, as of the last delta that was held. */
  private released = 0

  constructor(out: Queue<Chunk>, buffer: TextBuffer, cuts: readonly Span[], nextNumber: () => number) {
    this.out = out
    this.buffer = buffer
    this.cuts = cuts
    this.nextNumber = nextNumber
  }

  /** Takes the newest delta, which begins at `start`, and yields what lies before `limit`. True if that is just it. */
  push(delta: TextChunk, start: number, limit: number): boolean {
    const end = this.buffer.length
    if (!this.deltas.first) {
      if (end === limit && this.cuts.length === 0) return true
      this.released = this.start = start
    }
    this.deltas.push(delta)
    this.release(limit)
    return false
  }

  /** Yields what lies before `limit`, less the cuts. */
  release(limit: number): void {
    for (let delta = this.deltas.first; delta; delta = this.deltas.first) {
      const { start } = this
      const end = start + delta.text.length
      if (end > limit) {
        // A placeholder is not kept waiting, so that its number does not depend on the cut.
        if (this.buffer.length - this.released > MAX_HELD || this.isCut(limit)) {
          this.yieldPart(delta, limit - trailingHalf(this.buffer.slice(this.released, limit)).length)
        }
        return
      }
      if (this.released === start && !this.isCut(end)) this.out.push(delta)
      else this.yieldPart(delta, end)
      this.deltas.shift()
      this.released = this.start = end
    }
  }

  /** Whether anything is cut from what is held before `end`. */
  private isCut(end: number): boolean {
    if (this.cuts.length === 0) return false
    const next = this.numbers.length
    return (this.cuts[next]?.start ?? end) < end || (this.cuts[next - 1]?.end ?? 0) > this.released
  }

  private yieldPart(delta: TextChunk, end: number): void {
    const { cuts, numbers, buffer } = this
    let from = Math.max(this.released, cuts[numbers.length - 1]?.end ?? 0)
    let text = ''
    for (let cut = cuts[numbers.length]; cut && cut.start < end; cut = cuts[numbers.length]) {
      const number = this.nextNumber()
      numbers.push(number)
      text += buffer.slice(from, cut.start) + placeholder(number)
      from = cut.end
    }
    if (from < end) text += buffer.slice(from, end)
    if (text) this.out.push({ ...delta, text })
    this.released = Math.max(this.released, end)
  }
}
