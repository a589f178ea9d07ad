// What Git ignores. Git itself is asked, as only it knows the tracked files, `core.excludesFile` and linked worktrees.
import fs from 'node:fs'
import path from 'node:path'
import type { Patterns } from '../../core/settings/globs.ts'
import { type Exclusions, IgnoreLists, linesOfList, patternsOf } from '../../storage/ignore-lists.ts'
import { tryGit } from './git.ts'

/** The later list wins. */
const LISTS = ['.git/info/exclude', '.gitignore']

/** A hook's environment names its own repository, which need not be the one that is scanned. */
const OF_A_HOOK = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/

/** Git on macOS composes the accents in a name, which the disk may hold apart. */
function listed(ignored: ReadonlySet<string>, prefix: string): Exclusions {
  return {
    excludes: entry => ignored.has((prefix + entry).normalize()),
    enter: name => listed(ignored, `${prefix}${name}/`),
  }
}

function textIn(file: string): string[] {
  try {
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? linesOfList(fs.readFileSync(file)) : []
  } catch {
    // Like Git, take a list that cannot be read for an empty one: more is scanned, never less.
    return []
  }
}

function readLists(folder: string): Patterns | undefined {
  const lines = LISTS.flatMap(list => textIn(path.join(folder, list)))
  return lines.length > 0 ? patternsOf(lines) : undefined
}

function askForIgnored(top: string, prefix: string): Set<string> | undefined {
  if (!fs.existsSync(path.join(top, '.git'))) return undefined
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_A_HOOK.test(name)))
  const question = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']
  const answer = tryGit(top, ['--git-dir=.git', '--work-tree=.', ...question, '--', prefix || '.'], undefined, env)
  return answer === undefined ? undefined : new Set(answer.normalize().split('\0'))
}

/**
 * What is ignored in the folder at `steps` from `top`. The lists are read here instead where there is no Git or no
 * repository, and in a folder that is ignored as a whole but was named outright.
 */
export function ignoredByGit(top: string, steps: string[]): Exclusions {
  const prefixes = steps.map((_, index) => `${steps.slice(0, index + 1).join('/')}/`)
  const prefix = prefixes.at(-1) ?? ''
  const ignored = askForIgnored(top, prefix)
  if (ignored && !prefixes.some(folder => ignored.has(folder.normalize()))) return listed(ignored, prefix)
  return steps.reduce((lists, step) => lists.enter(step), new IgnoreLists(readLists, top))
}

/** The paths that the `.gitmodules` of a repository names. */
export function submodulesOf(top: string): string[] {
  return textIn(path.join(top, '.gitmodules')).flatMap(line => /^\s*path\s*=\s*"?(.*?)"?\s*$/.exec(line)?.[1] ?? [])
}
