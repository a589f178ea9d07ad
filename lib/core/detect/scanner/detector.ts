import type { Span } from '../../text/span.ts'
import { TextBuffer } from '../../text/buffer.ts'
import { type Hit, matchAt, type Passage, type Scanned, type Site, type TriggerRule, VIEW } from '../rule.ts'
import type { CompiledRules } from './compile.ts'
import { type Trigger, TriggerFinder } from './triggers.ts'
import { weigh } from './weigh.ts'
import { Queue } from '../../text/collections.ts'

/** A long text is read in steps, so that few triggers wait at once. */
const STEP = 8192

function locate({ pattern }: TriggerRule, view: string, trigger: Span): Span | undefined {
  if (!pattern) return trigger
  return pattern instanceof RegExp ? matchAt(pattern, view, trigger.start) : pattern(view, trigger.start)
}

/**
 * Turns a text that arrives in pieces into hits. A rule is tried when all that it may see has arrived, and
 * is shown no more than that, so the hits do not depend on how the text was split.
 */
export class Detector {
  private readonly rules: CompiledRules
  private readonly scanned: Scanned
  private readonly finder: TriggerFinder
  private readonly onHit: (hit: Hit) => void
  /** The triggers that wait for the text after them, in the order of their ends. */
  private readonly triggers = new Queue<Trigger>()
  private ended = false

  constructor(rules: CompiledRules, scanned: Scanned, onHit: (hit: Hit) => void) {
    this.rules = rules
    this.scanned = scanned
    this.finder = new TriggerFinder(rules, trigger => this.enqueue(trigger))
    this.onHit = onHit
  }

  /** No hit yet to come has its `at` before this offset. */
  get frontier(): number {
    return this.triggers.first?.end ?? this.scanned.buffer.length
  }

  /** No hit yet to come starts before this offset. */
  get settled(): number {
    // A later trigger can be longer than the first, and so start earlier.
    return this.triggers.least(trigger => trigger.floor, this.finder.settled)
  }

  /** Reads the next piece of the text, which must be in the buffer already. */
  feed(text: string): void {
    for (let at = 0; at < text.length; at += STEP) {
      this.finder.feed(text.slice(at, at + STEP))
      this.examineReady()
    }
  }

  end(): void {
    this.ended = true
    this.examineReady()
  }

  private enqueue(trigger: Trigger): void {
    const { scanned } = this
    const { precondition } = trigger.rule
    const base = Math.max(0, trigger.start - VIEW)
    const [start, end] = [trigger.start - base, trigger.end - base]
    const holds = precondition?.({
      scanned,
      view: scanned.buffer.slice(base, trigger.end),
      base,
      start,
      end,
      last: false,
    })
    if (holds !== false) this.triggers.push(trigger)
  }

  private examineReady(): void {
    const { triggers } = this
    const { context, buffer } = this.scanned
    for (let trigger = triggers.first; trigger; trigger = triggers.first) {
      const lookahead = Math.max(trigger.rule.lookahead ?? 0, this.rules.minLookahead)
      const horizon = trigger.end + (context.surface === 'tool' ? VIEW : lookahead)
      if (horizon > buffer.length && !this.ended) return
      triggers.shift()
      this.examine(trigger, horizon)
    }
  }

  private examine(trigger: Trigger, horizon: number): void {
    const { scanned } = this
    const { rule } = trigger
    const base = Math.max(0, trigger.start - VIEW)
    const view = scanned.buffer.slice(base, horizon)
    const found = locate(rule, view, { start: trigger.start - base, end: trigger.end - base })
    if (!found) return
    const site: Site = {
      scanned,
      view,
      base,
      start: found.start,
      end: found.end,
      last: horizon > scanned.buffer.length,
    }
    // A reply has been released up to the floor, so no hit can start before it.
    const start = Math.max(base + found.start, scanned.context.surface === 'text' ? trigger.floor : 0)
    const hit = weigh(
      this.rules,
      { rule, index: 0, start, end: base + found.end, at: trigger.end, detail: rule.detail },
      site,
    )
    if (hit) this.onHit(hit)
  }
}

export function scannedOf({ text, context }: Passage, onExempted?: Scanned['onExempted']): Scanned {
  const buffer = new TextBuffer()
  buffer.append(text)
  return { context, buffer, onExempted }
}

/** The hits of the trigger rules in a whole text. */
export function detect(rules: CompiledRules, passage: Passage, onExempted?: Scanned['onExempted']): Hit[] {
  const hits: Hit[] = []
  const detector = new Detector(rules, scannedOf(passage, onExempted), hit => hits.push(hit))
  detector.feed(passage.text)
  detector.end()
  return hits
}
