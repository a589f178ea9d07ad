/** A map that keeps the `size` keys that were used last, and forgets the rest. */
export class Recent<Key, Value> {
  /** The value that was forgotten last, if any was. */
  forgotten: Value | undefined
  private readonly size: number
  private readonly entries = new Map<Key, Value>()

  constructor(size: number) {
    this.size = size
  }

  /** The key's value, which `make` gives if there is none. */
  get(key: Key, make: () => Value): Value {
    const value = this.entries.has(key) ? (this.entries.get(key) as Value) : make()
    this.set(key, value)
    return value
  }

  /** The key's value. This does not count as a use. */
  peek(key: Key): Value | undefined {
    return this.entries.get(key)
  }

  set(key: Key, value: Value): void {
    this.entries.delete(key)
    // A string is copied, because a slice keeps alive the whole text that it was cut from.
    this.entries.set(typeof key === 'string' ? (JSON.parse(JSON.stringify(key)) as Key) : key, value)
    if (this.entries.size <= this.size) return
    const [oldestKey, oldestValue] = this.entries.entries().next().value as [Key, Value]
    this.entries.delete(oldestKey)
    this.forgotten = oldestValue
  }

  values(): Value[] {
    return [...this.entries.values()]
  }
}
