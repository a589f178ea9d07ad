import type { ListEdit } from '../../lib/core/settings/check.ts'
import { isSame, type Settings } from '../../lib/core/settings/settings.ts'
import type { SetFlag, SetRequest, State } from '../../lib/hosts/dsh/routes/types.ts'
import type { Call, Fault, Result } from './api.ts'
import { Cell } from './cell.ts'
import type { Feed } from './feed.ts'

/** A change. A function is given the current settings, and is called again after a conflict. */
export type Edit = SetRequest | ((config: Settings) => SetRequest)

export interface Saving {
  /** How many saves the host has yet to answer. */
  waiting: number
  /** Set if the last one failed. `by` is the control that made it, and `under` the `circumstances` then. */
  failure?: { fault: Fault; by?: string; under: string }
  /** The changes that take back those made in this tab, the latest last. */
  undos: readonly Undo[]
  /** The settings that the last undo left alone, because something else had changed them since. */
  outdated?: readonly string[]
}

interface Undo {
  change: SetRequest
  /** The settings as the change that this takes back left them. */
  left: Settings
}

const CHANGED_MEANWHILE = 412
const MAX_TRIES = 4

/** What a refusal may depend on. Once this has changed, the refusal is no longer news. */
export const circumstances = (state: State | undefined): string => `${state?.revision} ${state?.problem?.message}`

/** Saves changes one at a time. Nothing is shown as changed until the host says that it is. */
export class Saver extends Cell<Saving> {
  readonly #call: Call
  readonly #state: Feed<State>
  #queue: Promise<unknown> = Promise.resolve()

  constructor(call: Call, state: Feed<State>) {
    super({ waiting: 0, undos: [] })
    this.#call = call
    this.#state = state
  }

  /** Resolves to why the edit was not saved, if it was not. */
  save(edit: Edit, { by, flag }: { by?: string; flag?: SetFlag } = {}): Promise<Fault | undefined> {
    return this.#enqueue(by, async () => {
      const { fault, undo } = await this.#send(edit, flag)
      if (undo) this.#update({ undos: [...this.get().undos, undo] })
      return fault
    })
  }

  undo(by?: string): Promise<Fault | undefined> {
    return this.#enqueue(by, async () => {
      const { undos } = this.get()
      const last = undos.at(-1)
      if (!last) return undefined
      let outdated: string[] = []
      const { fault } = await this.#send(config => {
        outdated = outdatedKeys(last, config)
        return Object.fromEntries(Object.entries(last.change).filter(([key]) => !outdated.includes(key)))
      })
      if (!fault) this.#update({ undos: undos.slice(0, -1), outdated })
      return fault
    })
  }

  /** Forgets the failure of control `by`, which has been typed in or has gone. */
  dismiss(by: string): void {
    if (this.get().failure?.by === by) this.#update({ failure: undefined })
  }

  /** Resolves once the host has answered every save so far. */
  settled(): Promise<unknown> {
    return this.#queue
  }

  async #send(edit: Edit, flag?: SetFlag): Promise<{ fault?: Fault; undo?: Undo }> {
    let seen: Result<State> = this.#state.get()
    for (let tries = 1; ; tries++) {
      if (!seen.value) seen = await this.#state.refresh()
      const before = seen.value
      if (!before) return { fault: seen.fault }
      const body = typeof edit === 'function' ? edit(before.config) : edit
      const query = { ...(flag && { [flag]: '' }), ...(body !== edit && { revision: before.revision }) }
      const post = () => this.#call('set', { body, query })
      let { value, fault } = await post()
      // The request or its answer was lost. If the host is there, its settings tell which.
      const now = fault?.kind === 'unreachable' ? (await this.#state.refresh()).value : undefined
      if (now && body !== edit && isInForce(body, now.config)) ({ value, fault } = { value: now, fault: undefined })
      // Sending twice is safe: a plain change gives the same result, and any other names its revision.
      else if (now) ({ value, fault } = await post())
      // A refusal is about the change. Any other fault is about the host, and so is news for the whole page.
      if (fault?.kind !== 'refused') this.#state.accept({ value, fault })
      if (value) return { undo: undoOf(flag === 'reset' ? before.saved : body, before, value) }
      if (fault?.status !== CHANGED_MEANWHILE || tries === MAX_TRIES) return { fault }
      seen = {}
    }
  }

  #enqueue(by: string | undefined, task: () => Promise<Fault | undefined>): Promise<Fault | undefined> {
    this.#update({ waiting: this.get().waiting + 1, failure: undefined, outdated: undefined })
    const done = this.#queue.then(task).then(fault => {
      const failure = fault && { fault, by, under: circumstances(this.#state.get().value) }
      this.#update({ waiting: this.get().waiting - 1, ...(failure && { failure }) })
      return fault
    })
    this.#queue = done
    return done
  }

  #update(part: Partial<Saving>): void {
    this.set({ ...this.get(), ...part })
  }
}

type Layers = Pick<State, 'config' | 'saved'>

/** The change that takes back `change`, if it did anything. Of a list it touches only the items that `change` did. */
function undoOf(change: SetRequest, before: Layers, after: Layers): Undo | undefined {
  const keys = (Object.keys(change) as (keyof Settings)[]).filter(key => !isSame(before.config[key], after.config[key]))
  const entries = keys.map(key => {
    const [was, is] = [before.config[key], after.config[key]]
    if (!Array.isArray(was) || !Array.isArray(is) || !change[key] || Array.isArray(change[key])) {
      return [key, before.saved[key] ?? null]
    }
    const { add = [], remove = [] } = change[key] as ListEdit
    // The host turns a language into scripts, which `add` then does not name.
    const isRespelled = add.some(item => !is.includes(item))
    const added = is.filter(item => !was.includes(item) && (isRespelled || add.includes(item)))
    return [key, { add: remove.filter(item => was.includes(item)), remove: added }]
  })
  return entries.length > 0 ? { change: Object.fromEntries(entries), left: after.config } : undefined
}

const isInForce = (change: SetRequest, config: Settings): boolean =>
  Object.entries(change).every(([key, value]) => isSame(value, config[key as keyof Settings]))

/** The settings whose undo would overwrite a later change. Adding and removing items of a list overwrites nothing. */
function outdatedKeys({ change, left }: Undo, config: Settings): string[] {
  const isListEdit = (key: keyof Settings) => Object.hasOwn(Object(change[key]), 'remove')
  return (Object.keys(change) as (keyof Settings)[]).filter(key => !isListEdit(key) && !isSame(left[key], config[key]))
}
