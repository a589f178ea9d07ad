// Git is asked which blobs changed, not for a patch: the rules need the whole file round an added line, and Git
// would not diff UTF-16 at all.
import type { ByteReader } from './git.ts'

export const RAW = ['--raw', '-z', '--no-abbrev', '--no-color', '--ignore-submodules=none']
export const COMMIT_HEADER = ['--format=%H%x00%an <%ae>%x00%B', '--encoding=UTF-8']

export interface Commit {
  id: string
  /** `Name <address>` */
  author: string
  coAuthors: string[]
  message: string
}

/** A file in one tree. Its path is from the top of the repository. */
export interface Blob {
  path: string
  id: string
}

export interface Change extends Blob {
  commit?: Commit
  isSubmodule: boolean
  /** One for each parent that had the file. */
  earlier: Blob[]
}

/** The new blob first. */
export const blobsOf = (change: Change): Blob[] => (change.isSubmodule ? [] : [change, ...change.earlier])

const SUBMODULE = '160000'

/** Any other mode is a link, a submodule, or no file at all. */
const isFile = (mode = ''): boolean => mode.startsWith('100')

async function commitFrom(id: string, next: () => Promise<string>): Promise<Commit> {
  const author = await next()
  const message = await next()
  const coAuthors = Array.from(message.matchAll(/^co-authored-by:(.+)/gim), ([, name = '']) => name.trim())
  return { id, author, coAuthors, message }
}

/**
 * Git's raw format: a commit's header, then for each file a line and its paths. The line has a colon for each
 * parent, then the modes, the blobs (each time the new one last) and a status. A rename has its old path first, and so
 * has each parent of a merge, under `--combined-all-paths`. Deletions are passed over.
 */
export async function* parseRaw(output: ByteReader): AsyncGenerator<Commit | Change> {
  const next = async (): Promise<string> => (await output.until('\0')) ?? ''
  let commit: Commit | undefined
  for (let field; (field = (await output.until('\0'))?.trimStart()) !== undefined;) {
    const parents = field.lastIndexOf(':') + 1
    if (parents === 0) {
      if (field) yield (commit = await commitFrom(field, next))
      continue
    }
    const words = field.slice(parents).split(' ')
    const oldPaths: string[] = []
    if (parents > 1 || /^[RC]/.test(words.at(-1)!)) while (oldPaths.length < parents) oldPaths.push(await next())
    const path = await next()
    const blobs = words.slice(parents + 1, -1).map((id, side) => ({ id, path: oldPaths[side] ?? path }))
    const earlier = blobs.slice(0, parents).filter((_, side) => isFile(words[side]))
    const isSubmodule = words[parents] === SUBMODULE
    if (isSubmodule || isFile(words[parents])) yield { ...blobs[parents]!, commit, isSubmodule, earlier }
  }
}

export async function* changesIn(entries: AsyncIterable<Commit | Change>): AsyncGenerator<Change> {
  for await (const entry of entries) if ('path' in entry) yield entry
}
