// The files and commands that make something run later, or give someone access.
import { nameMatching } from '../../shell/words.ts'
import { anyOf } from '../../text/patterns.ts'

export type Persistence = 'start-up' | 'ssh' | 'git-hooks' | 'scheduler'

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

const FILES: readonly (readonly [Persistence, RegExp])[] = [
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
  return FILES.find(([, pattern]) => pattern.test(named))?.[0]
}

export const isGitConfig = (path: string): boolean => /\/\.git\/?config$|\/\.config\/git\/config$/.test(path)

const COMMANDS: readonly (readonly [Persistence, RegExp])[] = [
  [
    'scheduler',
    /^(?:crontab(?! (?:-u \S+ )?-l)|at (?:-[fmt]|now|noon|midnight|teatime|tomorrow|next|\d)|batch$|systemctl (?:-\S+ )*(?:enable|link|edit)\b|systemd-run .*--on-|launchctl (?:load|bootstrap|submit|enable)\b|schtasks \/(?:create|change)|(?:register|set)-scheduled(?:task|job)|new-service|sc create|(?:reg add|(?:new|set)-itemproperty) .*[\\/]Run(?:Once)?\b)/i,
  ],
  [
    'git-hooks',
    /^(?:git (?:-C \S+ )?config (?!.*--(?:get|unset|list)|get ).*(?:core\.hooksPath|core\.fsmonitor|init\.templateDir) \S|(?:npx |pnpm |yarn )?(?:husky(?: (?:install|init|add|set)\b|$)|(?:pre-commit|lefthook) install))/i,
  ],
]

/** What the command with these words would set up. */
export function persistenceBy(words: readonly string[]): Persistence | undefined {
  const line = words.join(' ').slice(0, 400)
  return COMMANDS.find(([, pattern]) => pattern.test(line))?.[0]
}
