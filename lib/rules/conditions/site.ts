// Reading a site, and building contexts out of others.
import type { Condition, Site, Scanned } from '../rule.ts'

export const context = (label: string, holds: Condition['holds']): Condition => ({ label, holds })

type Test = Condition | Condition['holds']

const meets = (site: Site, condition: Test): boolean =>
  typeof condition === 'function' ? condition(site) : condition.holds(site)

export const not =
  (condition: Test): Test =>
  site =>
    !meets(site, condition)

export const either =
  (...conditions: Test[]): Test =>
  site =>
    conditions.some(one => meets(site, one))

export function all(label: string, ...conditions: Test[]): Condition {
  return context(label, site => conditions.every(one => meets(site, one)))
}

export const hitText = ({ view, start, end }: Site): string => view.slice(start, end)

/** The hit's line before it, at most `limit` characters. Patterns anchored at the end need a short one. */
export function before({ view, start }: Site, limit = 48): string {
  const text = view.slice(Math.max(0, start - limit), start)
  return text.slice(text.lastIndexOf('\n') + 1)
}

/** The hit's line after it, as far as the rule may see. */
export function after({ view, end }: Site): string {
  const lineEnd = view.indexOf('\n', end)
  return view.slice(end, lineEnd < 0 ? view.length : lineEnd)
}

/** All that the rule may see but the hit. */
export const around = ({ view, start, end }: Site): string => `${view.slice(0, start)} ${view.slice(end)}`

/** `make`, run once for each text. */
export function perText<T>(make: (scanned: Scanned) => T): (site: Site) => T {
  return ({ scanned }) => {
    const notes = (scanned.notes ??= new Map())
    if (!notes.has(make)) notes.set(make, make(scanned))
    return notes.get(make) as T
  }
}
