/** The latest records, in memory. Adding one costs the same however many are kept. */
export class Ring<Item> {
  private slots: Item[] = []
  /** The slot of the oldest record, once all are in use. */
  private oldest = 0
  private size: number

  constructor(size: number) {
    this.size = size
  }

  add(record: Item): void {
    if (this.slots.length < this.size) {
      this.slots.push(record)
    } else if (this.size > 0) {
      this.slots[this.oldest] = record
      this.oldest = (this.oldest + 1) % this.size
    }
  }

  newestFirst(): Item[] {
    return [...this.slots.slice(this.oldest), ...this.slots.slice(0, this.oldest)].reverse()
  }

  resize(size: number): void {
    if (size === this.size) return
    this.slots = this.newestFirst().slice(0, size).reverse()
    this.oldest = 0
    this.size = size
  }

  clear(): void {
    this.slots = []
    this.oldest = 0
  }
}
