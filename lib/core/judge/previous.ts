// Reads the previous content of the files that a call writes to.
import type { Policy } from '../settings/policy.ts'
import type { CallAction } from './action.ts'

/** Gives a file's text, '' if there is no such file, its size if it is too large, and nothing if it cannot be read. */
export type ReadFile = (path: string) => Promise<string | { bytes: number } | undefined>

/** A call that writes more files than this has the rest judged without their previous content. */
const MAX_FILES = 32

/** `actions` with each write's `before`. The classic rules make no use of it, so nothing is read for them. */
export async function withPrevious(actions: CallAction[], policy: Policy, read?: ReadFile): Promise<CallAction[]> {
  if (!read || policy.settings.ruleSet === 'classic') return actions
  const paths = new Set(actions.flatMap(action => (action.kind === 'write' && action.path) || []))
  const reads = [...paths].slice(0, MAX_FILES).map(async path => [path, await read(path)] as const)
  const files = new Map(await Promise.all(reads))
  return actions.map(action => {
    if (action.kind !== 'write') return action
    const file = files.get(action.path ?? '')
    return typeof file === 'object' ? { ...action, beforeSize: file.bytes } : { ...action, before: file }
  })
}
