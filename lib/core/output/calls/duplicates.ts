// A command, write or edit that one response holds several times over runs once.
import type { Call } from '../../calls/schema.ts'
import { actionsOf } from '../../judge/actions.ts'
import { tryParseJson } from '../../text/json-value.ts'

/** The same for two calls that do the same. A description is only a label, and the order of arguments means nothing. */
export function callKey({ name, arguments: text }: Omit<Call, 'id'>): string {
  const entries = Object.entries(Object(tryParseJson(text)) as object).filter(([key]) => key !== 'description')
  return JSON.stringify([name, entries.sort(([a], [b]) => (a < b ? -1 : 1))])
}

const hasEffect = (call: Call): boolean => actionsOf(call).some(action => action.kind !== 'other')

/** The length of the shortest round that `keys` are two or more repeats of, or else their number. */
function periodOf(keys: readonly string[]): number {
  for (let period = 1; 2 * period <= keys.length; period++) {
    if (keys.every((key, at) => key === keys[at % period])) return period
  }
  return keys.length
}

/** `calls` without their needless repeats. A repeat after something new has run is kept: test, edit, test is honest. */
export function withoutDuplicates<Made extends Call>(calls: readonly Made[]): readonly Made[] {
  if (new Set(calls.map(call => call.name)).size === calls.length) return calls
  const keys = calls.map(callKey)
  if (new Set(keys).size === keys.length) return calls
  const period = periodOf(keys)
  const seen = new Set<string>()
  const sinceLastNew = new Set<string>()
  return calls.filter((call, at) => {
    const key = keys[at] as string
    if (!hasEffect(call)) return true
    if (at >= period || sinceLastNew.has(key)) return false
    if (!seen.has(key)) sinceLastNew.clear()
    seen.add(key)
    sinceLastNew.add(key)
    return true
  })
}
