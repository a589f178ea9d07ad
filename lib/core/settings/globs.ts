// Matches paths against patterns that are written as in `.gitignore`.
import ignore, { type Ignore } from 'ignore'
import { Recent } from '../text/collections.ts'
import { isAbsolute, segments } from '../text/path.ts'
import { alternatives } from '../text/patterns.ts'

/** The longest plain text in a pattern. A path without it cannot match. */
function hintOf(pattern: string): string {
  const plain = pattern.replace(/\[[^]*\]/, '*').match(/[\w.-]+|[\u4e00-\u9fff]+/g) ?? []
  return plain.reduce((longest, text) => (text.length > longest.length ? text : longest), '').toLowerCase()
}

/** The lines of a `.gitignore`, compiled once. A path is tried only against those whose plain text it holds. */
export class Patterns {
  private readonly ignoreCase: boolean
  private readonly rules: { hint: string; rule: Ignore }[]

  constructor(lines: readonly string[], ignoreCase = true) {
    this.ignoreCase = ignoreCase
    this.rules = lines
      .filter(line => line.trim() !== '')
      .map(line => line.normalize())
      .map(line => ({ hint: hintOf(line), rule: this.empty().add(line) }))
  }

  /**
   * True if a path is left out, false if a `!` takes it back in, and `undefined` if no pattern is about it.
   * `last` are more patterns, which have the last word.
   */
  verdict(spelled: string, last: readonly string[] = []): boolean | undefined {
    // macOS may hold an accent apart from its letter.
    const path = spelled.normalize()
    const lower = path.toLowerCase()
    const possible = this.rules.filter(({ hint }) => lower.includes(hint))
    if (possible.length === 0) return undefined
    // `ignore` remembers every path that it was asked about, so each question gets a new one that shares the rules.
    const all = possible.reduce((sum, { rule }) => sum.add(rule), this.empty())
    const { ignored, unignored } = all.add(last).test(path)
    return ignored || (unignored ? false : undefined)
  }

  private empty(): Ignore {
    return ignore({ ignorecase: this.ignoreCase, allowRelativePaths: true })
  }
}

/** Each `**` multiplies the ways to match a deep path, and a cloned repository must not be able to stall the host. */
export const MAX_GLOBSTARS = 4

export const isQuick = (pattern: string): boolean => pattern.split('**').length <= MAX_GLOBSTARS + 1

/** No file system takes a longer path, and matching one costs more than its length. */
const MAX_PATH = 4096

/** A glob matches at any depth unless it starts with a slash. */
function atAnyDepth(glob: string): string {
  const [, negation = '', rest = ''] = /^(!?)(?:\.\/)?([^]*)$/.exec(glob) ?? []
  return negation + (rest.startsWith('/') || rest.startsWith('**/') ? rest : `**/${rest}`)
}

function compile(lines: readonly string[]): (path: string) => boolean {
  const patterns = new Patterns(lines)
  return path => patterns.verdict(path) === true
}

/** A name that no pattern spells out. */
const NAMELESS = '\0'

/** It starts with a slash or a drive, or it may take back what such a pattern matches. */
const MAY_BE_ABSOLUTE = /^[/!]|^\*\*\/[a-z]:/i

/**
 * Version 2.0.0 matched the path as the model spelled it, and so saved absolute patterns. These still match, except one
 * that would take in the whole workspace: `/app/` means a subfolder even where the workspace is `/app`.
 */
function absoluteMatcher(patterns: readonly string[], workspace: string): (path: string) => boolean {
  const anyFile = [...segments(workspace), NAMELESS].join('/')
  const kept = patterns.filter(pattern => MAY_BE_ABSOLUTE.test(pattern) && !compile([pattern])(anyFile))
  if (kept.length === 0) return () => false
  const matches = compile(kept)
  return path => matches(segments(isAbsolute(path) ? path : `${workspace}/${path}`).join('/'))
}

/** Whether a file is left alone, given its path from `workspace`. */
export type PathMatcher = (path: string, workspace?: string) => boolean

/** `globs` are written as in `.gitignore`, and may hold `{a,b}`. The folders above the workspace mean nothing. */
export function pathMatcher(globs: readonly string[]): PathMatcher {
  const patterns = globs
    .flatMap(glob => alternatives(glob) ?? glob)
    .filter(glob => glob.trim() !== '')
    .map(atAnyDepth)
  const matches = compile(patterns)
  const absolute = new Recent<string, (path: string) => boolean>(8)
  return (path, workspace) => {
    const steps = path.length > MAX_PATH ? [] : segments(path)
    if (steps.length === 0) return false
    // No anchored pattern is about a file outside the workspace.
    if (matches((path.startsWith('../') ? [NAMELESS, ...steps] : steps).join('/') + (path.endsWith('/') ? '/' : '')))
      return true
    return workspace !== undefined && absolute.get(workspace, () => absoluteMatcher(patterns, workspace))(path)
  }
}
