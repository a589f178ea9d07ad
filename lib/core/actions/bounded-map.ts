/** A map that forgets the entries which were set longest ago, once it is full. */
export class BoundedMap<Value> extends Map<string, Value> {
  /** The latest value that was forgotten. */
  forgotten: Value | undefined
  private readonly limit: number

  constructor(limit: number) {
    super()
    this.limit = limit
  }

  override set(key: string, value: Value): this {
    this.delete(key)
    // A copy, as a slice would keep alive the whole result that it was cut from.
    super.set(JSON.parse(JSON.stringify(key)) as string, value)
    if (this.size <= this.limit) return this
    // An eighth at a time, as finding the oldest entry means stepping over all that were deleted before it.
    for (const [oldest, forgotten] of this) {
      if (this.size <= this.limit - (this.limit >> 3)) break
      this.delete(oldest)
      this.forgotten = forgotten
    }
    return this
  }
}
