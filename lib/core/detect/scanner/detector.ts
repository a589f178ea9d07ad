import type { Span } from '../../text/span.ts'
import { TextBuffer } from '../../text/buffer.ts'
import type { Hit, Passage, Reading, Rule, Scanned, Site, Situation } from '../rule.ts'
import type { CompiledRules } from './compile.ts'
import { type Cue, CueFinder } from './cues.ts'

/** How much a rule sees before its cue, and after it when the text is known whole. */
export const VIEW = 240
/** A long text is read in steps, so that few cues wait at once. */
const STEP = 8192

function locate({ pattern }: Rule, view: string, cue: Span): Span | undefined {
  if (!(pattern instanceof RegExp)) return pattern ? pattern(view, cue.start) : cue
  pattern.lastIndex = cue.start
  const match = pattern.exec(view)
  if (!match) return undefined
  const { lead = '', skip = '' } = match.groups ?? {}
  return { start: cue.start - lead.length + skip.length, end: pattern.lastIndex }
}

/**
 * Turns a text that arrives in pieces into hits. A rule is tried when all that it may see has arrived, and
 * is shown no more than that, so the hits do not depend on how the text was split.
 */
export class Detector implements Scanned {
  readonly situation: Situation
  readonly buffer = new TextBuffer()
  private readonly reading: Reading
  private readonly finder: CueFinder
  private readonly onHit: (hit: Hit) => void
  private ended = false

  constructor(rules: CompiledRules, situation: Situation, onHit: (hit: Hit) => void) {
    this.situation = situation
    this.reading = rules.set.reading
    this.finder = new CueFinder(rules)
    this.onHit = onHit
  }

  /** No hit yet to come has its `at` before this offset. */
  get frontier(): number {
    return this.finder.cues.first?.end ?? this.buffer.length
  }

  /** No hit yet to come starts before this offset. */
  get settled(): number {
    const { cues, settled } = this.finder
    // A cue behind the first can be longer than it, and so start earlier.
    return cues.first ? cues.least(cue => cue.floor, settled) : settled
  }

  feed(text: string): void {
    const { buffer } = this
    const start = buffer.length
    buffer.append(text)
    const size = buffer.length - start
    for (let at = 0; at < size; at += STEP) {
      this.finder.feed(text, at, Math.min(size, at + STEP))
      if (this.finder.cues.first) this.examineReady()
    }
  }

  end(): void {
    this.ended = true
    this.examineReady()
  }

  private examineReady(): void {
    const { cues } = this.finder
    for (let cue = cues.first; cue; cue = cues.first) {
      const horizon = cue.end + (this.situation.surface === 'tool' ? VIEW : (cue.rule.ahead ?? 0))
      if (horizon > this.buffer.length && !this.ended) return
      cues.shift()
      this.examine(cue, horizon)
    }
  }

  private examine(cue: Cue, horizon: number): void {
    const { rule } = cue
    const base = Math.max(0, cue.start - VIEW)
    const view = this.buffer.slice(base, horizon)
    const found = locate(rule, view, { start: cue.start - base, end: cue.end - base })
    if (!found) return
    const start = Math.max(found.start, cue.floor - base)
    const site: Site = { scanned: this, view, base, start, end: found.end, last: horizon > this.buffer.length }
    const hit = { rule, start: base + start, end: base + found.end, at: cue.end }
    const weighed = this.reading.weigh ? this.reading.weigh(hit, site) : hit
    if (weighed) this.onHit(weighed)
  }
}

/** The hits in a whole text. */
export function detect(rules: CompiledRules, { text, situation }: Passage, onExcused?: Scanned['onExcused']): Hit[] {
  const hits: Hit[] = []
  const detector = new Detector(rules, situation, hit => hits.push(hit))
  Object.assign(detector, { onExcused }).feed(text)
  detector.end()
  return hits
}
