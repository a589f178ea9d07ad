import type { Settings } from '../../lib/config/settings.ts'
import type { SetFlag, State } from '../../lib/wire/routes.ts'
import type { Call, Fault, Result } from './api.ts'
import { restorable, type Backup } from './backup.ts'

/** A change as a function of the settings it meets, so that it keeps what another change did meanwhile. */
export type Edit = (config: Settings) => Partial<Settings>

export interface Snapshot {
  /** The host's last answer, with the edits that are still on their way laid over its `config`. */
  state?: State
  /** Set while the last attempt to read the state has failed: `state` may then be out of date. */
  fault?: Fault
  /** Set once the browser's copy has been restored. `skipped` are the keys whose values the host refused. */
  restored?: { skipped: string[] }
}

/** The settings, as all of this tab sees them. Requests go one at a time, so answers cannot overtake each other. */
export class SettingsStore {
  readonly #call: Call
  readonly #backup: Backup
  readonly #listeners = new Set<() => void>()
  #confirmed: Snapshot = {}
  #shown: Snapshot = {}
  readonly #pending: Edit[] = []
  #queue: Promise<unknown> = Promise.resolve()

  constructor(call: Call, backup: Backup) {
    this.#call = call
    this.#backup = backup
  }

  readonly snapshot = (): Snapshot => this.#shown

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  readonly refresh = (): Promise<unknown> => this.#enqueue(() => this.#read())

  /** Resolves once the host has answered every change made so far. */
  settled(): Promise<unknown> {
    return this.#queue
  }

  /** Reads the state, and gives the browser's copy to a host that has no settings file. */
  open(): Promise<unknown> {
    return this.#enqueue(async () => {
      const { value: state } = await this.#read()
      if (state && !state.file.exists) await this.#restore(restorable(this.#backup.read(), state.defaults), [])
    })
  }

  /** Shows the edit at once and saves it. If that fails it is taken back, and the result says why. */
  change(edit: Edit, ...flags: SetFlag[]): Promise<Fault | undefined> {
    this.#pending.push(edit)
    this.#publish()
    return this.#enqueue(async () => {
      // Read first: a list is saved whole, and another tab may have changed it since the last poll.
      const fresh = await this.#read()
      const result = fresh.value ? await this.#save(edit(fresh.value.config), flags) : fresh
      this.#pending.shift()
      return result.fault
    })
  }

  async #restore(copy: Partial<Settings>, skipped: string[]): Promise<void> {
    const entries = Object.entries(copy)
    if (entries.length === 0) return
    const { fault } = await this.#save(copy, ['restore'])
    if (!fault) {
      this.#confirmed = { ...this.#confirmed, restored: { skipped } }
      return
    }
    // Version 1 stored any value at all. One bad value should not cost the user the rest.
    const refused = Object.keys(copy).filter(key => fault.issues?.some(issue => issue.key === key))
    const rest = Object.fromEntries(entries.filter(([key]) => !refused.includes(key)))
    if (refused.length > 0) await this.#restore(rest, [...skipped, ...refused])
  }

  async #read(): Promise<Result<State>> {
    const result = this.#accept(await this.#call('state'))
    this.#confirmed = { ...this.#confirmed, fault: result.fault }
    return result
  }

  async #save(change: Partial<Settings>, flags: SetFlag[]): Promise<Result<State>> {
    return this.#accept(await this.#call('set', change, Object.fromEntries(flags.map(flag => [flag, '']))))
  }

  #accept(result: Result<State>): Result<State> {
    const { value: state } = result
    if (!state) return result
    if (!state.config || !state.file) return { fault: { kind: 'absent' } }
    this.#confirmed = { ...this.#confirmed, state }
    if (state.file.exists && !state.problem) this.#backup.write(state.saved)
    return result
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(task).finally(() => this.#publish())
    this.#queue = done.catch(() => {})
    return done
  }

  #publish(): void {
    const { state } = this.#confirmed
    const config = state && this.#pending.reduce((config, edit) => ({ ...config, ...edit(config) }), state.config)
    this.#shown = state && config ? { ...this.#confirmed, state: { ...state, config } } : this.#confirmed
    for (const listener of this.#listeners) listener()
  }
}
