interface State<T> {
  readonly number: number
  readonly depth: number
  readonly edges: Map<number, State<T>>
  /** The words that end here. */
  readonly ends: Word<T>[]
  /** The state of the longest proper suffix; the root has none. */
  fallback?: State<T>
}

interface Word<T> {
  readonly text: string
  readonly value: T
}

/** The code units that `character` matches, in any letter case. */
function spellings(character: string): number[] {
  const cased = [character.toLowerCase(), character.toUpperCase()].filter(other => other.length === 1)
  return [character, ...cased].map(spelling => spelling.charCodeAt(0))
}

/** Finds many words in one pass (Aho-Corasick), a code unit at a time. State 0 is the start. */
export class Automaton<T> {
  /** The next state for each state and ASCII unit, at `state * 128 + unit`. */
  readonly ascii: Uint32Array
  /** 1 for each state at which a word ends. */
  readonly accepting: Uint8Array
  /** For each state, how many of the last units could still become a word. */
  readonly open: Uint8Array
  /** Every unit of every word. Any other leads back to the start. */
  readonly alphabet = new Set<number>()
  private readonly states: State<T>[] = []

  constructor(words: readonly Word<T>[]) {
    const root = this.newState(0)
    for (const word of words) this.insert(root, word)
    this.ascii = new Uint32Array(this.states.length * 128)
    this.accepting = new Uint8Array(this.states.length)
    this.open = new Uint8Array(this.states.length)
    const breadthFirst = new Set([root])
    for (const state of breadthFirst) {
      const { number, fallback } = state
      if (fallback) {
        this.ascii.copyWithin(number * 128, fallback.number * 128, fallback.number * 128 + 128)
        state.ends.push(...fallback.ends)
        this.open[number] = state.edges.size > 0 ? state.depth : (this.open[fallback.number] ?? 0)
      }
      this.accepting[number] = Number(state.ends.length > 0)
      for (const [unit, child] of state.edges) {
        if (unit < 128) this.ascii[number * 128 + unit] = child.number
        child.fallback ??= this.states[fallback ? this.step(fallback.number, unit) : 0]
        breadthFirst.add(child)
      }
    }
  }

  step(from: number, unit: number): number {
    for (let state = this.states[from]; state; state = state.fallback) {
      const next = state.edges.get(unit)
      if (next) return next.number
    }
    return 0
  }

  wordsAt(state: number): readonly Word<T>[] {
    return this.states[state]?.ends ?? []
  }

  private newState(depth: number): State<T> {
    const state = { number: this.states.length, edges: new Map<number, State<T>>(), ends: [], depth }
    this.states.push(state)
    return state
  }

  private insert(root: State<T>, word: Word<T>): void {
    let state = root
    for (const character of word.text.split('')) {
      const next = state.edges.get(character.charCodeAt(0)) ?? this.newState(state.depth + 1)
      for (const unit of spellings(character)) {
        if (!state.edges.has(unit)) state.edges.set(unit, next)
        this.alphabet.add(unit)
      }
      state = next
    }
    if (!state.ends.some(other => other.value === word.value)) state.ends.push(word)
  }
}
