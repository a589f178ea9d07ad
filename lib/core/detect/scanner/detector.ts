// Finds the hits of the rules in a text, and drops those that are not confirmed or are exempt.
import type { ExemptionCode } from '../../messages/exemptions.ts'
import { TextBuffer } from '../../text/buffer.ts'
import { Queue } from '../../text/collections.ts'
import { type Span, unitAt } from '../../text/span.ts'
import { isJson } from '../conditions/file-type.ts'
import { inString } from '../conditions/place.ts'
import type { TextLayer } from '../files/layers.ts'
import {
  FAMILIES,
  type Hit,
  isTriggerRule,
  type Match,
  matchAt,
  type Passage,
  type Rule,
  type Scanned,
  type Site,
  type TriggerRule,
  VIEW,
} from '../rule.ts'
import type { MatchState } from './automaton.ts'
import type { CompiledRules } from './compile.ts'
import { MAX_LINE } from './cuts.ts'
import { WordTracker } from './script-changes.ts'

/** A place where a rule is worth trying. */
interface Trigger extends Span {
  readonly rule: TriggerRule
  /** The earliest that its hit may start. */
  readonly floor: number
}

/** The site of a span, which shows the text up to the offset `horizon`. */
function siteAt(scanned: Scanned, { start, end }: Span, horizon: number): Site {
  const { buffer } = scanned
  const base = Math.max(0, start - VIEW)
  const view = buffer.slice(base, horizon)
  return { scanned, view, base, start: start - base, end: end - base, last: horizon > buffer.length }
}

/**
 * Whether an allowed word covers the hit. A hit of spam is a whole run of letters, so there only its trigger counts.
 */
function isAllowed(words: readonly string[], { rule, at }: Hit, { view, base, start, end }: Site): boolean {
  if (words.length === 0) return false
  const lower = view.replaceAll('İ', 'i').toLowerCase()
  const keywords = rule.family === 'KW' && isTriggerRule(rule) ? rule.words : undefined
  const trigger = keywords?.find(word => lower.endsWith(word, at - base))
  const [from, to] = trigger ? [at - base - trigger.length, at - base] : [start, end]
  return words.some(word => {
    const found = lower.lastIndexOf(word, from)
    return found >= 0 && found + word.length >= to
  })
}

/** Whether an exemption of its rule, or an allowed word, dismisses the hit. If so, `onExempted` is told why. */
function isExempt({ allowedWords }: CompiledRules, hit: Hit, site: Site): boolean {
  const exemption = Object.entries(hit.rule.exemptions ?? {}).find(([, holds]) => holds(site))?.[0]
  if (!exemption && !isAllowed(allowedWords, hit, site)) return false
  site.scanned.onExempted?.(hit, (exemption ?? 'allowed') as ExemptionCode)
  return true
}

const weakRules = new WeakMap<Rule, Rule>()

/** The rule as supporting evidence, at half its weight. There is one copy of each, as a rule counts once in a score. */
function weakened(rule: Rule): Rule {
  const weak = weakRules.get(rule) ?? { ...rule, weight: rule.weight / 2, supports: FAMILIES }
  weakRules.set(rule, weak)
  return weak
}

/** A line of a JSON string ends at the escape for a line break, or with the string. */
function endOfJsonLine({ scanned }: Site, { end }: Hit): number {
  return end + (/^(?:[^"\\\n]|\\[^nr])*/.exec(scanned.buffer.slice(end, end + MAX_LINE))?.[0].length ?? 0)
}

function matchOf({ pattern }: TriggerRule, { view, start, end }: Site): Match | undefined {
  if (!pattern) return { start, end }
  return pattern instanceof RegExp ? matchAt(pattern, view, start) : pattern(view, start)
}

/** The hit at a trigger, if there is one and it counts. The rule sees the text up to the offset `horizon`. */
function hitAt(rules: CompiledRules, scanned: Scanned, trigger: Trigger, horizon: number): Hit | undefined {
  const { rule } = trigger
  const atTrigger = siteAt(scanned, trigger, horizon)
  const { base } = atTrigger
  const match = matchOf(rule, atTrigger)
  if (!match) return undefined
  const site = { ...atTrigger, start: match.start, end: match.end }
  if (rule.confirmedBy?.(site) === false) return undefined
  const isReply = scanned.context.surface === 'text'
  // A reply has been released up to the floor, so no hit can start before it.
  const start = Math.max(base + match.start, isReply ? trigger.floor : 0)
  const hit = { rule, index: 0, start, end: base + match.end, at: trigger.end, detail: match.detail }
  if (isExempt(rules, hit, site)) return undefined
  if (isReply) return rule.weakIf?.(site) ? { ...hit, rule: weakened(rule), weak: true } : hit
  const isInJson = rule.extendsTo === 'line' && isJson(scanned.context) && inString(site)
  return isInJson ? { ...hit, lineEnd: endOfJsonLine(site, hit) } : hit
}

/** A long text is read in steps, so that few triggers wait at once. */
const STEP = 8192

/**
 * Turns a text that arrives in pieces into hits. One pass over its characters finds the triggers. A rule is tried at
 * its trigger when all that it may see has arrived, and is shown no more than that, so the hits do not depend on
 * how the text was split.
 */
export class Detector {
  private readonly rules: CompiledRules
  private readonly scanned: Scanned
  private readonly onHit: (hit: Hit) => void
  /** The triggers that wait for the text after them, in the order of their ends. */
  private readonly triggers = new Queue<Trigger>()
  private readonly words: WordTracker | undefined
  private state: MatchState<TriggerRule>
  /** The offset after the last code unit that was read. */
  private read = 0

  constructor(rules: CompiledRules, scanned: Scanned, onHit: (hit: Hit) => void) {
    this.rules = rules
    this.scanned = scanned
    this.onHit = onHit
    this.words = rules.set.findsRuns ? new WordTracker() : undefined
    this.state = rules.automaton.start
  }

  /** No hit yet to come has its `at` before this offset. */
  get frontier(): number {
    return this.triggers.first?.end ?? this.scanned.buffer.length
  }

  /** No hit yet to come starts before this offset. */
  get settled(): number {
    // A later trigger can be longer than the first, and so start earlier.
    return this.triggers.least(trigger => trigger.floor, this.floorOf(this.read - this.state.open))
  }

  /** Reads the next piece of the text, which must be in the buffer already. */
  feed(text: string): void {
    for (let at = 0, { length } = text; at < length; at += STEP) {
      this.findTriggers(text, at, Math.min(length, at + STEP))
      this.tryTriggers(this.scanned.buffer.length)
    }
  }

  end(): void {
    this.tryTriggers(Infinity)
  }

  private findTriggers(text: string, start: number, end: number): void {
    const { rules, words } = this
    const { automaton, triggerRules } = rules
    for (let at = start; at < end; at++) {
      const unit = unitAt(text, at)
      const { found } = (this.state = automaton.step(this.state, unit))
      this.read++
      if (words?.step(unit, this.read)) for (const rule of triggerRules) if (rule.atScriptChange) this.add(rule, 1)
      for (const { value, length } of found) this.add(value, length)
      if (rules.isTrigger(unit)) for (const rule of rules.triggeredBy(unit)) this.add(rule, 1)
    }
  }

  /** Takes the last `length` code units as a trigger of the rule, unless its precondition fails. */
  private add(rule: TriggerRule, length: number): void {
    const start = this.read - length
    const trigger = { rule, start, end: this.read, floor: this.floorOf(start) }
    if (rule.precondition?.(siteAt(this.scanned, trigger, trigger.end)) !== false) this.triggers.push(trigger)
  }

  private floorOf(start: number): number {
    return this.words?.floor(start) ?? start
  }

  /** Tries the waiting triggers in order, up to the first whose rule may see beyond the offset `known`. */
  private tryTriggers(known: number): void {
    const { rules, scanned, triggers } = this
    for (let trigger = triggers.first; trigger; trigger = triggers.first) {
      const lookahead = Math.max(trigger.rule.lookahead ?? 0, rules.minLookahead)
      const horizon = trigger.end + (scanned.context.surface === 'tool' ? VIEW : lookahead)
      if (horizon > known) return
      triggers.shift()
      const hit = hitAt(rules, scanned, trigger, horizon)
      if (hit) this.onHit(hit)
    }
  }
}

function scannedOf({ text, context }: Passage, onExempted: Scanned['onExempted']): Scanned {
  const buffer = new TextBuffer()
  buffer.append(text)
  return { context, buffer, onExempted }
}

/** The hits of the trigger rules in a whole text. */
export function triggerHitsIn(rules: CompiledRules, passage: Passage, onExempted: Scanned['onExempted']): Hit[] {
  const hits: Hit[] = []
  const detector = new Detector(rules, scannedOf(passage, onExempted), hit => hits.push(hit))
  detector.feed(passage.text)
  detector.end()
  return hits
}

/** The hits of the file rules. A value of a call that is no file's content has none. */
export function fileHitsIn(rules: CompiledRules, layer: TextLayer, onExempted: Scanned['onExempted']): Hit[] {
  if (layer.context.role || layer.text === '') return []
  return rules.fileRules.flatMap(rule => {
    const hits = rule.findInFile(layer, layer.written).map(match => ({ ...match, rule, index: 0, at: match.start }))
    if (hits.length === 0) return []
    // The lexer only moves forwards, so each rule reads the text afresh.
    const scanned = scannedOf(layer, onExempted)
    return hits.filter(hit => {
      // A hit may be as long as its file, and the exemptions are shown only its start.
      const end = Math.min(hit.end, hit.start + VIEW)
      return !isExempt(rules, hit, siteAt(scanned, { start: hit.start, end }, end + VIEW))
    })
  })
}
