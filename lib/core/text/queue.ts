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
