// What `--staged`, `--diff` and `--history` share: the repository round the current folder, and its changes as versions.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/git.ts'
import { Explained } from '../../core/messages/message.ts'
import { quote } from '../../core/text/escape.ts'
import { isInside, withSlashes } from '../../storage/paths.ts'
import { MESSAGE, type Version } from '../scan/content.ts'
import type { Scope, Scopes } from '../scan/scope.ts'
import { Blobs } from './blobs.ts'
import { askGit, tryGit } from './git.ts'
import { blobsOf, type Change, type Commit } from './raw.ts'

const BATCH = 64

export class Repository {
  readonly top = path.resolve(askGit('.', ['rev-parse', '--show-cdup']))
  private readonly scope: Scope
  private isPresent: ((file: string) => boolean) | undefined

  constructor(scopes: Scopes) {
    this.scope = scopes.at(process.cwd(), this.top)
  }

  /** The commit that `name` stands for, if any. */
  commitOf(name: string): string | undefined {
    return tryGit(this.top, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])
  }

  isShallow(): boolean {
    return askGit(this.top, ['rev-parse', '--is-shallow-repository']) === 'true'
  }

  /** Whether a path is on the disk, in the index, or in any commit. */
  knows(given: string): boolean {
    if (!isInside(this.top, given)) return false
    const lists = (...args: string[]): boolean => !!tryGit(this.top, [...args, '--', this.fromTop(given)])
    return fs.existsSync(given) || lists('ls-files') || lists('rev-list', '--max-count=1', '--all')
  }

  /** Git would answer a mistyped path with no changes, which looks clean. */
  pathspec(paths: string[]): string[] {
    const unknown = paths.find(given => !this.knows(given))
    if (unknown !== undefined) throw new Explained(say('git.no-path', { path: quote(unknown) }))
    return ['--', ...paths.map(given => this.fromTop(given))]
  }

  /** Each commit's message and each changed file, with the texts that it replaces. */
  async *versions(entries: AsyncIterable<Commit | Change>, env?: NodeJS.ProcessEnv): AsyncGenerator<Version> {
    const { scope } = this
    const blobs = new Blobs(this.top, env)
    try {
      for await (const batch of this.batches(entries)) {
        blobs.expect(batch.flatMap(entry => ('path' in entry ? blobsOf(entry).map(blob => blob.id) : [])))
        for (const entry of batch) {
          if ('path' in entry) yield await this.version(entry, blobs)
          else yield { ...MESSAGE, scope, commit: entry, content: { text: entry.message } }
        }
      }
    } finally {
      blobs.close()
    }
  }

  /** The entries that are to be scanned, some at a time. */
  private async *batches(entries: AsyncIterable<Commit | Change>): AsyncGenerator<(Commit | Change)[]> {
    const batch: (Commit | Change)[] = []
    for await (const entry of entries) {
      const kept = 'path' in entry ? this.toJudge(entry) : entry
      if (kept && batch.push(kept) >= BATCH) yield batch.splice(0)
    }
    yield batch
  }

  private toJudge(change: Change): Change | undefined {
    if (this.scope.excludes(change.path)) return undefined
    // What lay in an ignored folder was never judged, so it is new where it arrives.
    const earlier = change.earlier.filter(blob => blob.path === change.path || !this.scope.excludes(blob.path))
    return earlier.some(blob => blob.id === change.id) ? undefined : { ...change, earlier }
  }

  private async version(change: Change, blobs: Blobs): Promise<Version> {
    const [own, ...replaced] = blobsOf(change)
    const content = own ? await blobs.read(own.id) : ({ skipped: 'submodule' } as const)
    const earlier = replaced.length > 0 ? [] : ['']
    for (const blob of replaced) earlier.push((await blobs.text(blob.id)) ?? '')
    const file = withSlashes(path.relative('.', path.join(this.top, change.path)))
    const isGone = change.commit && ((): boolean => !(this.isPresent ??= this.presence())(change.path))
    return { file, path: change.path, scope: this.scope, commit: change.commit, content, earlier, isGone }
  }

  /** Tells whether a file still exists: on the disk, or in `HEAD` if the repository is bare. */
  private presence(): (file: string) => boolean {
    if (askGit(this.top, ['rev-parse', '--is-inside-work-tree']) === 'true')
      return file => fs.existsSync(path.join(this.top, file))
    const files = new Set(tryGit(this.top, ['ls-tree', '-r', '-z', '--name-only', 'HEAD'])?.split('\0'))
    return file => files.has(file)
  }

  private fromTop(given: string): string {
    return withSlashes(path.relative(this.top, given)) || '.'
  }
}
