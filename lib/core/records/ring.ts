/** A group is never pressed below this many items for the sake of others. */
const MIN_SHARE = 25

/**
 * The latest of some distinct items, in memory. When it is full the oldest goes, except that a group with more than half of the room
 * gives up its own oldest. So one busy session does not push out the records of the others.
 */
export class Ring<Item> {
  /** Each item with its group. Oldest first, as is each group. */
  private readonly items = new Map<Item, string | undefined>()
  private readonly groups = new Map<string | undefined, Set<Item>>()
  private size: number

  constructor(size: number) {
    this.size = size
  }

  add(item: Item, group?: string): void {
    const own = this.groups.get(group) ?? new Set()
    this.groups.set(group, own.add(item))
    this.items.set(item, group)
    this.trim(own.size > Math.max(MIN_SHARE, this.size / 2) ? own : this.items.keys())
  }

  newestFirst(): Item[] {
    return [...this.items.keys()].reverse()
  }

  resize(size: number): void {
    this.size = size
    this.trim(this.items.keys())
  }

  clear(): void {
    this.items.clear()
    this.groups.clear()
  }

  /** Drops the oldest of `candidates` until all fit. */
  private trim(candidates: Iterable<Item>): void {
    for (const item of candidates) {
      if (this.items.size <= this.size) return
      const group = this.items.get(item)
      const own = this.groups.get(group)
      this.items.delete(item)
      if (own?.delete(item) && own.size === 0) this.groups.delete(group)
    }
  }
}
