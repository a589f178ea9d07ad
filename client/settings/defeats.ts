import { CFG, type Settings } from '../../lib/core/settings/settings.ts'

/** Values outside the presets with which a preset no longer does what its card says. */
const DEFEATS: { [Key in keyof Settings]?: (config: Settings) => boolean } = {
  minScore: ({ minScore }) => minScore > CFG.minScore,
  maxScanLen: ({ maxScanLen }) => maxScanLen > 0,
  ignorePaths: ({ ignorePaths }) => ignorePaths.some(pattern => /^[*/]*\*[*/]*$|^\*\.\*$/.test(pattern)),
  untrustedTools: ({ untrustedTools, screenToolResults }) => screenToolResults && untrustedTools.length === 0,
  maxRetries: ({ maxRetries, resumeTurns }) => resumeTurns && maxRetries === 0,
}

export function defeatingKeys(config: Settings): (keyof Settings)[] {
  return (Object.keys(DEFEATS) as (keyof Settings)[]).filter(key => DEFEATS[key]?.(config))
}

/** Whether the lists of providers and models may leave some out. */
export const isScoped = (config: Settings): boolean =>
  [config.applyToProviders, config.applyToModels, config.skipProviders, config.skipModels].some(list => list.length > 0)
