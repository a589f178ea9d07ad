import { Queue } from '../text/collections.ts'
import type { TextDelta } from './events.ts'

/** The deltas of one block that have arrived and have not been passed on. Offsets count from the block's start. */
export class HeldText {
  /** Where the held text begins and ends. */
  start = 0
  end = 0
  private readonly deltas = new Queue<TextDelta>()

  get length(): number {
    return this.end - this.start
  }

  /** Adds a delta and takes what lies before `limit`. */
  push(delta: TextDelta, limit: number, split: boolean): TextDelta[] {
    this.end += delta.text.length
    if (this.deltas.first || limit < this.end) {
      this.deltas.push(delta)
      return this.take(limit, split)
    }
    this.start = this.end
    return [delta]
  }

  /**
   * Takes the text before `limit`. Without `split`, a delta that reaches past it waits whole, so that clean text goes
   * out in the pieces that it came in.
   */
  take(limit = Infinity, split = true): TextDelta[] {
    const taken: TextDelta[] = []
    for (let delta = this.deltas.first; delta; delta = this.deltas.first) {
      if (this.start + delta.text.length > limit) {
        const length = split ? Math.max(0, limit - this.start) : 0
        const endsInPair = (delta.text.codePointAt(length - 1) ?? 0) > 0xffff
        const text = delta.text.slice(0, endsInPair ? length - 1 : length)
        if (text === '') break
        this.deltas.replaceFirst({ ...delta, text: delta.text.slice(text.length) })
        this.start += text.length
        return [...taken, { ...delta, text }]
      }
      this.deltas.shift()
      this.start += delta.text.length
      taken.push(delta)
    }
    return taken
  }
}
