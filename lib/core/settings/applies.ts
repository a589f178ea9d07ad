// The four lists that choose which providers and models are checked.
import type { Settings } from './settings.ts'

/** An entry matches any id that holds it, or, after a leading `=`, only that whole id. Letter case does not count. */
export function matchesEntry(entry: string, id: string): boolean {
  const [wanted, name] = [entry.toLowerCase(), id.toLowerCase()]
  return wanted.startsWith('=') ? name === wanted.slice(1) : name.includes(wanted)
}

function isChosen(name: string, applyTo: readonly string[], skip: readonly string[]): boolean {
  const isIn = (list: readonly string[]): boolean => list.some(entry => matchesEntry(entry, name))
  return !isIn(skip) && (applyTo.length === 0 || isIn(applyTo))
}

/** Whether this model's traffic is checked at all. */
export function applies(
  settings: Pick<Settings, 'enabled' | 'applyToProviders' | 'skipProviders' | 'applyToModels' | 'skipModels'>,
  route: { provider?: string; model?: string },
): boolean {
  return (
    settings.enabled &&
    isChosen(route.provider ?? '', settings.applyToProviders, settings.skipProviders) &&
    isChosen(route.model ?? '', settings.applyToModels, settings.skipModels)
  )
}
