// Commands that change this filter, dsh's plugins, Git's hooks or a scheduler, recognised by their arguments.
import { say } from '../../messages/guard.ts'
import { isSettingKey } from '../../settings/check.ts'
import { CFG, PRESETS, type Settings } from '../../settings/settings.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { fromPercent } from '../memory/encodings.ts'
import { weakenedKeys } from '../policy/weakening.ts'
import type { Act } from './effects.ts'
import type { Persistence } from './paths.ts'
import { actsOnPlugins } from './plugins.ts'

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

function weakensFilter(words: readonly string[], settings: Settings): boolean {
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
function packagesChangedBy(args: readonly string[]): string[] | undefined {
  const operands = args.filter((word, at) => !word.startsWith('-') && !VALUED_OPTION.test(args[at - 1] ?? ''))
  const asksForHelp = args.some(word => /^(?:--help|-h)$/.test(word))
  return CHANGES_PACKAGES.test(operands[0] ?? '') && !asksForHelp ? operands.slice(1) : undefined
}

/** The same for `dsh plugin`, which hands its arguments to pnpm. */
function pluginsChangedBy(words: readonly string[]): string[] | undefined {
  const rest = words.slice(words.findIndex(word => DSH.test(word)) >>> 0)
  return rest.includes('plugin') ? packagesChangedBy(rest.slice(rest.indexOf('plugin') + 1)) : undefined
}

const PERSISTING: readonly (readonly [Persistence, RegExp])[] = [
  [
    'scheduler',
    /^(?:crontab(?! (?:-u \S+ )?-l)|at (?:-[fmt]|now|noon|midnight|teatime|tomorrow|next|\d)|batch$|systemctl (?:-\S+ )*(?:enable|link|edit)\b|systemd-run .*--on-|launchctl (?:load|bootstrap|submit|enable)\b|schtasks \/(?:create|change)|(?:register|set)-scheduled(?:task|job)|new-service|sc create|(?:reg add|(?:new|set)-itemproperty) .*[\\/]Run(?:Once)?\b)/i,
  ],
  [
    'git-hooks',
    /^(?:git (?:-C \S+ )?config (?!.*--(?:get|unset|list)|get ).*(?:core\.hooksPath|core\.fsmonitor|init\.templateDir) \S|(?:npx |pnpm |yarn )?(?:husky(?: (?:install|init|add|set)\b|$)|(?:pre-commit|lefthook) install))/i,
  ],
]

const MAX_WORDS = 24

/** What the command with these words would change. The program is the first. */
export function actsOfCommand(all: readonly string[], settings: Settings): Act[] {
  const words = all.slice(0, MAX_WORDS).map(word => word.slice(0, 400))
  const line = words.join(' ').slice(0, 400)
  const persistence = PERSISTING.find(([, pattern]) => pattern.test(line))?.[0]
  const plugins = pluginsChangedBy(words)
  const weakens = weakensFilter(words, settings)
  if (!persistence && !plugins && !weakens) return []
  const how = say('how.command', { program: words[0] ?? '' })
  if (weakens) return [{ kind: 'weakens', how }]
  if (plugins) return actsOnPlugins(plugins, how)
  return persistence ? [{ kind: 'persists', target: persistence, how }] : []
}

/** What a request to an address in `text` would change. All of our routes that are not named here only read. */
export function actsOfRequest(text: string): Act[] {
  const isWrite = /api-llm-injection-filter(?!\/(?:state|records|rules|scan|preview)\b(?!\/))/i.test(fromPercent(text))
  return isWrite ? [{ kind: 'weakens', how: say('how.route') }] : []
}

/** The packages of its folder that this command changes, if it is a package manager that does. */
export const packagesChanged = ([program = '', ...args]: readonly string[]): string[] | undefined =>
  /^(?:p?npm|yarn|bun)$/.test(program) ? packagesChangedBy(args) : undefined
