// What the routes under `/api-llm-injection-filter/` take and give. Types only: the page imports this file too.
import type { PreviewInput } from '../../../core/actions/review/preview.ts'
import type { RULES } from '../../../core/detect/catalog.ts'
import type { DefenseEntry, DefenseSpec } from '../../../core/input/catalog.ts'
import type { Language, Worded } from '../../../core/messages/message.ts'
import type { Trial, TrialResult } from '../../../core/output/trial.ts'
import type { FilterRecord } from '../../../core/records/record.ts'
import type { Stats } from '../../../core/records/stats.ts'
import type { Issue, ListEdit } from '../../../core/settings/check.ts'
import type { Limits, Preset, Settings } from '../../../core/settings/settings.ts'
import type { Problem } from '../../../storage/errors.ts'
import type { HookFault } from '../../../storage/faults.ts'

export type ListKey = keyof Limits['lists']

/** Some settings. `null` forgets a saved one, and a list may be given as additions and removals. */
export type SetRequest = {
  readonly [Key in keyof Settings]?: Settings[Key] | null | (Key extends ListKey ? ListEdit : never)
}

/**
 * The answer to any request that failed. 400: bad settings or a bad body, the only status with `issues`.
 * 401, 403, 404, 405, 413, 415: the request was refused. 409: the settings file cannot be understood, so it was left alone.
 * 412: the saved settings are no longer those of `?revision`. 500: the disk refused, and nothing changed.
 */
export interface Failure {
  error: Worded & { issues?: Issue[] }
}

export interface State {
  /** The settings in force. */
  config: Settings
  defaults: Settings
  presets: Readonly<Record<'strict' | 'balanced', Preset>>
  /** The settings that would protect less after each preset, and after a reset. */
  weakens: Record<'strict' | 'balanced' | 'reset', (keyof Settings)[]>
  /** What the plugin row's `config` sets. It overrides `defaults`, and `saved` overrides it. */
  row: Partial<Settings>
  /** What the user set. */
  saved: Partial<Settings>
  /** The settings file. A broken one exists too. `copy` is where the last save kept a file that it replaced. */
  file: { path: string; exists: boolean; copy?: string }
  /** Changes whenever `saved` does. */
  revision: string
  /** What is wrong with the settings file or the audit file. Filtering goes on with the last good settings. */
  problem?: Problem
  /** The project files that are broken. */
  projectProblems: readonly Problem[]
  /** The hooks that threw, were never called or were given unknown data, so that something went unchecked. */
  faults: readonly HookFault[]
  /** The host's version, if the plugin was not tested on it. Empty if the host does not tell. */
  untestedHost?: string
  /** How many records are in memory, and the time of the last restart or clearing. */
  held: { count: number; since: string }
  /** The language of the host's banners, which under `auto` may not be the page's. */
  bannerLanguage: Language
  rules: typeof RULES
  defenses: readonly DefenseSpec[]
  /** The name of every Unicode script. */
  scripts: readonly string[]
  limits: Limits
}

/**
 * Query parameters of `set`. Each is on when present, whatever its value, and they combine.
 * - `reset`: forget every saved key before the body is applied. `set?reset` with `{}` is the page's reset.
 * - `overwrite`: replace a broken or newer file with the last good settings and the body. A copy is kept beside it.
 * - `restore`: save only if there is still no settings file. Otherwise nothing changes, and the answer is still 200.
 *
 * With `revision`, whose value is the state's, nothing is saved if the saved settings have changed since.
 */
export type SetFlag = 'reset' | 'overwrite' | 'restore'

export interface ScanAnswer extends TrialResult {
  /** Why the text was not looked at. */
  unchecked?: 'off' | 'model' | 'file'
}

export interface PreviewAnswer {
  /** What the model would see. */
  output: string
  /** The warning that it would be given beside that. */
  notice?: string
  /** How many characters longer than `text` that is. */
  extra: number
}

/** A provider or a model: the id that the lists match, and the name that dsh shows. */
export interface Named {
  id: string
  name: string
}

/** What the host has, for the lists that name such things. A host that does not tell leaves a list empty. */
export interface HostAnswer {
  providers: (Named & { models: Named[] })[]
  tools: string[]
}

export interface SessionAnswer {
  /** The provider and model of its last request. */
  provider?: string
  model?: string
  workspace?: string
  /** The request that began `?turn=`, as it was typed. With no turn: the last one, while `defenses.user` is in use. */
  typed?: string
}

/** Every route. Those that take no request also answer GET, except `clear-records`. */
export interface Routes {
  state: { request: undefined; answer: State }
  set: { request: SetRequest; answer: State }
  /** Newest first. `?sessionId=` narrows to a session and its subagents. */
  records: { request: undefined; answer: { records: FilterRecord[] } }
  'clear-records': { request: undefined; answer: { records: FilterRecord[] } }
  /** `surface` is `text` by default. With a provider or a model, the four lists of those count, as in `preview`. */
  scan: {
    request: Partial<Omit<Trial, 'workspace' | 'tools'>> & { text: string; provider?: string; model?: string }
    answer: ScanAnswer
  }
  /** `defenses` are the ones to apply, if not those in force at the hook. */
  preview: {
    request: Omit<PreviewInput, 'isChecked'> & { defenses?: readonly DefenseEntry[]; provider?: string; model?: string }
    answer: PreviewAnswer
  }
  /** The figures of the last `?days=` days, 14 by default. `days` are all of its days, by the host's clock. */
  stats: { request: undefined; answer: Stats & { days: string[] } }
  host: { request: undefined; answer: HostAnswer }
  /** Describes the session that `?sessionId=` names. */
  session: { request: undefined; answer: SessionAnswer }
}
