// A partial clone lacks old blobs. Left alone, Git would fetch each by itself, with a connection for each.
import { say } from '../../core/messages/command/git.ts'
import { explain } from '../../core/messages/message.ts'
import { warn } from '../terminal.ts'
import { askGit, tryGit } from './git.ts'
import { blobsOf, type Change } from './raw.ts'

/** How many blobs one fetch asks for. */
const BATCH = 20_000

/** Finds no rename that would need a blob's content. */
export const EXACT_RENAMES = '--find-renames=100%'

/** The remote that the missing blobs come from, if this is a partial clone. */
function promisorOf(top: string): string | undefined {
  const keys = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`
  const settings = tryGit(top, ['config', '--get-regexp', keys]) ?? ''
  const [, remote, extension] = /^remote\.(.+)\.promisor true$|^extensions\.partialclone (.+)$/m.exec(settings) ?? []
  return remote ?? extension
}

const asInput = (ids: Iterable<string>): { input: string } => ({ input: `${[...ids].join('\n')}\n` })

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

/** Fetches in bulk what `changes` need. Returns the environment for Git, which after a failure stops it trying again. */
export async function fetchMissing(top: string, changes: () => AsyncIterable<Change>): Promise<NodeJS.ProcessEnv> {
  const remote = promisorOf(top)
  if (remote === undefined) return process.env
  const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head']
  const options = ['--recurse-submodules=no', '--filter=blob:none', '--stdin', '--end-of-options', remote]
  try {
    for await (const ids of missingBlobs(top, changes())) {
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
