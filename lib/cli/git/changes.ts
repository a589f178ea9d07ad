// What `--staged`, `--diff` and `--history` read.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/git.ts'
import { Explained, sentences } from '../../core/messages/message.ts'
import { quote } from '../../core/text/escape.ts'
import { unlessMissing } from '../../storage/errors.ts'
import type { Version, Versions } from '../scan/content.ts'
import type { Scopes } from '../scan/scope.ts'
import { warn } from '../terminal.ts'
import { fetchMissing } from './blobs.ts'
import { askGit, Git, tryGit } from './git.ts'
import { type Change, changesIn, type Commit, COMMIT_HEADER, parseRaw, RAW } from './raw.ts'
import { Repository } from './repository.ts'

/** Finds no rename that would need a blob's content, which a partial clone may lack. */
const EXACT_RENAMES = '--find-renames=100%'

async function* entriesOf(top: string, args: string[]): AsyncGenerator<Commit | Change> {
  const git = new Git(top, args)
  try {
    yield* parseRaw(git.output)
    await git.succeeded()
  } finally {
    git.stop()
  }
}

const diff = (top: string, args: string[]): AsyncGenerator<Change> =>
  changesIn(entriesOf(top, ['diff', ...RAW, '--find-renames', ...args]))

/** The commits that are being merged. To a `pre-merge-commit` hook Git names them only in the environment. */
function mergeHeads(top: string): string[] {
  const file = path.resolve(top, askGit(top, ['rev-parse', '--git-path', 'MERGE_HEAD']))
  const saved = unlessMissing(() => fs.readFileSync(file, 'utf8'))
  const named = Object.keys(process.env).filter(name => name.startsWith('GITHEAD_'))
  return (saved ?? named.join(' ').toLowerCase()).match(/[\da-f]{40,64}/g) ?? []
}

/** During a merge, only files that differ from every parent, as with a merge in the history. */
async function* stagedChanges(top: string, pathspec: string[]): AsyncGenerator<Change> {
  const sides: Map<string, Change>[] = []
  for (const head of mergeHeads(top)) {
    const side = new Map<string, Change>()
    for await (const change of diff(top, ['--cached', head, ...pathspec])) side.set(change.path, change)
    sides.push(side)
  }
  for await (const change of diff(top, ['--cached', ...pathspec])) {
    const others = sides.flatMap(side => side.get(change.path) ?? [])
    if (others.length === sides.length) yield { ...change, earlier: [change, ...others].flatMap(one => one.earlier) }
  }
}

/** The files that the index changes. */
export function stagedFiles(paths: string[], scopes: Scopes): AsyncIterable<Version> {
  const repository = new Repository(scopes)
  return repository.versions(stagedChanges(repository.top, repository.pathspec(paths)))
}

/** The files that `HEAD` has changed since it parted from `base`, and the messages of the commits that did it. */
export async function* filesSince(base: string, paths: string[], scopes: Scopes): AsyncGenerator<Version> {
  const repository = new Repository(scopes)
  const commit = repository.commitOf(base)
  const fork = commit && tryGit(repository.top, ['merge-base', commit, 'HEAD'])
  if (!fork) {
    const cause = say(commit ? 'git.no-fork' : 'git.no-commit', { base: quote(base) })
    throw new Explained(sentences(cause, repository.isShallow() ? say('git.deepen') : undefined))
  }
  const pathspec = repository.pathspec(paths)
  const args = [fork, 'HEAD', ...pathspec]
  const env = await fetchMissing(repository.top, diff(repository.top, [EXACT_RENAMES, ...args]))
  yield* repository.versions(diff(repository.top, args), env)
  const log = ['log', '-z', '--reverse', '--no-show-signature', '--no-notes', '--no-follow', ...COMMIT_HEADER]
  yield* repository.versions(entriesOf(repository.top, [...log, `${commit}..HEAD`, ...pathspec]), env)
}

/** The commits of `revisions`, oldest first, each followed by its changes. */
async function* walk(
  top: string,
  revisions: string[],
  diffOptions: string[],
  env?: NodeJS.ProcessEnv,
): AsyncGenerator<Commit | Change> {
  const options = ['--stdin', '-r', '-c', '--combined-all-paths', '--root', ...COMMIT_HEADER, ...RAW]
  const commits = new Git(top, ['rev-list', '--reverse', '--topo-order', ...revisions, '--'])
  const diffs = new Git(top, ['diff-tree', ...options, ...diffOptions], env)
  try {
    commits.process.stdout.pipe(diffs.process.stdin)
    yield* parseRaw(diffs.output)
    await diffs.succeeded()
    await commits.succeeded()
  } finally {
    commits.stop()
    diffs.stop()
  }
}

/**
 * Git gives up if it needs a missing blob to tell a rename. From there on, only unchanged files count as renamed.
 * Any other failure comes again in that second walk, and is thrown.
 */
async function* withRenames(
  walkWith: (renames: string) => AsyncIterable<Commit | Change>,
): AsyncGenerator<Commit | Change> {
  let done = 0
  try {
    for await (const entry of walkWith('--find-renames')) {
      if (!('path' in entry)) done++
      yield entry
    }
  } catch {
    let seen = 0
    for await (const entry of walkWith(EXACT_RENAMES)) {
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
  const pathspec = repository.pathspec(paths)
  // Where paths are given, only the commits that touch them have their messages read.
  const selection = paths.length > 0 ? pathspec : ['--always', ...pathspec]
  if (repository.isShallow()) warn(say('git.shallow'))
  async function* versions(): AsyncGenerator<Version> {
    const env = await fetchMissing(top, changesIn(walk(top, revisions, [EXACT_RENAMES, ...selection])))
    const entries = withRenames(renames => walk(top, revisions, [renames, ...selection], env))
    yield* repository.versions(entries, env)
  }
  const count = (): number =>
    Number(tryGit(top, ['rev-list', '--count', '--full-history', ...revisions, ...pathspec]) ?? 0)
  return { versions: versions(), count }
}
