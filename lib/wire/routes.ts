// What the routes under `/api-llm-injection-filter/` take and give. Types only: the page imports this file too.
import type { Issue, SettingsChange } from '../config/check.ts'
import type { Limits } from '../config/limits.ts'
import type { Preset, Settings } from '../config/settings.ts'
import type { DefenseHook } from '../defenses/catalog.ts'
import type { DefenseEntry } from '../defenses/entry.ts'
import type { FilterRecord, NewRecord } from '../records/record.ts'

export type { DefenseHook, Issue, Limits, SettingsChange }

/**
 * The answer to any request that failed. 400: bad settings or a bad body, the only status with `issues`.
 * 401, 403, 404, 405, 413, 415: the fence. 409: the settings file cannot be understood, so it was left alone.
 * 500: the disk refused, and nothing changed.
 */
export interface Failure {
  error: { message: string; issues?: Issue[] }
}

/** Something wrong on the disk. Filtering goes on with the last good settings. */
export interface Problem {
  /** `broken` and `newer`: the settings file, which `set` then replaces only with `?overwrite`. */
  kind: 'broken' | 'newer' | 'disk'
  /** English; names the file, and the line and column where there is one. */
  message: string
}

export interface RuleInfo {
  readonly id: string
  readonly family: string
  readonly weight: number
  readonly description: { readonly en: string; readonly zh: string }
}

export interface DefenseInfo {
  readonly key: string
  readonly hooks: readonly DefenseHook[]
  readonly options: readonly {
    readonly name: string
    readonly type: string
    readonly default?: unknown
    readonly choices?: readonly string[]
    readonly min?: number
    readonly max?: number
  }[]
}

export interface State {
  /** The settings in force. */
  config: Settings
  defaults: Settings
  presets: Readonly<Record<'strict' | 'balanced', Preset>>
  /** What the plugin row's `config` sets. It lies over `defaults` and under `saved`. */
  row: Partial<Settings>
  /** What the user set. */
  saved: Partial<Settings>
  /** The settings file. A broken one exists too. */
  file: { path: string; exists: boolean }
  problem?: Problem
  rules: readonly RuleInfo[]
  defenses: readonly DefenseInfo[]
  /** The name of every Unicode script. */
  scripts: readonly string[]
  limits: Limits
}

/**
 * Query parameters of `set`. Each is on when present, whatever its value, and they combine.
 * - `reset`: forget every saved key before the body is applied. `set?reset` with `{}` is the page's reset.
 * - `overwrite`: replace a broken or newer file with the last good settings and the body. A copy is kept beside it.
 * - `restore`: save only if there is still no settings file. Otherwise nothing changes, and the answer is still 200.
 */
export type SetFlag = 'reset' | 'overwrite' | 'restore'

export interface ScanRequest {
  text: string
  /** `text`, the default, is a reply; `tool` is the content of a `write` call to `file`. */
  surface?: 'text' | 'tool'
  file?: string
}

export interface ScanAnswer {
  action: 'blocked' | 'rejected' | 'stripped' | 'logged' | 'passed'
  output: string
  records: NewRecord[]
}

export interface PreviewRequest {
  hook: DefenseHook
  text: string
  instruction?: string
  /** The defenses to apply, if not those in force at `hook`. */
  defenses?: readonly DefenseEntry[]
}

export interface PreviewAnswer {
  /** What the model would see. */
  output: string
  /** How many characters longer than `text` that is. */
  extra: number
}

export interface RecordsAnswer {
  /** Newest first. */
  records: FilterRecord[]
}

/** Every route. A POST needs `Content-Type: application/json`; `state` and `records` also answer GET. */
export interface Routes {
  state: { request: undefined; answer: State }
  set: { request: SettingsChange; answer: State }
  /** `?sessionId=` narrows. */
  records: { request: undefined; answer: RecordsAnswer }
  'clear-records': { request: undefined; answer: RecordsAnswer }
  scan: { request: ScanRequest; answer: ScanAnswer }
  preview: { request: PreviewRequest; answer: PreviewAnswer }
}
