import { isJsonObject } from '../text/json-value.ts'
import type { Settings } from './settings.ts'

/** A change to a list that leaves its other items alone, whoever put them there meanwhile. */
export interface ListEdit {
  readonly add?: readonly string[]
  readonly remove?: readonly string[]
}

function isListEdit(value: unknown): value is ListEdit {
  if (!isJsonObject(value)) return false
  const parts = Object.entries(value)
  return parts.length > 0 && parts.every(([name, items]) => ['add', 'remove'].includes(name) && Array.isArray(items))
}

/** `change` with each list edit replaced by the list that it makes of the one in force. All else is left to be checked. */
export function withWholeLists(change: unknown, inForce: Settings): unknown {
  if (!isJsonObject(change)) return change
  const entries = Object.entries(change).map(([key, value]) => {
    const list: unknown = inForce[key as keyof Settings]
    if (!Array.isArray(list) || !isListEdit(value)) return [key, value]
    return [key, [...new Set([...list.filter(item => !value.remove?.includes(item)), ...(value.add ?? [])])]]
  })
  return Object.fromEntries(entries)
}
