/** Reads a stream by delimiter or by count, holding no more of it than is asked for. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer>
  private unread: Buffer = Buffer.alloc(0)

  constructor(stream: AsyncIterable<Buffer>) {
    this.chunks = stream[Symbol.asyncIterator]()
  }

  /** The text up to the next `delimiter`, which is dropped; `undefined` at the end of the stream. */
  async until(delimiter: string): Promise<string | undefined> {
    const parts: Buffer[] = []
    while (await this.hasMore()) {
      const end = this.unread.indexOf(delimiter)
      parts.push(this.advance(end < 0 ? this.unread.length : end + 1))
      if (end >= 0) return Buffer.concat(parts).toString().slice(0, -1)
    }
    return undefined
  }

  /** The next `count` bytes, or none of them unless `keep`; `undefined` if the stream ends first. */
  async take(count: number, keep: boolean): Promise<Buffer | undefined> {
    const parts: Buffer[] = []
    for (let left = count; left > 0;) {
      if (!(await this.hasMore())) return undefined
      const part = this.advance(left)
      left -= part.length
      if (keep) parts.push(part)
    }
    return Buffer.concat(parts)
  }

  private advance(count: number): Buffer {
    const part = this.unread.subarray(0, count)
    this.unread = this.unread.subarray(count)
    return part
  }

  private async hasMore(): Promise<boolean> {
    while (this.unread.length === 0) {
      const next = await this.chunks.next()
      if (next.done) return false
      this.unread = next.value
    }
    return true
  }
}
