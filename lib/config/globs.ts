// The patterns that settings hold, for paths.
import ignore, { type Ignore } from 'ignore'
import { isAbsolute, segments } from '../text/path.ts'
import { Recent } from '../text/recent.ts'

/** No file system takes a longer path, and matching one costs more than its length. */
const MAX_PATH = 4096

/** Each pair of braces multiplies a glob, so there is an end to how many it may stand for. */
export const MAX_ALTERNATIVES = 64

const BRACES = /(?<!\\)\{([^{},]*,[^{}]*)\}/

/** The globs that `*.{js,ts}` stands for, or `undefined` if they are too many. */
export function alternatives(glob: string): string[] | undefined {
  const done: string[] = []
  const waiting = [glob]
  for (let next; (next = waiting.shift()) !== undefined;) {
    const choices = BRACES.exec(next)?.[1]?.split(',')
    if (!choices) done.push(next)
    for (const choice of choices ?? []) waiting.push(next.replace(BRACES, () => choice))
    if (done.length + waiting.length > MAX_ALTERNATIVES) return undefined
  }
  return done
}

/** A glob matches at any depth unless it starts with a slash. */
function atAnyDepth(glob: string): string {
  const [, negation = '', rest = ''] = /^(!?)(?:\.\/)?([^]*)$/.exec(glob) ?? []
  return negation + (rest.startsWith('/') || rest.startsWith('**/') ? rest : `**/${rest}`)
}

/** The longest plain text in a pattern. A path without it cannot match, which spares trying the pattern. */
function hintOf(pattern: string): string {
  const plain = pattern.replace(/\[[^]*\]/, '*').match(/[\w.-]+|[\u4e00-\u9fff]+/g) ?? []
  return plain.reduce((longest, text) => (text.length > longest.length ? text : longest), '').toLowerCase()
}

/** `ignore` remembers every path that it was asked about, so each question gets a new one that shares the rules. */
function compile(patterns: readonly string[]): (path: string) => boolean {
  const empty = (): Ignore => ignore({ allowRelativePaths: true })
  const rules = patterns.map(pattern => ({ hint: hintOf(pattern), rule: empty().add(pattern) }))
  return path => {
    const lower = path.toLowerCase()
    const possible = rules.filter(({ hint }) => lower.includes(hint))
    return possible.length > 0 && possible.reduce((all, { rule }) => all.add(rule), empty()).ignores(path)
  }
}

/** A name that no pattern spells out. */
const NAMELESS = '\0'

/**
 * Version 2.0.0 matched the path as the model spelled it, and so saved absolute patterns. These still match, except one
 * that would take in the whole workspace: `/app/` means a subfolder even where the workspace is `/app`.
 */
function absoluteMatcher(patterns: readonly string[], workspace: string): (path: string) => boolean {
  const anyFile = [...segments(workspace), NAMELESS].join('/')
  const matches = compile(
    patterns.filter(pattern => /^!|^\/|^\*\*\/[a-z]:/i.test(pattern) && !compile([pattern])(anyFile)),
  )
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

export { matchesTool } from '../text/tool-pattern.ts'
