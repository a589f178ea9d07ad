import { placeholder } from '../../judge/rewrite.ts'
import type { TextDelta } from '../events.ts'
import type { ResponseContext } from '../response.ts'

/** Nothing but tags and tokens, with the role or channel that a chat template puts after them. */
const BARE_MARKERS =
  /^\s*(?:(?:<[^<>\n]{1,80}>|◁[^▷\n]{1,20}▷|\[\/?[A-Z_]{1,30}\]|\[e~\[)(?:assistant|model|final)?\s*){1,32}$/

/** Where something was removed from a reply. What was removed is known only later, as a cut can still grow. */
interface Gap {
  readonly at: TextDelta
  removed(): string
}

/** Puts `[FILTERED:n]` where text was removed. A bare marker at the reply's start or end leaves none, as nothing was lost. */
export class Placeholders {
  private readonly response: ResponseContext
  /** Gaps, and the white space after them, until it is known whether a word follows. */
  private waiting: (Gap | TextDelta)[] = []
  private hasWords = false

  constructor(response: ResponseContext) {
    this.response = response
  }

  gap(gap: Gap): TextDelta[] {
    if (!this.response.tidiesReply) return [this.fill(gap)]
    this.waiting.push(gap)
    return []
  }

  text(deltas: TextDelta[]): TextDelta[] {
    if (this.hasWords && this.waiting.length === 0) return deltas
    return deltas.flatMap(delta => {
      const words = delta.text.trimStart()
      if (this.waiting.length === 0) {
        this.hasWords ||= words !== ''
        return [delta]
      }
      if (words.length < delta.text.length)
        this.waiting.push({ ...delta, text: delta.text.slice(0, -words.length || undefined) })
      if (words === '') return []
      const released = this.release(!this.hasWords)
      this.hasWords = true
      return [...released, { ...delta, text: words }]
    })
  }

  end(): TextDelta[] {
    return this.release(true)
  }

  private release(isAtEdge: boolean): TextDelta[] {
    const waiting = this.waiting.splice(0)
    if (isAtEdge && waiting.every(item => !('at' in item) || BARE_MARKERS.test(item.removed()))) return []
    return waiting.map(item => ('at' in item ? this.fill(item) : item))
  }

  private fill({ at }: Gap): TextDelta {
    return { ...at, text: placeholder(this.response.nextNumber()) }
  }
}
