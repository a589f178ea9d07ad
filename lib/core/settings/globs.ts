// The patterns that settings hold, for paths.
import { isAbsolute, segments } from '../text/path.ts'
import { alternatives } from '../text/patterns.ts'
import { Recent } from '../text/collections.ts'
import { Patterns } from './patterns.ts'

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
