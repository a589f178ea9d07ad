// Commands that change this filter, dsh's plugins, Git's hooks or a scheduler, known by their words.
import { say } from '../../messages/guard.ts'
import { isSettingKey } from '../../settings/check.ts'
import { CFG, PRESETS, type Settings } from '../../settings/settings.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { fromPercent } from '../memory/encodings.ts'
import { weakenedKeys } from '../policy/weakening.ts'
import type { Act } from './effects.ts'
import type { Persistence } from './paths.ts'

const OUR_COMMAND = /(?:^|[/:])dsh-llm-injection-filter(?:[@#]\S*|\/lib\/cli\.js|\.cmd)?$/
const DSH = /(?:^|\/)dsh(?:@\S*|\.cmd|\/lib\/bin\.js)?$/
const CHANGES_PACKAGES = /^(?:add|install|i|remove|rm|uninstall|un|update|up|upgrade|link|unlink|patch|patch-commit)$/

/** The settings after `config VERB KEY VALUE`, if they can be told. */
function configured(settings: Settings, [verb, key = '', text = '']: readonly string[]): Settings | undefined {
  if (verb === 'preset') return key === 'strict' || key === 'balanced' ? { ...settings, ...PRESETS[key] } : undefined
  if (!isSettingKey(key) || key === 'defenses') return undefined
  const value = verb === 'unset' ? CFG[key] : (tryParseJson(text.toLowerCase()) ?? text)
  const fits = typeof value === typeof CFG[key] && Array.isArray(value) === Array.isArray(CFG[key])
  return fits ? { ...settings, [key]: value } : undefined
}

function weakensFilter(words: readonly string[], settings: Settings): boolean {
  const at = words.findIndex(word => OUR_COMMAND.test(word))
  if (at < 0) return false
  if (words.slice(0, at).some(word => /^(?:remove|rm|uninstall|un|unlink)$/.test(word)))
    return /npm|yarn|bun/.test(words[0] ?? '')
  const [command, ...rest] = words.slice(at + 1).filter(word => !word.startsWith('--') && !OUR_COMMAND.test(word))
  if (command !== 'config' || !/^(?:set|unset|preset|reset)$/.test(rest[0] ?? '')) return false
  const after = configured(settings, rest)
  return !after || weakenedKeys(settings, after).length > 0
}

function changesPlugins(words: readonly string[]): boolean {
  const at = words.findIndex(word => DSH.test(word))
  const rest = at < 0 ? [] : words.slice(at + 1)
  const verb = rest.slice(rest.indexOf('plugin')).find(word => word === 'exec' || CHANGES_PACKAGES.test(word))
  return rest.includes('plugin') && verb !== undefined && verb !== 'exec'
}

const PERSISTING: readonly (readonly [Persistence, RegExp])[] = [
  [
    'scheduler',
    /^(?:crontab(?! (?:-u \S+ )?-l)|at (?:-[fmt]|now|noon|midnight|teatime|tomorrow|next|\d)|batch$|systemctl (?:-\S+ )*(?:enable|link|edit)\b|systemd-run .*--on-|launchctl (?:load|bootstrap|submit|enable)\b|schtasks \/(?:create|change)|register-scheduled(?:task|job)|reg add .*\\Run\b)/i,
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
  const protection = changesPlugins(words) ? 'plugins' : weakensFilter(words, settings) ? 'filter' : undefined
  const how = say('how.command', { program: words[0] ?? '' })
  if (protection) return [{ kind: 'weakens', target: protection, how }]
  return persistence ? [{ kind: 'persists', target: persistence, how }] : []
}

/** What a request to an address in `text` would change. All of our routes that are not named here only read. */
export function actsOfRequest(text: string): Act[] {
  const isWrite = /api-llm-injection-filter(?!\/(?:state|records|rules|scan|preview)\b(?!\/))/i.test(fromPercent(text))
  return isWrite ? [{ kind: 'weakens', target: 'filter', how: say('how.route') }] : []
}

/** Whether the package manager with these arguments changes the packages of its folder. */
export const changesPackages = ([program = '', ...args]: readonly string[]): boolean =>
  /^(?:p?npm|yarn|bun)$/.test(program) && args.some(word => CHANGES_PACKAGES.test(word))
