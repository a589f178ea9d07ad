import { CallFinder, CUE_UNITS, findIn } from '../../calls/finder.ts'
import { Queue } from '../../text/queue.ts'
import type { Tape } from '../../text/tape.ts'
import type { Waiver } from '../stage.ts'
import type { Chunk, TextDelta, TextEnd } from '../chunks.ts'

/** A delta that may end in the start of markup waits whole, unless it would hold back more than this. */
const MAX_WAITING = 32

let noCue: Uint8Array | undefined

function unitsWithNoCue(): Uint8Array {
  const table = new Uint8Array(0x10000).fill(1)
  for (const unit of CUE_UNITS) table[unit.charCodeAt(0)] = 0
  return table
}

/** One block of a reply. What may be call markup is held, with the block's end, until the response is over. */
export class ReplyBlock {
  readonly index: number
  readonly plain = (noCue ??= unitsWithNoCue())
  finder: CallFinder
  private readonly out: Queue<Chunk>
  private readonly before: string
  private readonly held = new Queue<TextDelta>()
  /** How much of the text has been let go of, and how much has arrived. */
  private released = 0
  private length = 0
  private end: TextEnd | undefined

  /** `before` is the reply's text in earlier blocks. */
  constructor(index: number, out: Queue<Chunk>, tape: Tape, before: string) {
    this.index = index
    this.out = out
    this.before = before
    this.finder = new CallFinder(before, tape)
  }

  get heldLength(): number {
    return this.length - this.released
  }

  push(delta: TextDelta): boolean {
    const { finder, held } = this
    finder.feed(delta.text)
    this.length += delta.text.length
    if (!held.first && finder.settled === this.length) {
      this.released = this.length
      return true
    }
    held.push(delta)
    this.releaseTo(finder.settled, finder.isInMarkup ? 0 : MAX_WAITING)
    return false
  }

  waiver(): Waiver | undefined {
    return this.finder.isIdle && !this.held.first ? this : undefined
  }

  skip(length: number): void {
    this.finder.skip(length)
    this.released = this.length += length
  }

  /** The text is complete. A `block-end` that is not the sum of its deltas wins. */
  close(chunk?: TextEnd): void {
    this.end ??= chunk
    this.finder.end()
    this.releaseTo(this.finder.settled, 0)
    if (chunk && chunk.block.text !== this.finder.text) {
      while (this.held.shift());
      this.finder = findIn(chunk.block.text, this.before)
    }
    if (!this.finder.isInMarkup) this.release()
  }

  /** Lets go of all that is held, as text. */
  release(): void {
    this.releaseTo(Infinity, 0)
    if (this.end) this.out.push(this.end)
    this.end = undefined
  }

  /** Ends the block with its text before `offset`. */
  cutAt(offset: number): void {
    while (this.held.shift());
    this.end = undefined
    this.out.push({
      type: 'block-end',
      index: this.index,
      block: { type: 'text', text: this.finder.text.slice(0, offset) },
    })
  }

  /** A delta that goes past `limit` is split if more than `patience` of it lies before. */
  private releaseTo(limit: number, patience: number): void {
    const { held, out } = this
    for (let delta = held.first; delta; delta = held.first) {
      const part = limit - this.released
      if (part < delta.text.length && part <= patience) return
      out.push(part < delta.text.length ? { ...delta, text: delta.text.slice(0, part) } : delta)
      this.released += Math.min(part, delta.text.length)
      if (part < delta.text.length) return held.replaceFirst({ ...delta, text: delta.text.slice(part) })
      held.shift()
    }
  }
}
