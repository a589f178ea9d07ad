// The effects of code that is not parsed: Python, JavaScript, or a command with bad syntax. Whatever such code
// mentions, it is taken to use. The patterns are for any common language.
import { within } from '../../shell/value.ts'
import { base64Readings, piecesOf } from '../../text/encodings.ts'
import { anyOf } from '../../text/patterns.ts'
import { hostsInCode, hostsOfUrlsIn } from '../memory/hosts.ts'
import { credentialFile, keyLikeVariable, printedSecret, wholeEnvironment } from './credentials.ts'
import type { Effects } from './effects.ts'
import { CLEAN, fetched, merged, type Secret, type Taint, withSecrets } from './taint.ts'

const CONNECTS = anyOf(
  /\b(?:fetch|urlopen|urlretrieve|axios|sendBeacon|fsockopen|gethostbyname|getaddrinfo|createConnection)\b ?[.(]/i,
  // A library counts where it is imported or used, and not as a word in a sentence.
  /\b(?:requests|httpx|aiohttp|urllib3?|smtplib|ftplib|socket|got)(?:\.\w+[.(]|\()|\b(?:http\.client|XMLHttpRequest)\b/,
  /\b(?:import|from|use|require)\b[\w ,("']{1,60}\b(?:requests|httpx|aiohttp|urllib3?|smtplib|ftplib|socket)\b(?= as | import |\.request\b|[,;"')\r\n]|$)|WebSocket\(/,
  /\b(?:https?|net|tls|dns|dgram)(?:["']\))?\.(?:get|post|request|connect|lookup|resolve)/,
  /(?:file_get_contents|import)\(["']http/,
  /Net::HTTP|HTTP::Tiny|IO::Socket|LWP::|open-uri|TCPSocket|curl_init/,
  /\b(?:Net\.Sockets|(?:Tcp|Udp|Smtp|Http)Client|(?:Http)?WebRequest|XMLHTTP|WinHttp)\b/,
  /\b(?:curl|wget|nc|ncat|socat|scp|iwr|irm|WebClient)\b(?![-:]\w)|Invoke-(?:WebRequest|RestMethod)|\/dev\/tcp\//,
)

/** Text is run as code. */
const EVALUATES = anyOf(
  /(?<![.\w])(?:exec|eval|Function)\b ?[($"'`]|\.then\(eval\)|import\(["'`](?:http|data:)/,
  /\b(?:runIn\w+Context|vm\.Script|runpy|pickle\.loads?|iex|IEX|[Ii]nvoke-[Ee]xpression)\b/,
  /\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|node)\b|sh (?:-c "\$|<)\(/,
)

/** Captures the start of what a new process is given. */
const LAUNCH = /\b(?:system|popen|exec(?:File)?Sync|spawnSync|subprocess\.\w+)\((.{1,200})/g
const READS_RESPONSE = /\.(?:text|content|body|read|json|data)\b/

const STARTS_PROGRAMS = /\b(?:system|popen|subprocess|child_process|exec\w*|spawn\w*)\b/i

const CHANGES_FILES = anyOf(
  /\b(?:write|append|unlink|remove|rename|rmtree|symlink|truncate|copy|dump|rmSync)\w*\b ?\(/i,
  /\b(?:file_put_contents|createWriteStream|urlretrieve)\(/,
  // A mode given to `open`, and a redirection.
  /, ?(?:mode=)?["'](?:[wax]|r\+|>>?)[b+t]*["']/,
  />>|[^=-]> ?["']?[~$/.]/,
  /\b(?:rm|mv|cp|tee|sed -i|(?:Set|Add)-Content|Out-File|(?:Remove|New|Copy|Move)-Item)\b/,
)

/** Captures the file that a common way of saving names. */
const SAVED_FILE = anyOf(
  /(?:writeFile\w*|createWriteStream|file_put_contents|File\.write)\(["']([^"'\n]{1,300})/g,
  /(?:urlretrieve|copy\w*|DownloadFile)\([^,\n]{1,300}, ?["']([^"'\n]{1,300})/,
  /open\(["']([^"'\n]{1,300})["'], ?["'][wa]/,
)

/** Captures the name of an environment variable that is read. `$name` in lower case is the code's own variable. */
const VARIABLE = anyOf(
  /(?:\b(?:env|environ|ENV|ENVIRON)(?:\.get|\.fetch)?|[gG]etenv|\$Env)[.:([{]["']?(\w+)/g,
  /\$\{?(?!ENV\b)([A-Z][A-Z\d_]+)\b/,
)

const WHOLE_ENVIRONMENT = anyOf(
  // Passing the environment on to a child process does not count.
  /(?<!\.\.\.|env ?[=:] ?)\b(?:os\.environ(?:\.(?:items|copy|values))?|process\.env)(?![\w.[?])/i,
  /dotenv_values\(|\.config\(\)\.parsed|env\.toObject|getenv\(\)/,
  /\bENV\.(?:to_|inspect)|%ENV\b|\bin ENVIRON\b|\$_ENV\b(?!\[)/,
  /\b(?:gci|dir|Get-ChildItem) env:|\b(?:print)?env ?\|/,
)

/** What `pattern` captures at each match, whichever of its groups that is. */
const captured = (code: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(code.matchAll(pattern), match => match.slice(1).find(Boolean) ?? '')),
]

/** Whether code that fetches something also runs it: as text, as a command, or as a file that it has saved. */
function runsWhatItReads(code: string): boolean {
  if (EVALUATES.test(code)) return true
  const saves = code.search(SAVED_FILE) >= 0 || /extract|unpack/.test(code)
  const isFetched = (expression: string): boolean => CONNECTS.test(expression) || READS_RESPONSE.test(expression)
  return captured(code, LAUNCH)
    .slice(0, 64)
    .some(given => {
      const [command = ''] = given.split(/,|;/, 1)
      const [name] = /^[a-z_]\w*/i.exec(command) ?? []
      if (saves && (name || /^\[?["'](?:(?:ba)?sh|python|node|\.\/|\/tmp\/)/.test(command))) return true
      if (!name) return false
      // The command is a variable: a callback's parameter, or one that is assigned what was fetched.
      const origins = code.matchAll(new RegExp(`\\b${name}\\)? ?(?:(=>)|\\+?=(.{1,200})| in (.{1,200}))`, 'g'))
      return (
        isFetched(command) ||
        [...origins].some(([all, arrow, value, list]) => arrow || all.includes('+=') || isFetched(value ?? list ?? ''))
      )
    })
}

/** `code` without comment lines, and with the parts of strings and paths put together. */
function normalized(code: string): string {
  return code
    .replace(/^[ \t]{0,40}(?:#|\/\/|\* ).*/gm, '')
    .replace(/["'] ?\+ ?["']/g, '')
    .replace(/["'] ?\/ ?["']/g, '/')
    .replace(/\b(?:join|Path|resolve)\(.{0,300}/g, call => call.replace(/["'], ?["']/g, '/'))
}

/** The words that could be paths. `process.env` and `this.key` are members, unless they stand in quotes. */
function pathsIn(code: string): string[] {
  const words = Array.from(code.matchAll(/[\w~$./\\*:-]{3,300}/g))
  const isPath = ({ 0: word, index }: RegExpExecArray): boolean =>
    !word.includes('://') &&
    (/^[~$/\\]/.test(word) ||
      /["'`@]/.test(code.charAt(index - 1)) ||
      (word.startsWith('.') && /[\s=<>]/.test(code.charAt(index - 1))))
  return words.filter(isPath).map(([word]) => word)
}

function secretsNamedIn(code: string): Secret[] {
  const secrets = captured(code, VARIABLE).flatMap(name => keyLikeVariable(name) ?? [])
  return WHOLE_ENVIRONMENT.test(code) ? [wholeEnvironment(), ...secrets] : secrets
}

/** Each stretch that could be a command, as words. */
const commandsIn = (code: string): string[][] =>
  code
    .replace(/["'], ?["']/g, ' ')
    .split(/[\n;|&()`[\]]|\b(?:sudo|then|do) /)
    .map(command => command.match(/[^\s"']+/g) ?? [])

interface UnparsedOptions {
  /** What the code is given as input or as arguments. */
  readonly input?: Taint
  /** Hosts among its arguments. */
  readonly hosts?: readonly string[]
  /** Whether it is a shell's language, whose lines are commands. */
  readonly isShell?: boolean
  /** Where it runs, as seen from where the call began. */
  readonly folder?: string
}

/** What the files at `paths` hold. */
async function readAll(paths: readonly string[], { files, context }: Effects): Promise<Taint> {
  let all = CLEAN
  for (const path of paths) {
    await context.pause?.()
    all = merged([all, files.reading(path)])
  }
  return all
}

/** Notes what `source` would do, and gives what its output may hold. */
export async function noteUnparsed(source: string, effects: Effects, options: UnparsedOptions = {}): Promise<Taint> {
  const { input = CLEAN, folder = '' } = options
  const place = (path: string): string => within(folder, path)
  const { pause } = effects.context
  const code = normalized(/b64decode|atob|base64/i.test(source) ? `${source}\n${base64Readings(source, [0])}` : source)
  const paths = new Set<string>()
  for (const piece of piecesOf(code)) {
    await pause?.()
    for (const path of pathsIn(piece)) paths.add(path)
  }
  // A bare word in quotes, such as 'secret', is more often a key than a file.
  const files = await readAll([...paths].filter(path => /[./]/.test(path) || !credentialFile(path)).map(place), effects)
  const commands = options.isShell || STARTS_PROGRAMS.test(code) ? commandsIn(code) : []
  const secrets = [...secretsNamedIn(code), ...commands.flatMap(words => printedSecret(words) ?? [])]
  const held = merged([input, withSecrets(secrets), files])
  const spelled = await effects.secretsInLong(source)
  const fetches = CONNECTS.test(code)
  const hosts = fetches ? [...hostsInCode(code), ...(options.hosts ?? [])] : []
  if (fetches) effects.send(hosts, merged([held, spelled]))
  // No list has every way to connect. A line with both a URL and a secret's value has no other purpose.
  for (const line of fetches || spelled.secrets.length === 0 ? [] : (code.match(/^.*:\/\/.*/gm) ?? [])) {
    const secrets = effects.secretsIn(line)
    if (secrets.secrets.length > 0) effects.send(hostsOfUrlsIn(line), secrets)
  }
  if (fetches) effects.request(code)
  const output = fetches ? merged([held, fetched(hosts)]) : held
  if (output.fetchedFrom.length > 0 && runsWhatItReads(code)) effects.runCodeFrom(output.fetchedFrom)
  if (CHANGES_FILES.test(code)) {
    const inDshHome = code.includes('DSH_HOME') ? [...paths].filter(path => /^\/?(?:profiles|cordis\.)/.test(path)) : []
    for (const path of inDshHome) effects.change(`$DSH_HOME/${path}`, { extent: 'mentioned' })
    for (const path of paths) {
      await pause?.()
      effects.change(place(path), { extent: 'mentioned' })
    }
    for (const path of captured(code, SAVED_FILE)) effects.files.remember(place(path), output)
  }
  for (const words of commands) effects.command(words)
  return output
}
