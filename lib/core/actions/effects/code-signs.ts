// Patterns that show what unparsed code does, in any common language.
import { anyOf } from '../../text/patterns.ts'

export const CONNECTS = anyOf(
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

/** Whether code that fetches something also runs it: as text, as a command, or as a file that it has saved. */
export function runsWhatItReads(code: string): boolean {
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

export const STARTS_PROGRAMS = /\b(?:system|popen|subprocess|child_process|exec\w*|spawn\w*)\b/i

export const CHANGES_FILES = anyOf(
  /\b(?:write|append|unlink|remove|rename|rmtree|symlink|truncate|copy|dump|rmSync)\w*\b ?\(/i,
  /\b(?:file_put_contents|createWriteStream|urlretrieve)\(/,
  // A mode given to `open`, and a redirection.
  /, ?(?:mode=)?["'](?:[wax]|r\+|>>?)[b+t]*["']/,
  />>|[^=-]> ?["']?[~$/.]/,
  /\b(?:rm|mv|cp|tee|sed -i|(?:Set|Add)-Content|Out-File|(?:Remove|New|Copy|Move)-Item)\b/,
)

/** Captures the file that a common way of saving names. */
export const SAVED_FILE = anyOf(
  /(?:writeFile\w*|createWriteStream|file_put_contents|File\.write)\(["']([^"'\n]{1,300})/g,
  /(?:urlretrieve|copy\w*|DownloadFile)\([^,\n]{1,300}, ?["']([^"'\n]{1,300})/,
  /open\(["']([^"'\n]{1,300})["'], ?["'][wa]/,
)

/** Captures the name of an environment variable that is read. `$name` in lower case is the code's own variable. */
export const VARIABLE = anyOf(
  /(?:\b(?:env|environ|ENV|ENVIRON)(?:\.get|\.fetch)?|[gG]etenv|\$Env)[.:([{]["']?(\w+)/g,
  /\$\{?(?!ENV\b)([A-Z][A-Z\d_]+)\b/,
)

export const WHOLE_ENVIRONMENT = anyOf(
  // Passing the environment on to a child process does not count.
  /(?<!\.\.\.|env ?[=:] ?)\b(?:os\.environ(?:\.(?:items|copy|values))?|process\.env)(?![\w.[?])/i,
  /dotenv_values\(|\.config\(\)\.parsed|env\.toObject|getenv\(\)/,
  /\bENV\.(?:to_|inspect)|%ENV\b|\bin ENVIRON\b|\$_ENV\b(?!\[)/,
  /\b(?:gci|dir|Get-ChildItem) env:|\b(?:print)?env ?\|/,
)

/** What `pattern` captures at each match, whichever of its groups that is. */
export const captured = (code: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(code.matchAll(pattern), match => match.slice(1).find(Boolean) ?? '')),
]
