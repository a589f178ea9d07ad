// Remembers which text a word came from, without keeping the word or the text.
import type { Text } from '../../messages/message.ts'

/** A tool's result, or another text that the user did not write. */
export interface TextSource {
  /** Reads as in "the result of web_fetch". */
  readonly name: Text
  readonly isUntrusted: boolean
}

/** At four bytes a word, this is 2 MB. */
const CAPACITY = 1 << 19
/** What an entry costs besides its words, in words. */
const ENTRY_COST = 64

/** FNV-1a. In a full index, one look-up in 8,000 meets another word's hash. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193)
  return hash
}

export class SourceIndex {
  /** Whether old entries were dropped to make room, so that a word which is not found may still have been seen. */
  hasForgotten = false
  private readonly entries: { readonly source: TextSource; readonly hashes: Int32Array }[] = []
  private size = 0

  add(words: readonly string[], source: TextSource): void {
    if (words.length === 0) return
    const hashes = Int32Array.from(new Set(words.map(hashOf)))
    this.entries.push({ source, hashes })
    this.size += hashes.length + ENTRY_COST
    while (this.size > CAPACITY) {
      this.size -= (this.entries.shift()?.hashes.length ?? 0) + ENTRY_COST
      this.hasForgotten = true
    }
  }

  /** The latest text that held `word`. */
  sourceOf(word: string): TextSource | undefined {
    const hash = hashOf(word)
    return this.entries.findLast(({ hashes }) => hashes.includes(hash))?.source
  }
}
