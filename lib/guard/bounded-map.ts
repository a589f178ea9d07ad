/** A map that forgets the entry which was set longest ago, once it is full. */
export class BoundedMap<Value> extends Map<string, Value> {
  /** The latest value that was forgotten. */
  forgotten: Value | undefined
  private readonly limit: number
  /** Kept, as a new iterator would have to step over every deleted entry again. */
  private oldest: Iterator<[string, Value], undefined> | undefined

  constructor(limit: number) {
    super()
    this.limit = limit
  }

  override set(key: string, value: Value): this {
    this.delete(key)
    // A copy, as a slice would keep alive the whole result that it was cut from.
    super.set(JSON.parse(JSON.stringify(key)) as string, value)
    if (this.size <= this.limit) return this
    const [first = key, forgotten] = (this.oldest ??= this.entries()).next().value ?? []
    this.delete(first)
    this.forgotten = forgotten
    return this
  }
}
