// Finds the words that trigger rules, in a text that arrives a code unit at a time.

/** What the automaton knows after some text. */
export interface MatchState<T> {
  /** The longest end of the text that is the start of a word, in lower case. */
  readonly prefix: string
  /** The words that end here, the longest first. */
  readonly found: readonly { readonly length: number; readonly value: T }[]
  /** How many of the last code units could still become a word. */
  readonly open: number
  /** The next state for each ASCII unit that has followed so far. */
  readonly next: (MatchState<T> | undefined)[]
  /** The same for the other units that some word holds. */
  readonly others: Map<number, MatchState<T>>
}

/** Lower case that maps each letter by itself: `İ` would become two code units, and `Σ` depends on its place. */
const folded = (text: string): string => text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ')

/**
 * Finds many words in one pass, in any letter case, a code unit at a time. It is an Aho-Corasick automaton whose
 * states are made when a text first needs them, since building them all would delay the host's start.
 */
export class Automaton<T> {
  readonly start: MatchState<T>
  private readonly words = new Map<string, Set<T>>()
  /** Every start of a word that is shorter than the word. */
  private readonly prefixes = new Set<string>()
  private readonly states = new Map<string, MatchState<T>>()
  /** For each code unit above ASCII: 1 if no word holds it, 2 if one does, and 0 until it is met. */
  private readonly used = new Uint8Array(0x10000)
  private readonly letters: string

  constructor(words: readonly (readonly [string, T])[]) {
    for (const [text, value] of words) {
      const word = folded(text)
      this.words.set(word, (this.words.get(word) ?? new Set<T>()).add(value))
      for (let length = 1; length < word.length; length++) this.prefixes.add(word.slice(0, length))
    }
    this.letters = [...this.words.keys()].join('')
    this.start = this.stateAfter('')
  }

  step(state: MatchState<T>, unit: number): MatchState<T> {
    if (unit < 128) return (state.next[unit] ??= this.stateAfter(state.prefix + lowerCase(unit)))
    const isUsed = (this.used[unit] ||= this.letters.includes(lowerCase(unit)) ? 2 : 1) === 2
    if (!isUsed) return this.start
    if (!state.others.has(unit)) state.others.set(unit, this.stateAfter(state.prefix + lowerCase(unit)))
    return state.others.get(unit) as MatchState<T>
  }

  private stateAfter(text: string): MatchState<T> {
    let prefix = text
    while (prefix !== '' && !this.prefixes.has(prefix) && !this.words.has(prefix)) prefix = prefix.slice(1)
    let state = this.states.get(prefix)
    if (!state) {
      const ends = Array.from({ length: prefix.length }, (_, from) => prefix.slice(from))
      const found = ends.flatMap(end => Array.from(this.words.get(end) ?? [], value => ({ length: end.length, value })))
      state = {
        prefix,
        found,
        open: ends.find(end => this.prefixes.has(end))?.length ?? 0,
        next: [],
        others: new Map(),
      }
      this.states.set(prefix, state)
    }
    return state
  }
}

const lowerCase = (unit: number): string => folded(String.fromCharCode(unit))
