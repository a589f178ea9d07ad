// `--staged` and `--diff`: one net change.
import fs from 'node:fs'
import path from 'node:path'
import { unlessMissing } from '../../storage/errors.ts'
import { say } from '../../core/messages/command/git.ts'
import { Explained, sentences } from '../../core/messages/message.ts'
import { quote } from '../../core/text/escape.ts'
import type { Version } from '../scan/content.ts'
import type { Scopes } from '../scan/scope.ts'
import { askGit, Git, tryGit } from './git.ts'
import { EXACT_RENAMES, fetchMissing } from './partial-clone.ts'
import { type Change, changesIn, type Commit, COMMIT_HEADER, parseRaw, RAW } from './raw.ts'
import { Repository } from './repository.ts'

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
  const env = await fetchMissing(repository.top, () => diff(repository.top, [EXACT_RENAMES, ...args]))
  yield* repository.versions(diff(repository.top, args), env)
  const log = ['log', '-z', '--reverse', '--no-show-signature', '--no-notes', '--no-follow', ...COMMIT_HEADER]
  yield* repository.versions(entriesOf(repository.top, [...log, `${commit}..HEAD`, ...pathspec]), env)
}
