import { Queue } from '../../text/queue.ts'
import { type Span, unitAt } from '../../text/span.ts'
import type { Rule, Words } from '../rule.ts'
import { type CompiledRules, CUE, IN_ALPHABET } from './compile.ts'

/** A place where a rule is worth trying. */
export interface Cue extends Span {
  readonly rule: Rule
  /** The earliest that its hit may start. */
  readonly floor: number
}

/** The one pass over every character of a text. Everything else runs only at the cues that it finds. */
export class CueFinder {
  /** In the order of their ends. */
  readonly cues = new Queue<Cue>()
  private readonly rules: CompiledRules
  private readonly words: Words | undefined
  private length = 0
  private state = 0

  constructor(rules: CompiledRules) {
    this.rules = rules
    this.words = rules.set.reading.newWords?.()
  }

  /** No cue yet to come has its floor before this offset. */
  get settled(): number {
    return this.floor(this.rules.automaton.open[this.state] ?? 0, this.length)
  }

  /** Reads the next stretch of the text, which lies between two offsets of `text`. */
  feed(text: string, from: number, to: number): void {
    const { rules, words } = this
    const { traits: table, plain, automaton } = rules
    const { ascii, accepting } = automaton
    let { state, length: end } = this
    for (let at = from; at < to; at++) {
      let unit = unitAt(text, at)
      // Most text is plain ASCII in which no word ends. Of such a stretch only the last unit has to be looked at.
      if (plain[unit & 127] === 1 && unit < 128 && words?.isAtRest !== false) {
        while (at + 1 < to) {
          const next = ascii[(state << 7) | unit] ?? 0
          const following = unitAt(text, at + 1)
          if (accepting[next] === 1 || following >= 128 || plain[following] !== 1) break
          state = next
          unit = following
          at++
          end++
        }
      }
      const traits = table[unit] || rules.learn(unit)
      end++
      if (unit < 128) state = ascii[(state << 7) | unit] ?? 0
      else state = traits & IN_ALPHABET ? automaton.step(state, unit) : 0
      if (words?.step(unit, end)) for (const rule of rules.rules) if (rule.atScript) this.cue(rule, 1, end)
      if (accepting[state]) for (const word of automaton.wordsAt(state)) this.cue(word.value, word.text.length, end)
      if (traits & CUE) for (const rule of rules.cuedBy(unit)) this.cue(rule, 1, end)
    }
    this.state = state
    this.length = end
  }

  private cue(rule: Rule, length: number, end: number): void {
    this.cues.push({ rule, start: end - length, end, floor: this.floor(length, end) })
  }

  private floor(length: number, end: number): number {
    return Math.min(end - length, this.words?.floor(end) ?? end)
  }
}
