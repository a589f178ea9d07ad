// Finds where the script of a text changes, which is a trigger for the rules about stray letters.
import { scriptNumber, scriptOf } from '../../text/scripts.ts'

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
export class WordTracker {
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
