/** A value that components can follow with `useSyncExternalStore`. */
export class Cell<Value> {
  protected readonly listeners = new Set<() => void>()
  #value: Value

  constructor(value: Value) {
    this.#value = value
  }

  readonly get = (): Value => this.#value

  set(value: Value): void {
    this.#value = value
    for (const listener of this.listeners) listener()
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.listeners.add(listener).size === 1) this.followed?.(true)
    return () => {
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.followed?.(false)
    }
  }

  /** Told when the first follower comes and when the last one goes. */
  protected followed?(isFollowed: boolean): void
}
