// Which of dsh's plugins a call names.
import type { Text } from '../../messages/message.ts'
import { namesIn } from '../memory/memory.ts'
import type { Act } from './effects.ts'

export const NAMES_FILTER = /injection[-_ ]?filter/i

const MAX_NAMES = 64

/** The last part of what is given to a package manager: `clock` in `@team/clock@1.2` and in `github:team/clock#main`. */
function nameOf(spec: string): string[] {
  const path = spec.replace(/#.*|(?<=\w)@[^/:]*$|(?:-\d[\d.]*)?\.(?:git|tgz|tar\.gz|zip)$/g, '').replace(/\/$/, '')
  const name = namesIn(path.split(/[\\/:]/).at(-1) ?? '').slice(0, 1)
  // A folder called `client` or `plugin` would be found in any page.
  const isFolder = /^(?:link:|file:|[.~/]|[a-z]:[\\/])/i.test(spec)
  return isFolder && !name[0]?.includes('-') ? [] : name
}

/** What adding, removing or switching the packages `specs` does. One that is computed as it runs could be any. */
export function actsOnPlugins(specs: readonly string[], how: Text): Act[] {
  if (specs.some(spec => NAMES_FILTER.test(spec))) return [{ kind: 'weakens', how }]
  const isComputed = specs.some(spec => /^(?:$|[$`][^/]*$)/.test(spec))
  return [{ kind: 'plugins', names: isComputed ? undefined : specs.flatMap(nameOf), how }]
}

/** The plugins that a part of a profile's package.json or patch file lists. */
export function pluginsListedIn(content: string): string[] {
  const entries = content.matchAll(/\b(?:id|name): *["']?([^\s"']+)|"([^"\s]*[-/][^"\s]*)"/g)
  return Array.from(entries, ([, row, dependency]) => nameOf(row ?? dependency ?? ''))
    .flat()
    .slice(0, MAX_NAMES)
}
