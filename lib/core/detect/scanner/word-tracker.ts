import { scriptNumber, scriptOf } from '../../text/scripts.ts'
import type { Words } from '../rule.ts'

/** Scripts that ordinary writing puts directly against Latin letters. */
export const UNSPACED_SCRIPTS = /^(?:Han|Hiragana|Katakana|Hangul|Bopomofo|Thai|Lao|Khmer|Myanmar|Tibetan)$/

/** How far a hit may reach back into the word of another script that holds its cue. */
const MAX_LEAD = 16
/** A text with this many letters of a script is written in it, and its words are no longer cues. */
const ESTABLISHED = 48

// The kind of a code unit. The low byte is the script of a letter, and 0 for Latin and for anything else.
const SCRIPT = 0xff
const BREAK = 0x100
const NEUTRAL = 0x200
const LATIN = 0x400
const UNSPACED = 0x800

const kinds = new Uint16Array(0x10000)

function kindOf(unit: number): number {
  if (!/[\p{L}\p{M}\p{Nd}]/u.test(String.fromCharCode(unit))) return BREAK
  const script = scriptOf(unit)
  if (script === 'Common' || script === 'Inherited') return NEUTRAL
  return script === 'Latin' ? LATIN : scriptNumber(unit) | (UNSPACED_SCRIPTS.test(script) ? UNSPACED : 0)
}

/** Follows the words of a text, and the scripts that they are in. */
export class WordTracker implements Words {
  private wordStart = 0
  /** The kind of the last letter, until its word ends. */
  private letter = 0
  private letterCounts: Uint32Array | undefined

  get isAtRest(): boolean {
    return this.letter === 0 || this.letter === LATIN
  }

  floor(end: number): number {
    return Math.max(this.wordStart, end - MAX_LEAD)
  }

  /** True at a script that is new to the text, and at a change of script inside a word where writing has none. */
  step(unit: number, end: number): boolean {
    const kind = (kinds[unit] ||= kindOf(unit))
    const { letter } = this
    if (kind === NEUTRAL) return false
    if (kind === BREAK) {
      this.wordStart = end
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
