/** Remembers the values of the `size` keys that were used last. */
export class Recent<Key, Value> {
  private readonly size: number
  private readonly entries = new Map<Key, Value>()

  constructor(size: number) {
    this.size = size
  }

  /** The key's value, which `make` gives if there is none. */
  get(key: Key, make: () => Value): Value {
    const value = this.entries.has(key) ? (this.entries.get(key) as Value) : make()
    this.entries.delete(key)
    this.entries.set(key, value)
    if (this.entries.size > this.size) this.entries.delete(this.entries.keys().next().value as Key)
    return value
  }

  values(): Value[] {
    return [...this.entries.values()]
  }
}
