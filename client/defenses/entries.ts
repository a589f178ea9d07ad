// Pure edits of the defenses at one hook.
import type { DefenseEntry, DefenseHook } from '../../lib/core/input/catalog.ts'
import type { Edit } from '../data/saver.ts'

type Entries = readonly DefenseEntry[]
export type EntriesEdit = (entries: Entries) => Entries

/** An entry as it was on the screen. Another tab may have moved or removed it since. */
export interface Seen {
  key: string
  index: number
}

/** The setting is replaced whole, so the other hooks are sent along as they are. */
export function atHook(hook: DefenseHook, change: EntriesEdit): Edit {
  return ({ defenses }) => ({ defenses: { ...defenses, [hook]: change(defenses[hook]) } })
}

export const keyOf = (entry: DefenseEntry): string => (typeof entry === 'string' ? entry : entry.key)

export const optionOf = (entry: DefenseEntry, name: string): unknown =>
  typeof entry === 'string' ? undefined : entry[name]

function editing(
  seen: Seen,
  edit: (entries: DefenseEntry[], index: number, entry: DefenseEntry) => unknown,
): EntriesEdit {
  return entries => {
    const keys = entries.map(keyOf)
    const index = keys[seen.index] === seen.key ? seen.index : keys.indexOf(seen.key)
    const copy = [...entries]
    if (copy[index] !== undefined) edit(copy, index, copy[index])
    return copy
  }
}

export function append(key: string): EntriesEdit {
  return entries => (entries.map(keyOf).includes(key) ? entries : [...entries, key])
}

export const remove = (seen: Seen): EntriesEdit => editing(seen, (entries, index) => entries.splice(index, 1))

export function move(seen: Seen, by: -1 | 1): EntriesEdit {
  return editing(seen, (entries, index) => entries.splice(Math.max(0, index + by), 0, ...entries.splice(index, 1)))
}

/** `undefined` takes the option away, and an entry with no option left is a bare key again. */
export function setOption(seen: Seen, name: string, value: unknown): EntriesEdit {
  return editing(seen, (entries, index, entry) => {
    const all = Object.entries({ ...(typeof entry === 'string' ? {} : entry), [name]: value })
    const options = all.filter(([option, given]) => option !== 'key' && given !== undefined)
    entries[index] = options.length > 0 ? { key: seen.key, ...Object.fromEntries(options) } : seen.key
  })
}

/** Whether the model is shown other characters than the original's, so that what it quotes or edits will not match. */
export function altersText(entry: DefenseEntry): boolean {
  const key = keyOf(entry)
  return key === 'retokenization' || (key === 'spotlighting' && optionOf(entry, 'mode') !== 'marking')
}

/** Whether the option has any effect, beside the entry's other options and at this hook. */
export function isRelevant(entry: DefenseEntry, name: string, hook: string): boolean {
  if (name === 'tag') return optionOf(entry, 'style') !== 'quotes'
  if (name === 'marker') return (optionOf(entry, 'mode') ?? 'datamarking') === 'datamarking'
  return !(name === 'dataLabel' && hook === 'system')
}
