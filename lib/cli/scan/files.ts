// What `scan` reads from the disk and from standard input.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/scan.ts'
import { explain, Explained, type Value } from '../../core/messages/message.ts'
import { unlessMissing } from '../../storage/errors.ts'
import type { Exclusions } from '../../storage/ignore-lists.ts'
import { isInside, stepsBetween, withSlashes } from '../../storage/paths.ts'
import { ignoredByGit, submodulesOf } from '../git/ignored.ts'
import { totalOf } from '../terminal.ts'
import { type Content, contentOf, MAX_BYTES, MAX_MEGABYTES, MESSAGE, type Version } from './content.ts'
import type { Scope, Scopes } from './scope.ts'

export const STANDARD_INPUT = '-'

interface Folder {
  /** In bytes, because a name need not be UTF-8. */
  location: Buffer
  shown: string
  /** The way from the top of the project, with a slash at its end. */
  prefix: string
  own: Exclusions
  git: Exclusions
}

/** `undefined` if the file has gone since its folder was listed, as a temporary one does. */
export function readFile(location: Buffer | string): Version['content'] | undefined {
  try {
    return unlessMissing(() =>
      fs.statSync(location).size > MAX_BYTES ? { skipped: 'large' as const } : contentOf(fs.readFileSync(location)),
    )
  } catch (error) {
    return { error: explain(error) }
  }
}

/** A pipe has no size to ask for, and passing over one would call its content clean. */
async function readPipe(name: Value, pipe: AsyncIterable<Buffer>): Promise<Content> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of pipe) {
    size += chunk.length
    if (size > MAX_BYTES) throw new Explained(say('scan.pipe-too-large', { name, megabytes: MAX_MEGABYTES }))
    chunks.push(chunk)
  }
  return contentOf(Buffer.concat(chunks))
}

/** Links are not followed: what they point to is either scanned in its own place, or not part of the project. */
function* walk(folder: Folder, scope: Scope, read: typeof readFile): Generator<Version> {
  const { shown, own } = folder
  let entries: fs.Dirent<Buffer>[]
  try {
    entries = fs.readdirSync(folder.location, { withFileTypes: true, encoding: 'buffer' })
  } catch (error) {
    return yield { file: shown, scope, content: { error: explain(error) } }
  }
  if (entries.length === 0 && submodulesOf(scope.top).includes(folder.prefix.slice(0, -1))) {
    return yield { file: shown, scope, content: { skipped: 'submodule' } }
  }
  const isRepository = folder.prefix !== '' && entries.some(entry => entry.name.toString() === '.git')
  const git = isRepository ? ignoredByGit(folder.location.toString(), []) : folder.git
  for (const entry of entries.sort((a, b) => a.name.compare(b.name))) {
    const name = entry.name.toString()
    const step = entry.isDirectory() ? `${name}/` : name
    const prefix = folder.prefix + step
    if (name === '.git' || git.excludes(step) || scope.matches(prefix) || own.excludes(step)) continue
    const location = Buffer.concat([folder.location, Buffer.from(path.sep), entry.name])
    const file = path.posix.join(shown, name)
    const content = entry.isFile() ? read(location) : undefined
    if (content) yield { file, path: prefix, scope, location: location.toString(), content }
    else if (entry.isDirectory()) {
      yield* walk({ location, shown: file, prefix, own: own.enter(name), git: git.enter(name) }, scope, read)
    }
  }
}

const shownAs = (given: string): string =>
  withSlashes(isInside('.', given) ? path.relative('.', given) || '.' : path.normalize(given))

/** What is named outright is read even if Git ignores it. The project's own lists still hold, as hooks pass names. */
function* folderAt(given: string, scopes: Scopes, read = readFile): Generator<Version> {
  const target = path.resolve(given)
  const scope = scopes.at(target)
  const steps = stepsBetween(scope.top, target)
  const prefix = steps.map(step => `${step}/`).join('')
  if (prefix && scope.excludes(prefix)) return
  const own = steps.reduce((lists, step) => lists.enter(step), scope.lists())
  const git = ignoredByGit(scope.top, steps)
  yield* walk({ location: Buffer.from(target), shown: shownAs(given), prefix, own, git }, scope, read)
}

/** The name and scope of the file at `given`, or `undefined` if it is ignored. */
function named(given: string, scopes: Scopes): Omit<Version, 'content'> | undefined {
  const scope = scopes.ofFile(path.resolve(given))
  const fromTop = withSlashes(path.relative(scope.top, given))
  return scope.excludes(fromTop) ? undefined : { file: shownAs(given), path: fromTop, scope }
}

async function* versionsAt(given: string, scopes: Scopes): AsyncGenerator<Version> {
  const stats = unlessMissing(() => fs.statSync(given))
  if (!stats) return yield { file: given, scope: scopes.at(process.cwd()), content: { error: say('scan.absent') } }
  if (stats.isDirectory()) return yield* folderAt(given, scopes)
  const version = named(given, scopes)
  if (!version) return
  if (!stats.isFile()) return yield { ...version, content: await readPipe(version.file, fs.createReadStream(given)) }
  yield { ...version, location: path.resolve(given), content: readFile(given) ?? { error: say('scan.absent') } }
}

async function* standardInput(name: string | undefined, scopes: Scopes): AsyncGenerator<Version> {
  const version = name === undefined ? { file: '<stdin>', scope: scopes.at(process.cwd()) } : named(name, scopes)
  // Read even if it is left out, or the writer would meet a broken pipe.
  const content = await readPipe(say('scan.stdin'), process.stdin)
  if (version) yield { ...version, content }
}

/** Paths may overlap, as in `scan . src`. A file belongs to the nearest of them, so that it is reported once. */
function nearestOf(targets: Map<string, string>, file: string): string {
  return targets.has(file) || file === path.dirname(file) ? file : nearestOf(targets, path.dirname(file))
}

/** The files at `paths`, one at a time. Standard input is judged as the file `inputName`. */
export async function* filesAt(
  paths: string[],
  inputName: string | undefined,
  scopes: Scopes,
): AsyncGenerator<Version> {
  const byTarget = new Map(paths.map(given => [given === STANDARD_INPUT ? given : path.resolve(given), given]))
  for (const [target, given] of byTarget) {
    if (given === STANDARD_INPUT) yield* standardInput(inputName, scopes)
    else {
      for await (const version of versionsAt(given, scopes)) {
        if (byTarget.size === 1 || nearestOf(byTarget, path.resolve(version.file)) === target) yield version
      }
    }
  }
}

/** How many files there are at `paths`. None is read. */
export function countFiles(paths: string[], scopes: Scopes): number {
  let count = 0
  for (const given of paths) {
    if (!unlessMissing(() => fs.statSync(given))?.isDirectory()) count++
    else count += totalOf(folderAt(given, scopes, () => ({ text: '' })))
  }
  return count
}

/** `git commit --verbose` puts the diff below this line, and drops both after the hook has run. */
const SCISSORS = /^\S+ -{24} >8 -{24}$[^]*/m

/** The files at `paths` as the messages of commits that are about to be made. */
export async function* messagesAt(paths: string[], scopes: Scopes): AsyncGenerator<Version> {
  for (const given of paths) {
    const read = given === STANDARD_INPUT ? await readPipe(say('scan.stdin'), process.stdin) : readFile(given)
    const content = read && 'text' in read ? { text: read.text.replace(SCISSORS, '') } : read
    yield {
      ...MESSAGE,
      file: content ? MESSAGE.file : given,
      scope: scopes.at(process.cwd()),
      content: content ?? { error: say('scan.absent') },
    }
  }
}
