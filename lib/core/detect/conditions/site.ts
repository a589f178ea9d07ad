// Helpers that read the text round a hit, and that combine conditions.
import type { Condition, Scanned, Site } from '../rule.ts'

export const not =
  (condition: Condition): Condition =>
  site =>
    !condition(site)

export const either =
  (...conditions: Condition[]): Condition =>
  site =>
    conditions.some(condition => condition(site))

export const all =
  (...conditions: Condition[]): Condition =>
  site =>
    conditions.every(condition => condition(site))

export const hitText = ({ view, start, end }: Site): string => view.slice(start, end)

/**
 * The hit's line before it. It is cut to `limit` characters, since patterns anchored at the end are slow on long text.
 */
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

/** Caches what `make` returns, so that it runs once for each text. */
export function perText<T>(make: (scanned: Scanned) => T): (site: Site) => T {
  return ({ scanned }) => {
    const cache = (scanned.cache ??= new Map())
    if (!cache.has(make)) cache.set(make, make(scanned))
    return cache.get(make) as T
  }
}

export const hitIs =
  (pattern: RegExp): Condition =>
  site =>
    pattern.test(hitText(site))

/** Whether the text round the hit matches. */
export const nearbyText =
  (pattern: RegExp): Condition =>
  site =>
    pattern.test(around(site))
