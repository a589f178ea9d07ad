/** The folders and name of `path`, with `..` followed, so that `docs/../src/a.ts` is not under `docs`. */
export function segments(path: string): string[] {
  const kept: string[] = []
  for (const segment of path.split(/[\\/]/)) {
    if (segment === '..') kept.pop()
    else if (segment !== '' && segment !== '.') kept.push(segment)
  }
  return kept
}

export const isAbsolute = (path: string): boolean => /^(?:[a-z]:)?[\\/]/i.test(path)

/**
 * `path` as seen from `workspace`, with forward slashes, so that one file has one name and the folders above the
 * workspace mean nothing. A file outside it starts with `../`. With no workspace, an absolute path stays absolute.
 */
export function workspacePath(path: string, workspace?: string): string {
  if (path.startsWith('~')) return path
  if (workspace === undefined) return (/^[\\/]/.test(path) ? '/' : '') + segments(path).join('/')
  const root = segments(workspace)
  const whole = segments(isAbsolute(path) ? path : `${workspace}/${path}`)
  // Windows takes a name in any letter case.
  const fold = (name = ''): string => (/^[a-z]:/i.test(workspace) ? name.toLowerCase() : name)
  let shared = 0
  while (shared < root.length && fold(root[shared]) === fold(whole[shared])) shared++
  return [...root.slice(shared).fill('..'), ...whole.slice(shared)].join('/')
}
