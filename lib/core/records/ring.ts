/** A group is never pressed below this many items for the sake of others. */
const MIN_SHARE = 25

interface Slot<Item> {
  readonly item: Item
  readonly group: string | undefined
}

/**
 * The latest items, in memory. When it is full the oldest goes, except that a group with more than half of the room
 * gives up its own oldest. So one busy session does not push out the records of the others.
 */
export class Ring<Item> {
  /** Oldest first, as is each group. */
  private readonly slots = new Set<Slot<Item>>()
  private readonly groups = new Map<string | undefined, Set<Slot<Item>>>()
  private size: number

  constructor(size: number) {
    this.size = size
  }

  add(item: Item, group?: string): void {
    const slot = { item, group }
    const own = this.groups.get(group) ?? new Set()
    this.groups.set(group, own.add(slot))
    this.slots.add(slot)
    this.trim(own.size > Math.max(MIN_SHARE, this.size / 2) ? own : this.slots)
  }

  newestFirst(): Item[] {
    return Array.from(this.slots, ({ item }) => item).reverse()
  }

  resize(size: number): void {
    this.size = size
    this.trim(this.slots)
  }

  clear(): void {
    this.slots.clear()
    this.groups.clear()
  }

  /** Drops the oldest of `candidates` until all fit. */
  private trim(candidates: Set<Slot<Item>>): void {
    for (const slot of candidates) {
      if (this.slots.size <= this.size) return
      const own = this.groups.get(slot.group)
      this.slots.delete(slot)
      if (own?.delete(slot) && own.size === 0) this.groups.delete(slot.group)
    }
  }
}
