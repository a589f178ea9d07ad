import { bySetting, type Settings } from './settings.ts'

type KeysOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings]

export interface Limits {
  /** Whole numbers, both ends included. */
  numbers: Record<KeysOf<number>, { min: number; max: number }>
  /** The most items in a list, and the most characters in an item. */
  lists: Record<KeysOf<readonly string[]>, { items: number; length: number }>
  /** The most defenses at one hook. */
  defenses: number
  /** The most bytes in a request's body. */
  body: number
}

/** The bounds of every setting, as the `state` route gives them. */
export const LIMITS: Limits = {
  numbers: bySetting(one => (one.kind === 'count' ? { min: one.min, max: one.max } : undefined)),
  lists: bySetting(one => (one.kind === 'list' ? { items: one.items, length: one.length } : undefined)),
  defenses: 12,
  body: 256 * 1024,
}
