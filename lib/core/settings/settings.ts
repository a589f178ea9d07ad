// Every setting, and the defaults, presets and limits that follow from their declarations.
import type { DefenseEntry } from '../input/catalog.ts'
import { choice, count, type Declared, flag, list, preset } from './declare.ts'

const noDefenses: Declared<Readonly<Record<'system' | 'toolResult' | 'user', readonly DefenseEntry[]>>> = {
  kind: 'defenses',
  default: { system: [], toolResult: [], user: [] },
}

/** Every setting, declared once. docs/settings.md describes each. */
export const DECLARED = {
  enabled: flag(true),
  hardBlockRareScripts: preset(flag(true), false),
  allowedScripts: list('script', { length: 64, value: ['Latin', 'Han', 'Common', 'Inherited', 'Greek'] }),
  checkReasoning: flag(false),
  mode: preset(choice('audit', 'strip', 'reject'), 'reject'),
  minScore: count(100, 0, 1_000_000),
  applyToProviders: list('provider'),
  applyToModels: list('model'),
  skipProviders: list('provider'),
  skipModels: list('model'),
  extraKeywords: list('text', { items: 500, length: 64 }),
  disabledRules: list('rule', { length: 64 }),
  maxScanLen: count(0, 0, 1_000_000_000),
  maxSampleLen: count(120, 0, 4096),
  recordMaxLen: count(8192, 0, 1_048_576),
  maxResamples: count(0, 0, 5),
  maxRecords: count(100, 1, 10_000),
  ruleSet: preset(choice('classic', 'contextual'), 'contextual'),
  ignorePaths: list('glob', { length: 512 }),
  screenToolResults: preset(flag(false), true),
  defenses: preset(noDefenses, {
    system: ['instruction_hierarchy'],
    toolResult: ['random_sequence_enclosure'],
    user: [],
  }),
  untrustedTools: list('tool', { value: ['web_search', 'web_fetch', 'mcp__*'] }),
  auditFile: preset(flag(false), true),
  recoverCalls: preset(flag(false), true),
  stopLoops: preset(flag(false), true),
  resumeTurns: preset(flag(false), true),
  maxRetries: count(2, 0, 5),
  guardActions: preset(choice('off', 'ask', 'deny'), 'ask'),
  allowedHosts: list('host'),
  allowedWords: list('text', { items: 500, length: 64 }),
  language: choice('auto', 'en', 'zh'),
}

type Table = typeof DECLARED

export type Settings = { readonly [Key in keyof Table]: Table[Key]['default'] }

export type Mode = Settings['mode']

export type Preset = Pick<
  Settings,
  { [Key in keyof Table]: Table[Key] extends { balanced: unknown } ? Key : never }[keyof Table]
>

/** What `pick` gives for each setting, leaving out those for which it gives nothing. */
function bySetting<Result>(pick: (declared: Declared) => unknown): Result {
  const entries = Object.entries(DECLARED).map(([key, declared]) => [key, pick(declared)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Result
}

/** Exported objects are frozen all the way down, as every stream shares them. */
function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

/** The defaults. */
export const CFG: Settings = frozen(bySetting<Settings>(declared => declared.default))

/** Two named sets of settings. `strict` holds the defaults. */
export const PRESETS: Readonly<Record<'strict' | 'balanced', Preset>> = frozen({
  strict: bySetting<Preset>(declared => ('balanced' in declared ? declared.default : undefined)),
  balanced: bySetting<Preset>(declared => declared.balanced),
})

/** The keys that Balanced gained after 2.0.0. Settings that were saved by that version leave them at their defaults. */
const ADDED_TO_BALANCED: readonly string[] = ['recoverCalls', 'stopLoops', 'resumeTurns', 'guardActions']

/** One spelling for equal values: keys in order, and a defense without options as its bare key. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part
    const entries = Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))
    return entries.length === 1 && 'key' in part ? part.key : Object.fromEntries(entries)
  })

/** Whether two values of a setting mean the same. */
export const isSame = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other)

/** The preset that `settings` amount to. `earlier-balanced` is Balanced as 2.0.0 saved it. */
export function presetOf(settings: Settings): 'strict' | 'balanced' | 'earlier-balanced' | 'custom' {
  // `auditFile` is not compared, since it changes no verdict.
  const keys = (Object.keys(PRESETS.strict) as (keyof Preset)[]).filter(key => key !== 'auditFile')
  const holds = (name: (key: string) => keyof typeof PRESETS): boolean =>
    keys.every(key => isSame(settings[key], PRESETS[name(key)][key]))
  if (holds(() => 'strict')) return 'strict'
  if (holds(() => 'balanced')) return 'balanced'
  return holds(key => (ADDED_TO_BALANCED.includes(key) ? 'strict' : 'balanced')) ? 'earlier-balanced' : 'custom'
}

type KeysOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings]

export interface Limits {
  /** Whole numbers, both ends included. */
  numbers: Record<KeysOf<number>, { min: number; max: number }>
  /** The most items in a list, and the most characters in an item. */
  lists: Record<KeysOf<readonly string[]>, { items: number; length: number }>
  /** The most defenses at one hook. */
  defenses: number
  /** The most bytes in a request's body. */
  body: number
}

/** The bounds of every setting, as the `state` route gives them. */
export const LIMITS: Limits = {
  numbers: bySetting(one => (one.kind === 'count' ? { min: one.min, max: one.max } : undefined)),
  lists: bySetting(one => (one.kind === 'list' ? { items: one.items, length: one.length } : undefined)),
  defenses: 12,
  body: 256 * 1024,
}
