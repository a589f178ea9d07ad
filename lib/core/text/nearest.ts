import { distance } from 'fastest-levenshtein'

/** Longer than any name, and keeps the cost of a comparison small. */
const MAX_COMPARED = 80

/** The name that `given` is probably a slip for, if any is close. */
export function nearest(given: string, names: readonly string[]): string | undefined {
  const typed = given.slice(0, MAX_COMPARED).toLowerCase()
  let best: string | undefined
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1
  for (const name of names) {
    const edits = distance(typed, name.toLowerCase())
    if (edits < least && edits < typed.length) [best, least] = [name, edits]
  }
  return best
}
