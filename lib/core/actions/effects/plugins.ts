// Which of dsh's plugins a call changes.
import type { Text } from '../../messages/message.ts'
import { namesIn } from '../memory/memory.ts'
import type { Act, Effects, FileChange } from './effects.ts'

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

/** The plugins that a text for a profile's package.json or patch file lists, but for dsh's own packages. */
function pluginsListedIn(content: string): string[] {
  const entries = content.matchAll(
    /\b(?:id|name): *\\?["']?([^\s"'\\]+)|"(?!@deepseek-ai\/)([^"\s\\]*[-/][^"\s\\]*)\\?"/g,
  )
  return Array.from(entries, ([, row, dependency]) => nameOf(row ?? dependency ?? ''))
    .flat()
    .slice(0, MAX_NAMES)
}

interface ProfileWrite extends FileChange {
  /** The absolute path. */
  readonly place: string
  readonly protection: 'manifest' | 'patch' | 'other'
}

/** What a change to a file of dsh's profiles does: to this filter, or only to other plugins. */
export function actOnProfile(change: ProfileWrite, how: Text, { text, context }: Effects): Act {
  const { place, protection, extent, content = text, isFetched } = change
  const others = (names?: string[]): Act => ({ kind: 'plugins', names: isFetched ? undefined : names, how })
  if (protection === 'other') return others(nameOf(/\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(place)?.[1] ?? ''))
  if (NAMES_FILTER.test(text)) return { kind: 'weakens', how }
  // A manifest loses the filter only as a whole. In a patch file, any edit may be in the filter's row.
  const mayLoseFilter = extent === 'edited' ? protection === 'patch' : extent === undefined || extent === 'removed'
  const file =
    protection === 'patch' ? place : place.replace(/(?:\/(?:package\.json|node_modules|\*))?$/, '/package.json')
  const before = context.disk?.read(file)
  if (mayLoseFilter && NAMES_FILTER.test(before ?? '')) return { kind: 'weakens', how }
  // Without a manifest to read, this is a folder above the profiles, or a profile that is yet to be made.
  if (mayLoseFilter && protection === 'manifest' && before === undefined) {
    return extent === 'removed' ? { kind: 'weakens', how } : others()
  }
  const listed = new Set(pluginsListedIn(before ?? ''))
  return others(pluginsListedIn(content).filter(name => !listed.has(name)))
}
