import type { Settings } from './settings.ts'

type Lists = Pick<Settings, 'enabled' | 'applyToProviders' | 'skipProviders' | 'applyToModels' | 'skipModels'>

function isChosen(name: string, applyTo: readonly string[], skip: readonly string[]): boolean {
  const isIn = (list: readonly string[]): boolean => list.some(part => name.toLowerCase().includes(part.toLowerCase()))
  return !isIn(skip) && (applyTo.length === 0 || isIn(applyTo))
}

/** Whether this model's traffic is checked at all. */
export function applies(settings: Lists, route: { provider?: string; model?: string }): boolean {
  return (
    settings.enabled &&
    isChosen(route.provider ?? '', settings.applyToProviders, settings.skipProviders) &&
    isChosen(route.model ?? '', settings.applyToModels, settings.skipModels)
  )
}
