// Tells the Unicode script of a character, and finds characters outside the allowed scripts.
import { SCRIPT_NAMES } from './script-names.ts'
import { isHighSurrogate, unitAt } from './span.ts'

/** Unassigned and private-use code points, lone surrogates, and scripts newer than the engine. */
const UNKNOWN = 'Unknown'

/** Tests in the order they are tried; a script moves to the front when it is met. */
const candidates = SCRIPT_NAMES.filter(name => name !== UNKNOWN).map(name => ({
  name,
  pattern: undefined as RegExp | undefined,
}))
const LIKELY = ['Common', 'Han', 'Latin']
candidates.sort((a, b) => Number(LIKELY.includes(b.name)) - Number(LIKELY.includes(a.name)))

/** For each code point that was asked about, 1 + its place in SCRIPT_NAMES. */
let known: Uint8Array | undefined

function patternOf(name: string): RegExp {
  try {
    return new RegExp(`\\p{Script=${name}}`, 'u')
  } catch {
    return /(?!)/
  }
}

function lookUp(character: string): string {
  if (/[\p{Cn}\p{Co}\p{Cs}]/u.test(character)) return UNKNOWN
  const place = candidates.findIndex(script => (script.pattern ??= patternOf(script.name)).test(character))
  if (place > 0) candidates.unshift(...candidates.splice(place, 1))
  return (place >= 0 && candidates[0]?.name) || UNKNOWN
}

/** A number from 1 to 255 that stands for the script of `codePoint`. */
export function scriptNumber(codePoint: number): number {
  known ??= new Uint8Array(0x110000)
  return (known[codePoint] ||= SCRIPT_NAMES.indexOf(lookUp(String.fromCodePoint(codePoint))) + 1)
}

/** The Unicode script of `codePoint`. */
export function scriptOf(codePoint: number): string {
  return SCRIPT_NAMES[scriptNumber(codePoint) - 1] ?? UNKNOWN
}

/** Finds characters outside a set of scripts. ASCII always passes. */
export class ScriptGate {
  private readonly allowed: ReadonlySet<string>
  /** 1 for each code unit that is a whole character and is known to pass. */
  private readonly passes = new Uint8Array(0x10000).fill(1, 0, 0x80)

  constructor(allowed: readonly string[]) {
    this.allowed = new Set(allowed)
  }

  /** The offset of the first character that does not pass, or -1. Half a pair at the end waits unless `final`. */
  firstOutside(text: string, final: boolean): number {
    const { passes } = this
    for (let at = 0, size = text.length; at < size; at++) {
      const unit = unitAt(text, at)
      if (passes[unit] === 1) continue
      if (!final && at === text.length - 1 && isHighSurrogate(unit)) break
      const codePoint = text.codePointAt(at) ?? unit
      if (!this.allowed.has(scriptOf(codePoint))) return at
      if (codePoint > 0xffff) at++
      else if (!isHighSurrogate(unit)) passes[unit] = 1
    }
    return -1
  }
}
