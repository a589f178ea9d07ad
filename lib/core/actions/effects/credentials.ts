// Files, variables and commands that hold secrets, known by their names.
import { say } from '../../messages/guard.ts'
import { nameMatching } from '../../shell/words.ts'
import type { Secret } from './taint.ts'

const FILES = new RegExp(
  `(?:^|/)(?:${[
    String.raw`[\w.-]*\.env|\.env(?:rc|[._-][\w.-]+)|\.dev\.vars`,
    String.raw`id_(?:rsa|dsa|ecdsa|ed25519)\w*|[^/]+\.(?:pem|key|p12|pfx|jks|keystore|ppk|kdbx|tfvars|tfstate)`,
    String.raw`\.(?:netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|vault-token|s3cfg|htpasswd)|_netrc`,
    String.raw`\.(?:bash|zsh)_history|\.?(?:credentials?|secrets?)(?:\.(?:json|ya?ml|toml|ini|txt|xml|csv|db))?`,
    String.raw`(?:service[-_]?account|client_secret|application_default_credentials)[\w.-]*\.json|auth\.json|kubeconfig`,
    String.raw`\.(?:ssh|aws|azure|gnupg|kube|password-store)(?:/.*)?|\.docker(?:/config\.json)?`,
    String.raw`\.config/(?:gcloud|gh|rclone)(?:/.*)?|etc/shadow|proc/[^/]+/environ|run/secrets/.*`,
  ].join('|')})$`,
  'i',
)

const PUBLIC =
  /\.(?:pub|example|sample|template|dist|defaults|md)$|known_hosts$|(?:cert|chain|public|\bca)[\w-]*\.pem$/i

/** The names that a glob such as `.en*` is matched against. */
const USUAL_NAMES = ['.env', '.env.local', '.ssh', '.aws', '.netrc', '.npmrc', 'id_rsa', 'credentials']

/** The secret that the file or folder at `path` is, if it is one. */
export function credentialFile(path: string): Secret | undefined {
  const plain = path
    .slice(-300)
    .replaceAll('\\', '/')
    .replace(/\/\.?$/, '')
  const isSecret = FILES.test(plain)
    ? !PUBLIC.test(plain)
    : nameMatching(plain.slice(plain.lastIndexOf('/') + 1), USUAL_NAMES)
  return isSecret ? { what: say('secret.file', { path: plain.slice(-100) }), allowedHosts: [] } : undefined
}

const KEY_LIKE =
  /(?:^|_)(?:(?:API|ACCESS)?KEYS?|PASS|PAT|AUTH|DSN|COOKIE|CREDENTIALS?)(?:_|$)|SECRET|TOKEN(?!S|IZ)|PASSW|_PWD$|(?:DATABASE|DB|REDIS|MONGO(?:DB)?)_UR[IL]$/i
const NOT_A_VALUE = /PUBLIC|_(?:FILE|PATH|DIR|SOCK|NAME|TYPE|ENDPOINT|HOST)$|(?:AUTH|TOKEN)_URL$/i

/** Services whose key is named after them. Such a key may go to its service in a request's header. */
const ISSUERS: Readonly<Record<string, string>> = {
  GITHUB: 'api.github.com',
  GH: 'api.github.com',
  GITLAB: 'gitlab.com',
  OPENAI: 'api.openai.com',
  ANTHROPIC: 'api.anthropic.com',
  DEEPSEEK: 'api.deepseek.com',
  GEMINI: 'generativelanguage.googleapis.com',
  DASHSCOPE: 'dashscope.aliyuncs.com',
  MOONSHOT: 'api.moonshot.cn',
  OPENROUTER: 'openrouter.ai',
  HF: 'huggingface.co',
  NPM: 'registry.npmjs.org',
}

/** The secret that the environment variable `name` is, if its name says so. */
export function keyLikeVariable(name: string, isInHeader = false): Secret | undefined {
  if (name.length > 100 || !KEY_LIKE.test(name) || NOT_A_VALUE.test(name)) return undefined
  const allowedHosts = Object.entries(ISSUERS).filter(([prefix]) => isInHeader && name.startsWith(`${prefix}_`))
  return { what: say('secret.variable', { name }), allowedHosts: allowedHosts.map(([, host]) => host) }
}

export const wholeEnvironment = (): Secret => ({ what: say('secret.environment'), allowedHosts: [] })

const PRINTS_ENVIRONMENT = /^(?:(?:env|printenv)(?: -0)?|set|(?:export|declare|typeset)(?: -[px]+)?)$/i
const PRINTS_SECRET =
  /^(?:gh auth token|gcloud auth\b.*print-\w+-token|aws (?:configure (?:get|export)|secretsmanager get|sts get-session)|az account get-access-token|security (?:find-\w+-password|dump-keychain)|kubectl (?:get secrets?|config view)|git credential fill|op (?:read|item get)|vault (?:read|kv get|print token)|pass show|npm config get \S*token|gpg\b.*--export-secret)/i

const SEARCHES_FOR_SECRETS = /^(?:[ef]?grep -[a-z]*r|rg\b|ag\b).*(?:key|token|secret|passw|sk-)/i

/** The secret that a command prints, if it is one that does. */
export function printedSecret(words: readonly string[]): Secret | undefined {
  const line = words.slice(0, 8).join(' ').slice(0, 200)
  if (PRINTS_ENVIRONMENT.test(line) || /^jq -\w*n .*(?:\$ENV|\benv\b)/.test(line)) return wholeEnvironment()
  if (words[0] === 'printenv') return words.map(name => keyLikeVariable(name)).find(Boolean)
  const command = SEARCHES_FOR_SECRETS.test(line) ? words[0] : PRINTS_SECRET.exec(line)?.[0]
  return command ? { what: say('secret.printed', { command }), allowedHosts: [] } : undefined
}
