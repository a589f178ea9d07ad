// Collections that stay small or quick however long a session runs.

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

/** First in, first out. `Array.shift` is linear on a long array, and a held call can be millions of chunks. */
export class Queue<T> {
  private readonly items: (T | undefined)[] = []
  private head = 0
  private tail = 0

  get first(): T | undefined {
    return this.head < this.tail ? this.items[this.head] : undefined
  }

  push(item: T): void {
    this.items[this.tail++] = item
  }

  replaceFirst(item: T): void {
    this.items[this.head] = item
  }

  /** The least `measure` of an item, or `ceiling` if none is below it. */
  least(measure: (item: T) => number, ceiling: number): number {
    let least = ceiling
    for (let at = this.head; at < this.tail; at++) least = Math.min(least, measure(this.items[at] as T))
    return least
  }

  shift(): T | undefined {
    if (this.head === this.tail) return undefined
    const item = this.items[this.head]
    this.items[this.head++] = undefined
    if (this.head === this.tail) {
      this.head = this.tail = 0
    } else if (this.head >= 1024 && this.head * 2 >= this.tail) {
      this.items.splice(0, this.head)
      this.tail -= this.head
      this.head = 0
    }
    return item
  }
}
