import type { Settings } from '../../core/settings/settings.ts'
import { SCRIPT_NAMES } from '../../core/text/script-names.ts'

/** The settings that the dynamic form has. The bundler writes them at its top, with their defaults. */
export const DYNAMIC_KEYS = [
  'enabled',
  'hardBlockRareScripts',
  'allowedScripts',
  'checkReasoning',
  'mode',
  'minScore',
  'applyToProviders',
  'applyToModels',
  'skipProviders',
  'skipModels',
  'extraKeywords',
  'disabledRules',
  'maxScanLen',
  'maxSampleLen',
  'recordMaxLen',
  'maxResamples',
] as const

export type DynamicSettings = Pick<Settings, (typeof DYNAMIC_KEYS)[number]>

const CHOICES: Readonly<Record<string, readonly unknown[]>> = {
  mode: ['audit', 'strip', 'reject'],
  maxResamples: [0, 1, 2, 3, 4, 5],
  allowedScripts: SCRIPT_NAMES,
  disabledRules: ['CTRL', 'PROTO', 'SCRIPT', 'KW'],
}

/** What `value` should have been, if it will not do for `key`, whose default is `model`. */
function expectation(key: string, value: unknown, model: unknown): string | false | undefined {
  const choices = CHOICES[key]
  if (Array.isArray(model))
    return Array.isArray(value) ? value.map(item => expectation(key, item, '')).find(Boolean) : 'a list'
  if (choices) return !choices.includes(value) && `one of ${choices.join()}`
  if (typeof value !== typeof model) return `a ${typeof model}`
  if (model === '') return !/^.{1,64}$/.test(value as string) && '1 to 64 characters'
  return !((value as number) >= 0) && '0 or more'
}

/** A small stand-in for the schema, which would not fit in the dynamic form. */
export function checkSettings(edited: object, defaults: DynamicSettings): DynamicSettings {
  for (const [key, value] of Object.entries(edited)) {
    const model = defaults[key as keyof DynamicSettings]
    const expected = model === undefined ? `a key of ${Object.keys(defaults).join()}` : expectation(key, value, model)
    if (expected) throw new Error(`CFG.${key} is ${JSON.stringify(value)}; expected ${expected}`)
  }
  return { ...defaults, ...edited }
}
