// Checks the settings that come from the plugin row, the file or the page, and says why a value is refused.
import * as v from 'valibot'
import { Explained, sentences, type Text, textOf, type Worded, worded } from '../messages/message.ts'
import { suggest } from '../messages/names.ts'
import { say } from '../messages/settings.ts'
import { quote } from '../text/escape.ts'
import { isJsonObject } from '../text/json-value.ts'
import { settingSchema } from './schema.ts'
import { CFG, type Settings } from './settings.ts'

/** Some settings to save. `null` forgets a saved one. */
export type SettingsChange = { readonly [Key in keyof Settings]?: Settings[Key] | null }

/** Why a value was refused. Its message is a whole line, which starts with the value's place. */
export interface Issue extends Worded {
  /** The top-level key, as it was given. */
  key: string
  /** The message without the place, for showing beside the value. */
  why: Text
}

export function issue(key: string, why: Text, place?: string): Issue {
  return { key, ...worded(place ? say('at', { place, why }) : why), why: { en: why.en, zh: why.zh } }
}

export const SETTING_KEYS = Object.keys(CFG) as (keyof Settings)[]

const MAX_ISSUES = 20

/** Input that was refused whole, and every reason why. */
export class InvalidInput extends Explained {
  readonly issues: Issue[]

  constructor(issues: Issue[]) {
    super(sentences(...issues.map(textOf)))
    this.issues = issues
  }
}

export const isSettingKey = (key: string): key is keyof Settings => Object.hasOwn(CFG, key)

/** The place of a bad value, such as `defenses.user[0]`. An unknown key is left out, as the message quotes it. */
function placeOf(key: string, { path = [] }: { path?: readonly v.IssuePathItem[] }): string {
  const steps = path.filter(step => step.origin === 'value')
  return key + steps.map(step => (typeof step.key === 'number' ? `[${step.key}]` : `.${String(step.key)}`)).join('')
}

function notASetting(key: string, value: unknown): Issue {
  const given = { key: quote(key), value: quote(value) }
  const why = say(value === null ? 'unknown.setting' : 'unknown.setting.given', given)
  return issue(key, sentences(why, suggest(key, SETTING_KEYS)))
}

/** Each is built once, as `scanText` checks its options at every call. */
const usualSchemas: Partial<Record<keyof Settings, v.GenericSchema>> = {}

/** With `forgets`, `null` may stand for a value. */
function parse(
  input: unknown,
  { forgets = false, isTolerated }: { forgets?: boolean; isTolerated?: (ruleId: string) => boolean },
): Record<string, unknown> {
  if (!isJsonObject(input)) {
    throw new InvalidInput([issue('', say('refused', { value: quote(input), wanted: say('wanted.settings') }))])
  }
  const parsed: Record<string, unknown> = {}
  const issues: Issue[] = []
  for (const [key, value] of Object.entries(input)) {
    if (issues.length >= MAX_ISSUES) break
    if (!isSettingKey(key)) {
      issues.push(notASetting(key, value))
    } else if (value === null && forgets) {
      parsed[key] = null
    } else if (value !== undefined) {
      const schema = isTolerated ? settingSchema(key, isTolerated) : (usualSchemas[key] ??= settingSchema(key))
      const result = v.safeParse(schema, value, { abortPipeEarly: true })
      const inChinese = result.issues && v.safeParse(schema, value, { abortPipeEarly: true, lang: 'zh' }).issues
      parsed[key] = result.output
      for (const [index, found] of result.issues?.entries() ?? []) {
        issues.push(issue(key, { en: found.message, zh: inChinese?.[index]?.message ?? '' }, placeOf(key, found)))
      }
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

/** A change to `saved`. An unknown rule id that is already saved is accepted, so that the list can still be edited. */
export function parseChange(change: unknown, saved: Partial<Settings>): SettingsChange {
  return parse(change, { forgets: true, isTolerated: id => saved.disabledRules?.includes(id) ?? false })
}

/** The keys whose values differ. */
export function changedKeys(before: Partial<Settings>, after: Partial<Settings>): (keyof Settings)[] {
  return SETTING_KEYS.filter(key => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
}

type Checked = { value: Settings; issues?: undefined } | { issues: { message: string }[] }

function validate(config: unknown): Checked {
  try {
    return { value: parseRow(config) }
  } catch (error) {
    if (error instanceof InvalidInput) return { issues: error.issues }
    throw error
  }
}

/** The plugin row's `config`, as a Standard Schema. It accepts no config at all, and fills in the defaults. */
export const Config: {
  readonly '~standard': { readonly version: 1; readonly vendor: string; validate(config: unknown): Checked }
} = { '~standard': { version: 1, vendor: 'dsh-llm-injection-filter', validate } }

/** A change to a list that leaves its other items alone, whoever put them there meanwhile. */
export interface ListEdit {
  readonly add?: readonly string[]
  readonly remove?: readonly string[]
}

function isListEdit(value: unknown): value is ListEdit {
  if (!isJsonObject(value)) return false
  const parts = Object.entries(value)
  return parts.length > 0 && parts.every(([name, items]) => ['add', 'remove'].includes(name) && Array.isArray(items))
}

/** `change` with each list edit replaced by the list that it makes of the one in force. All else is left to be checked. */
export function withWholeLists(change: unknown, inForce: Settings): unknown {
  if (!isJsonObject(change)) return change
  const entries = Object.entries(change).map(([key, value]) => {
    const list: unknown = inForce[key as keyof Settings]
    if (!Array.isArray(list) || !isListEdit(value)) return [key, value]
    return [key, [...new Set([...list.filter(item => !value.remove?.includes(item)), ...(value.add ?? [])])]]
  })
  return Object.fromEntries(entries)
}
