import type { Settings } from '../../lib/config/settings.ts'
import type { State } from '../../lib/wire/routes.ts'

export type PresetName = keyof State['presets']

/** One spelling for equal values: keys in order, and a defense without options as its bare key. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part
    const entries = Object.entries(part).sort(([a], [b]) => a.localeCompare(b))
    return entries.length === 1 && 'key' in part ? part.key : Object.fromEntries(entries)
  })

/** The preset whose every value is in force, if there is one. */
export function presetOf({ config, presets }: Pick<State, 'config' | 'presets'>): PresetName | undefined {
  return (Object.keys(presets) as PresetName[]).find(name =>
    Object.entries(presets[name]).every(
      ([key, value]) => canonical(config[key as keyof Settings]) === canonical(value),
    ),
  )
}
