// Suggests the name that someone probably meant.
import { distance } from 'fastest-levenshtein'
import { catalog, type Text } from './message.ts'

export const say = catalog({
  'name.nearest': { en: 'Did you mean "{name}"?', zh: '是不是想写 "{name}"？' },
  'name.choices': { en: 'Use one of: {names}.', zh: '可用的有：{names}。' },
})

/** A sentence for someone who gave a name that is not one of `names`: the nearest, or else `otherwise`. */
export function suggest(given: unknown, names: readonly string[], otherwise?: Text): Text {
  const name = typeof given === 'string' ? nearest(given, names) : undefined
  if (name !== undefined) return say('name.nearest', { name })
  return otherwise ?? say('name.choices', { names: names.join(', ') })
}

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
