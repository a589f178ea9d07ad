// `--history`: each commit's message, and what it changed.
import { say } from '../../core/messages/command/git.ts'
import { Explained } from '../../core/messages/message.ts'
import { quote } from '../../core/text/escape.ts'
import type { Version, Versions } from '../scan/content.ts'
import type { Scopes } from '../scan/scope.ts'
import { warn } from '../terminal.ts'
import { Git, tryGit } from './git.ts'
import { EXACT_RENAMES, fetchMissing } from './partial-clone.ts'
import { type Change, changesIn, type Commit, COMMIT_HEADER, parseRaw, RAW } from './raw.ts'
import { Repository } from './repository.ts'

interface Range {
  top: string
  revisions: string[]
  pathspec: string[]
  env?: NodeJS.ProcessEnv
}

/** Git could not compare the files of some commit. */
class DiffFailed extends Explained {}

async function* walk({ top, revisions, pathspec, env }: Range, renames: string): AsyncGenerator<Commit | Change> {
  // Where paths are given, only the commits that touch them have their messages read.
  const headers = pathspec.length > 1 ? COMMIT_HEADER : ['--always', ...COMMIT_HEADER]
  const options = ['--stdin', '-r', '-c', '--combined-all-paths', '--root', renames, ...headers, ...RAW]
  const commits = new Git(top, ['rev-list', '--reverse', '--topo-order', ...revisions, '--'])
  const diffs = new Git(top, ['diff-tree', ...options, ...pathspec], env)
  try {
    commits.process.stdout.pipe(diffs.process.stdin)
    yield* parseRaw(diffs.output)
    const failure = await diffs.failure
    if (failure) throw new DiffFailed(failure.text)
    await commits.succeeded()
  } finally {
    commits.stop()
    diffs.stop()
  }
}

/** Git gives up if it needs a missing blob to tell a rename. From there on, only unchanged files count as renamed. */
async function* entriesOf(range: Range): AsyncGenerator<Commit | Change> {
  let done = 0
  try {
    for await (const entry of walk(range, '--find-renames')) {
      if (!('path' in entry)) done++
      yield entry
    }
  } catch (error) {
    if (!(error instanceof DiffFailed)) throw error
    let seen = 0
    for await (const entry of walk(range, EXACT_RENAMES)) {
      if (!('path' in entry)) seen++
      if (seen > done) yield entry
    }
  }
}

/** `words` are a range and paths. As in Git, a path may stand first, and must after `--` if it also names a commit. */
function split(repository: Repository, words: string[], afterDashes: number): [string | undefined, string[]] {
  const [first, ...rest] = words
  if (first === undefined) return [undefined, []]
  const isRange = (): boolean =>
    tryGit(repository.top, ['rev-list', '--max-count=0', '--end-of-options', first, '--']) !== undefined
  if (afterDashes < words.length && isRange()) return [first, rest]
  if (repository.knows(first)) return [undefined, words]
  if (isRange()) return [first, rest]
  throw new Explained(say('git.no-range', { word: quote(first) }))
}

/** The messages and the changed files of each commit, oldest first. Of a merge, the files that differ from all parents. */
export function history(words: string[], afterDashes: number, scopes: Scopes): Versions {
  const repository = new Repository(scopes)
  const { top } = repository
  const [given, paths] = split(repository, words, afterDashes)
  // A new repository has no HEAD yet, and that is no error.
  const revisions = given === undefined ? ['--ignore-missing', 'HEAD'] : ['--end-of-options', given]
  const range: Range = { top, revisions, pathspec: repository.pathspec(paths) }
  if (repository.isShallow()) warn(say('git.shallow'))
  async function* versions(): AsyncGenerator<Version> {
    const env = await fetchMissing(top, () => changesIn(walk(range, EXACT_RENAMES)))
    yield* repository.versions(entriesOf({ ...range, env }), env)
  }
  const count = (): number =>
    Number(tryGit(top, ['rev-list', '--count', '--full-history', ...revisions, ...range.pathspec]) ?? 0)
  return { versions: versions(), count }
}
