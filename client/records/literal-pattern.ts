import { segments } from '../../lib/core/text/path.ts'

/** The `.gitignore` pattern for this one file. The leading slash keeps it from matching its namesakes in other folders. */
export function literalPattern(file: string): string | undefined {
  const path = segments(file).join('/')
  if (path === '') return undefined
  // No anchored pattern reaches a file outside the workspace.
  const anchor = /^(?:\.\.|~)/.test(file) ? '' : '/'
  // In brackets, a last space outlives any trimming.
  return `${anchor}${path}`.replace(/[*?[\]{]/g, '\\$&').replace(/\s$/, '[$&]')
}
