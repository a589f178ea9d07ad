import { type Content, contentOf, MAX_BYTES } from '../scan/content.ts'
import { Git } from './git.ts'

/** Reads blobs through one `git cat-file`. */
export class Blobs {
  private readonly top: string
  private readonly env: NodeJS.ProcessEnv
  private catFile: Git | undefined

  constructor(top: string, env = process.env) {
    this.top = top
    this.env = env
  }

  async read(id: string): Promise<Content> {
    const { output, process } = (this.catFile ??= new Git(this.top, ['cat-file', '--batch'], this.env))
    process.stdin.write(`${id}\n`)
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
}
