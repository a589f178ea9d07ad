// Reads blobs, and fetches those that a partial clone lacks.
import { say } from '../../core/messages/command/git.ts'
import { explain } from '../../core/messages/message.ts'
import { type Content, contentOf, MAX_BYTES } from '../scan/content.ts'
import { warn } from '../terminal.ts'
import { askGit, Git, tryGit } from './git.ts'
import { blobsOf, type Change } from './raw.ts'

const asInput = (ids: Iterable<string>): string => `${[...ids].join('\n')}\n`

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
    if (ids.length > 0) this.catFile?.process.stdin.write(asInput(ids))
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

/** How many blobs one fetch asks for. */
const BATCH = 20_000

/** The remote that the missing blobs come from, if this is a partial clone. */
function promisorOf(top: string): string | undefined {
  const keys = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`
  const settings = tryGit(top, ['config', '--get-regexp', keys]) ?? ''
  const [, remote, extension] = /^remote\.(.+)\.promisor true$|^extensions\.partialclone (.+)$/m.exec(settings) ?? []
  return remote ?? extension
}

async function* missingBlobs(top: string, changes: AsyncIterable<Change>): AsyncGenerator<Set<string>> {
  const lessPresent = (ids: Set<string>): Set<string> => {
    const question = ['rev-list', '--objects', '--missing=allow-any', '--ignore-missing', '--stdin']
    for (const line of tryGit(top, question, asInput(ids))?.split('\n') ?? []) ids.delete(line.trim())
    return ids
  }
  let wanted = new Set<string>()
  for await (const change of changes) {
    for (const blob of blobsOf(change)) wanted.add(blob.id)
    if (wanted.size < BATCH) continue
    yield lessPresent(wanted)
    wanted = new Set()
  }
  yield lessPresent(wanted)
}

/**
 * Fetches in bulk what `changes` need, as Git would open a connection for each missing blob. Returns the environment
 * for Git, which after a failure stops it trying again. Outside a partial clone, `changes` are not read.
 */
export async function fetchMissing(top: string, changes: AsyncIterable<Change>): Promise<NodeJS.ProcessEnv> {
  const remote = promisorOf(top)
  if (remote === undefined) return process.env
  const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head']
  const options = ['--recurse-submodules=no', '--filter=blob:none', '--stdin', '--end-of-options', remote]
  try {
    for await (const ids of missingBlobs(top, changes)) {
      if (ids.size === 0) continue
      warn(say('git.partial', { remote, count: ids.size }))
      askGit(top, [...fetch, ...options], asInput(ids))
    }
    return process.env
  } catch (error) {
    warn(say('git.unfetched', { cause: explain(error) }))
    // Older versions of Git know only the second.
    return { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }
  }
}
