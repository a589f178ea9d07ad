// The one pass over every character of a text. Rules run only at the triggers that it finds.
import { scriptNumber, scriptOf } from '../../text/scripts.ts'
import type { TriggerRule } from '../rule.ts'
import { type Span, unitAt } from '../../text/span.ts'
import type { CompiledRules } from './compile.ts'
import type { MatchState } from './automaton.ts'

/** Scripts that ordinary writing puts directly against Latin letters. */
export const UNSPACED_SCRIPTS = /^(?:Han|Hiragana|Katakana|Hangul|Bopomofo|Thai|Lao|Khmer|Myanmar|Tibetan)$/

/**
 * A hit may reach back to the start of the non-Latin word that holds its trigger, if that is at most this far. So the
 * first letters of each such word are held back in a reply.
 */
const MAX_LEAD = 8
/** The same once the text has had a clause in Chinese or a script like it, where a whole clause is one "word". */
const MAX_LEAD_IN_CHINESE = 3
/** A text with this many letters of a script is written in it, and its words are no longer triggers. */
const ESTABLISHED = 48

// The kind of a code unit. The low byte is the script of a letter, and 0 for Latin and for anything else.
const SCRIPT = 0xff
const BREAK = 0x100
const NEUTRAL = 0x200
const LATIN = 0x400
const UNSPACED = 0x800

const kinds = new Uint16Array(0x10000)

function kindOf(unit: number): number {
  // The patterns for Unicode properties take milliseconds to compile, and ASCII and everyday Chinese do not need them.
  if (unit < 0x80)
    return /[a-z]/i.test(String.fromCharCode(unit)) ? LATIN : unit >= 0x30 && unit <= 0x39 ? NEUTRAL : BREAK
  if (unit >= 0x4e00 && unit <= 0x9fff) return scriptNumber(0x4e00) | UNSPACED
  if (!/[\p{L}\p{M}\p{Nd}]/u.test(String.fromCharCode(unit))) return BREAK
  const script = scriptOf(unit)
  if (script === 'Common' || script === 'Inherited') return NEUTRAL
  return script === 'Latin' ? LATIN : scriptNumber(unit) | (UNSPACED_SCRIPTS.test(script) ? UNSPACED : 0)
}

/** Follows the words of a text, and the scripts that they are in. */
class WordTracker {
  private wordStart = 0
  private maxLead = MAX_LEAD
  /** The kind of the last letter, until its word ends. */
  private letter = 0
  private letterCounts: Uint32Array | undefined

  /** The earliest that a hit may start, if its trigger starts at `start`. */
  floor(start: number): number {
    return start - this.wordStart <= this.maxLead ? Math.min(start, this.wordStart) : start
  }

  /**
   * Takes the next code unit, which ends at `end`. Returns true where a script starts that is new to the text, and
   * where the script changes inside a word although both scripts put spaces between words.
   */
  step(unit: number, end: number): boolean {
    const kind = (kinds[unit] ||= kindOf(unit))
    const { letter } = this
    if (kind === NEUTRAL) return false
    if (kind === BREAK) {
      this.wordStart = end
      if (letter & UNSPACED) this.maxLead = MAX_LEAD_IN_CHINESE
      this.letter = 0
      return false
    }
    this.letter = kind
    // No hit reaches back over Latin letters, so English and code are not held a word at a time.
    if (kind === LATIN && (letter === LATIN || letter === 0)) this.wordStart = end
    const isNew = kind !== LATIN && this.count(kind & SCRIPT) <= ESTABLISHED
    return kind !== letter && (isNew || (letter !== 0 && !((kind | letter) & UNSPACED)))
  }

  private count(script: number): number {
    const counts = (this.letterCounts ??= new Uint32Array(256))
    return (counts[script] = (counts[script] ?? 0) + 1)
  }
}

/** A place where a rule is worth trying. */
export interface Trigger extends Span {
  readonly rule: TriggerRule
  /** The earliest that its hit may start. */
  readonly floor: number
}

/** Reads a text as it arrives, and reports each trigger as soon as its last code unit is read. */
export class TriggerFinder {
  private readonly onTrigger: (trigger: Trigger) => void
  private readonly rules: CompiledRules
  private readonly words: WordTracker | undefined
  private state: MatchState<TriggerRule>
  /** The offset after the last code unit that was read. */
  private end = 0

  constructor(rules: CompiledRules, onTrigger: (trigger: Trigger) => void) {
    this.onTrigger = onTrigger
    this.rules = rules
    this.state = rules.automaton.start
    this.words = rules.set.findsRuns ? new WordTracker() : undefined
  }

  /** No trigger yet to come has its floor before this offset. */
  get settled(): number {
    return this.floor(this.state.open)
  }

  /** Reads the next stretch of the text. */
  feed(text: string): void {
    const { rules, words } = this
    const { automaton } = rules
    for (let at = 0, size = text.length; at < size; at++) {
      const unit = unitAt(text, at)
      const { found } = (this.state = automaton.step(this.state, unit))
      this.end++
      if (words?.step(unit, this.end)) for (const rule of rules.triggerRules) if (rule.atScriptChange) this.add(rule, 1)
      for (const { value, length } of found) this.add(value, length)
      if (rules.isTrigger(unit)) for (const rule of rules.triggeredBy(unit)) this.add(rule, 1)
    }
  }

  private add(rule: TriggerRule, length: number): void {
    this.onTrigger({ rule, start: this.end - length, end: this.end, floor: this.floor(length) })
  }

  private floor(length: number): number {
    const start = this.end - length
    return this.words?.floor(start) ?? start
  }
}
