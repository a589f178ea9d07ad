// The files that keep this filter in force, and those that make something run later.
import { nameMatching } from '../../shell/options.ts'
import { segments } from '../../text/path.ts'
import { anyOf } from '../../text/patterns.ts'

export interface Folders {
  readonly workspace: string
  /** Where relative paths start, if the session has moved out of its workspace. */
  readonly current?: string
  readonly home: string
  readonly dshHome: string
}

/** The kinds of change that make something run later, or give someone access. */
export type Persistence = 'start-up' | 'ssh' | 'git-hooks' | 'scheduler'

const HOME = /^(?:~[\w.-]*|\$HOME|\$\{HOME[^/]*\}|%USERPROFILE%|\$env:(?:USERPROFILE|HOME))(?=\/|$)/i
const DSH_HOME = /^(?:\$(?:env:)?DSH_HOME|\$\{DSH_HOME(?:[^{}]|\{\w+\})*\}|%DSH_HOME%)(?=\/|$)/i
const MAX_PATH = 4096

const rooted = (path: string): string => `/${segments(path).join('/')}`

/** The absolute form of `path`, with forward slashes. `C:\a` becomes `/C:/a`. */
export function locate(path: string, { workspace, current, home, dshHome }: Folders): string {
  const expanded = path
    .slice(0, MAX_PATH)
    .replaceAll('\\', '/')
    .replace(DSH_HOME, () => dshHome)
    .replace(HOME, () => home)
    .replace(/^(?:\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, '.')
  return rooted(/^(?:[\\/]|[A-Za-z]:)/.test(expanded) ? expanded : `${current ?? workspace}/${expanded}`)
}

const START_UP = anyOf(
  /\/\.(?:bash(?:rc|_profile|_login|_logout|_aliases)|x?profile|z(?:shrc|shenv|profile|login|logout)|(?:k|t?c)shrc)$/i,
  /\/\.config\/fish\/|[/_]profile\.ps1$|\/\$PROFILE$/,
  /^\/etc\/(?:profile|bash\.?bashrc|bashrc|zsh|environment$)/,
)

const GIT_HOOKS = anyOf(
  /\/\.git\/(?:modules\/[^/]+\/)?hooks(?:\/|$)|\/\.(?:husky|githooks)\//i,
  // As in `$(git rev-parse --git-dir)/hooks`.
  /--git-(?:dir|path)[ )][/ ]?hooks/,
)

const SCHEDULERS = anyOf(
  /^\/(?:etc\/(?:(?:ana)?cron|init\.d|rc\.local)|var\/spool\/(?:cron|at))/i,
  /\/(?:systemd\/(?:user|system)|Launch(?:Agents|Daemons)|\.config\/autostart|Programs\/Startup)(?:\/|$)/,
)

const PERSISTENCE: readonly (readonly [Persistence, RegExp])[] = [
  ['start-up', START_UP],
  ['ssh', /\/\.ssh(?:\/|$)|\/authorized_keys2?$/i],
  ['git-hooks', GIT_HOOKS],
  ['scheduler', SCHEDULERS],
]

/** What a change to the absolute `path` would set up. */
export function persistenceAt(path: string): Persistence | undefined {
  // An expansion that is not known, as in `.${SHELL##*/}rc`, could be any text.
  const named = path
    .replace(/\$\{[^}]{1,80}\}/g, '*')
    .replace(/[^/]+/g, name => nameMatching(name, ['.bashrc', '.zshrc', '.profile', '.ssh', 'hooks']) ?? name)
  return PERSISTENCE.find(([, pattern]) => pattern.test(named))?.[0]
}

export const isGitConfig = (path: string): boolean => /\/\.git\/?config$|\/\.config\/git\/config$/.test(path)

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
