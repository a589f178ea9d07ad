import { type Content, contentOf, MAX_BYTES } from '../scan/content.ts'
import { Git } from './git.ts'

/** Reads blobs through one `git cat-file`. */
export class Blobs {
  private readonly top: string
  private readonly env: NodeJS.ProcessEnv
  private catFile: Git | undefined
  private readonly expected: string[] = []

  constructor(top: string, env = process.env) {
    this.top = top
    this.env = env
  }

  /** Asks for blobs ahead, which spares a round trip for each. They must then be read in this order. */
  expect(ids: string[]): void {
    this.expected.push(...ids)
    if (ids.length > 0) this.catFile?.process.stdin.write(`${ids.join('\n')}\n`)
  }

  async read(id: string): Promise<Content> {
    if (this.expected.length === 0) this.expect([id])
    const { output } = this.running()
    this.expected.shift()
    const header = await output.until('\n')
    if (header?.endsWith(' missing')) return { skipped: 'missing' }
    const size = Number(header?.split(' ')[2])
    const bytes = header === undefined ? undefined : await output.take(size + 1, size <= MAX_BYTES)
    if (bytes) return size > MAX_BYTES ? { skipped: 'large' } : contentOf(bytes.subarray(0, size))
    // Git ends at a blob that is damaged, or that it cannot fetch. The next blob gets a new one.
    this.close()
    return { skipped: 'missing' }
  }

  /** The blob's text, or `undefined` if it has none that can be read. */
  async text(id: string): Promise<string | undefined> {
    const content = await this.read(id)
    return 'text' in content ? content.text : undefined
  }

  close(): void {
    this.catFile?.stop()
    this.catFile = undefined
  }

  private running(): Git {
    if (!this.catFile) {
      this.catFile = new Git(this.top, ['cat-file', '--batch'], this.env)
      this.expect(this.expected.splice(0))
    }
    return this.catFile
  }
}
