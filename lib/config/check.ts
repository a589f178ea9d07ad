import * as v from 'valibot'
import { isJsonObject } from '../text/json-value.ts'
import { suggest } from '../messages/names.ts'
import { quote } from '../text/quote.ts'
import { settingSchemas } from './schema.ts'
import { CFG, type Settings } from './settings.ts'

/** Some settings to save. `null` forgets a saved one. */
export type SettingsChange = { readonly [Key in keyof Settings]?: Settings[Key] | null }

/** Why a value was refused. `key` is the top-level key, as it was given; `message` is a whole line of English. */
export interface Issue {
  key: string
  message: string
}

export const SETTING_KEYS = Object.keys(CFG) as (keyof Settings)[]

const MAX_ISSUES = 20

/** Input that was refused whole, and every reason why. */
export class InvalidInput extends Error {
  readonly issues: Issue[]

  constructor(issues: Issue[]) {
    super(issues.map(issue => issue.message).join(' '))
    this.issues = issues
  }
}

export const isSettingKey = (key: string): key is keyof Settings => Object.hasOwn(CFG, key)

/** `defenses.user[0]: ...`. An unknown key is left out of the path, as the message quotes it. */
function describe(key: string, { path, message }: v.GenericIssue): Issue {
  const steps = path?.filter(step => step.origin === 'value') ?? []
  const place = steps.map(step => (typeof step.key === 'number' ? `[${step.key}]` : `.${String(step.key)}`))
  return { key, message: `${key}${place.join('')}: ${message}` }
}

interface Leniency {
  /** Whether `null` may stand for a value. */
  forgets?: boolean
  isTolerated?: (ruleId: string) => boolean
}

/** Built once, as `scanText` checks its options at every call. */
let usualSchemas: ReturnType<typeof settingSchemas> | undefined

function parse(input: unknown, { forgets = false, isTolerated }: Leniency): Record<string, unknown> {
  if (!isJsonObject(input)) {
    throw new InvalidInput([{ key: '', message: `${quote(input)} is not allowed. Expected an object of settings.` }])
  }
  const schemas = isTolerated ? settingSchemas(isTolerated) : (usualSchemas ??= settingSchemas(() => false))
  const parsed: Record<string, unknown> = {}
  const issues: Issue[] = []
  for (const [key, value] of Object.entries(input)) {
    if (issues.length >= MAX_ISSUES) break
    if (!isSettingKey(key)) {
      const given = value === null && forgets ? '' : ` (given ${quote(value)})`
      const message = `${quote(key)}${given} is not a setting. ${suggest(key, SETTING_KEYS).en}`
      issues.push({ key, message })
    } else if (value === null && forgets) {
      parsed[key] = null
    } else if (value !== undefined) {
      const result = v.safeParse(schemas[key], value, { abortPipeEarly: true })
      if (result.success) parsed[key] = result.output
      else issues.push(...result.issues.map(issue => describe(key, issue)))
    }
  }
  if (issues.length > 0) throw new InvalidInput(issues.slice(0, MAX_ISSUES))
  return parsed
}

/** The defaults with the plugin row's `config` over them. Like the two below, it throws `InvalidInput`. */
export function parseRow(config: unknown): Settings {
  return { ...CFG, ...parse(config ?? {}, {}) }
}

/** Settings from the file. Any rule id will do, since another version may have saved it; an unknown one does nothing. */
export function parseSaved(settings: unknown): Partial<Settings> {
  return parse(settings, { isTolerated: () => true })
}

/** A change to `saved`. A rule id that is already there may stay, or the list could never be added to. */
export function parseChange(change: unknown, saved: Partial<Settings>): SettingsChange {
  return parse(change, { forgets: true, isTolerated: id => saved.disabledRules?.includes(id) ?? false })
}

/** The keys whose values differ. */
export function changedKeys(before: Partial<Settings>, after: Partial<Settings>): (keyof Settings)[] {
  return SETTING_KEYS.filter(key => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
}

type Verdict = { value: Settings; issues?: undefined } | { issues: { message: string }[] }

function validate(config: unknown): Verdict {
  try {
    return { value: parseRow(config) }
  } catch (error) {
    if (error instanceof InvalidInput) return { issues: error.issues }
    throw error
  }
}

/** The plugin row's `config`, as a Standard Schema. It accepts no config at all, and fills in the defaults. */
export const Config: {
  readonly '~standard': { readonly version: 1; readonly vendor: string; validate(config: unknown): Verdict }
} = { '~standard': { version: 1, vendor: 'dsh-llm-injection-filter', validate } }
