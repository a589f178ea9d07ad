// The files, commands and web routes that change this filter, or dsh's other plugins.
import type { Text } from '../../messages/message.ts'
import { isSettingKey } from '../../settings/check.ts'
import { CFG, PRESETS, type Settings } from '../../settings/settings.ts'
import { fromPercent } from '../../text/encodings.ts'
import { tryParseJson } from '../../text/json-value.ts'
import type { Folders } from '../context.ts'
import { namesIn } from '../memory/memory.ts'
import { weakenedKeys } from '../policy/weakening.ts'
import type { Act, Effects, FileChange } from './effects.ts'
import { rooted } from './files.ts'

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
export function actOnPlugins(specs: readonly string[], how: Text): Act {
  if (specs.some(spec => NAMES_FILTER.test(spec))) return { kind: 'weakens', how }
  const isComputed = specs.some(spec => /^(?:$|[$`][^/]*$)/.test(spec))
  return { kind: 'plugins', names: isComputed ? undefined : specs.flatMap(nameOf), how }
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

const FILTERS_OWN =
  /\/\.injectionfilter(?:\.json|ignore)$|\/llm-injection-filter\/(?:settings|audit)\.|\/node_modules\/dsh-llm-injection-filter(?:\/|$)/i

/**
 * What a change to the absolute `path` would reach: this filter's own files, the list of a profile's packages (or a
 * folder that holds one), a patch file with plugins' rows, or some other file of a profile.
 */
export function protectionAt(path: string, folders: Folders): 'filter' | 'manifest' | 'patch' | 'other' | undefined {
  if (FILTERS_OWN.test(path)) return 'filter'
  const holdsPath = (folder: string): boolean => `${path}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase())
  const dshHome = [folders.dshHome, `${folders.home}/.dsh`].map(rooted).find(holdsPath)
  const inHome = (dshHome ? path.slice(dshHome.length) : /\/\.dsh(\/.+)$/.exec(path)?.[1])?.toLowerCase() ?? '-'
  if (/^\/(?:\*|llm-)/.test(inHome)) return 'filter'
  if (/^(?:\/profiles(?:\/[^/]+(?:\/(?:package\.json|node_modules|\*))?)?)?$/.test(inHome)) return 'manifest'
  if (/^(?:\/profiles\/[^/]+)?\/cordis\./.test(inHome)) return 'patch'
  return inHome.startsWith('/profiles/') ? 'other' : undefined
}

/** What a change to a file of dsh's profiles does: to this filter, or only to other plugins. */
export function actOnProfile(
  place: string,
  protection: 'manifest' | 'patch' | 'other',
  change: FileChange,
  how: Text,
  { text, context }: Effects,
): Act {
  const { extent, content = text, isFetched } = change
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

const OUR_COMMAND = /(?:^|[/:])dsh-llm-injection-filter(?:[@#]\S*|\/lib\/cli\.js|\.cmd)?$/
const DSH = /(?:^|\/)dsh(?:@\S*|\.cmd|\/lib\/bin\.js)?$/
const CHANGES_PACKAGES = /^(?:add|install|i|remove|rm|uninstall|un|update|up|upgrade|link|unlink|patch|patch-commit)$/
const VALUED_OPTION = /^(?:-C|--(?:profile|dir|prefix|cwd|registry|filter))$/

/** The settings after `config VERB KEY VALUE`, if they can be worked out. */
function configured(settings: Settings, [verb, key = '', text = '']: readonly string[]): Settings | undefined {
  if (verb === 'preset') return key === 'strict' || key === 'balanced' ? { ...settings, ...PRESETS[key] } : undefined
  if (!isSettingKey(key) || key === 'defenses') return undefined
  const value = verb === 'unset' ? CFG[key] : (tryParseJson(text.toLowerCase()) ?? text)
  const fits = typeof value === typeof CFG[key] && Array.isArray(value) === Array.isArray(CFG[key])
  return fits ? { ...settings, [key]: value } : undefined
}

/** Whether the command removes this filter, or changes its settings in a way that may weaken it. */
export function weakensFilter(words: readonly string[], settings: Settings): boolean {
  const at = words.findIndex(word => OUR_COMMAND.test(word))
  if (at < 0 || words.includes('--help')) return false
  if (words.slice(0, at).some(word => /^(?:remove|rm|uninstall|un|unlink)$/.test(word)))
    return /npm|yarn|bun/.test(words[0] ?? '')
  const [command, ...rest] = words.slice(at + 1).filter(word => !word.startsWith('--') && !OUR_COMMAND.test(word))
  if (command !== 'config' || !/^(?:set|unset|preset|reset)$/.test(rest[0] ?? '')) return false
  const after = configured(settings, rest)
  return !after || weakenedKeys(settings, after).length > 0
}

/** The packages that a package manager with these arguments adds, removes or updates, if that is what it does. */
export function packagesChangedBy(args: readonly string[]): string[] | undefined {
  const operands = args.filter((word, at) => !word.startsWith('-') && !VALUED_OPTION.test(args[at - 1] ?? ''))
  const asksForHelp = args.some(word => /^(?:--help|-h)$/.test(word))
  return CHANGES_PACKAGES.test(operands[0] ?? '') && !asksForHelp ? operands.slice(1) : undefined
}

/** The same for `dsh plugin`, which hands its arguments to pnpm. */
export function pluginsChangedBy(words: readonly string[]): string[] | undefined {
  const at = words.findIndex(word => DSH.test(word))
  const rest = at < 0 ? [] : words.slice(at)
  return rest.includes('plugin') ? packagesChangedBy(rest.slice(rest.indexOf('plugin') + 1)) : undefined
}

/** Whether `text` holds the address of a route of ours that changes something. Those that are named here only read. */
export const namesWritingRoute = (text: string): boolean =>
  /api-llm-injection-filter(?!\/(?:state|records|rules|scan|preview)\b(?!\/))/i.test(fromPercent(text))
