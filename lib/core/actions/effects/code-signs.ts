// Patterns that show what unparsed code does, in any common language.
import { anyOf } from '../../text/patterns.ts'

export const CONNECTS = anyOf(
  /\b(?:fetch|urlopen|urlretrieve|axios|got|sendBeacon|fsockopen|gethostbyname|getaddrinfo|createConnection)\b ?[.(]/i,
  /\b(?:requests|httpx|aiohttp|urllib3?|smtplib|ftplib|socket|http\.client|XMLHttpRequest|WebSocket)\b(?![-:]\w)/,
  /\b(?:https?|net|tls|dns|dgram)(?:["']\))?\.(?:get|post|request|connect|lookup|resolve)/,
  /(?:file_get_contents|import)\(["']http/,
  /Net::HTTP|HTTP::Tiny|IO::Socket|LWP::|open-uri|TCPSocket|curl_init/,
  /\b(?:Net\.Sockets|(?:Tcp|Udp|Smtp|Http)Client|(?:Http)?WebRequest|XMLHTTP|WinHttp)\b/,
  /\b(?:curl|wget|nc|ncat|socat|scp|iwr|irm|WebClient)\b(?![-:]\w)|Invoke-(?:WebRequest|RestMethod)|\/dev\/tcp\//,
)

/** Text is run as code. */
export const EVALUATES = anyOf(
  /(?<![.\w])(?:exec|eval|Function)\b ?[($"'`]|\.then\(eval\)|import\(["'`](?:http|data:)/i,
  /\b(?:runIn\w+Context|vm\.Script|runpy|pickle\.loads?|iex|Invoke-Expression)\b/,
  /\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|node)\b|sh (?:-c "\$|<)\(/,
  // A command that is in a variable, or that starts an interpreter or a file nearby.
  /\b(?:system|exec(?:File)?Sync|spawnSync|subprocess\.\w+)\((?:[a-z]|\[?["'](?:(?:ba)?sh|python|node|\.\/|\/tmp\/))/,
)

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

/** Captures the name of a variable that is read. A small name after `$` is the code's own. */
export const VARIABLE = anyOf(
  /(?:\b(?:env|environ|ENV|ENVIRON)(?:\.get|\.fetch)?|[gG]etenv|\$Env)[.:([{]["']?(\w+)/g,
  /\$\{?(?!ENV\b)([A-Z][A-Z\d_]+)\b/,
)

export const WHOLE_ENVIRONMENT = anyOf(
  // Not where it is only handed on to a child process.
  /(?<!\.\.\.|env ?[=:] ?)\b(?:os\.environ(?:\.(?:items|copy|values))?|process\.env)(?![\w.[?])/i,
  /dotenv_values\(|\.config\(\)\.parsed|env\.toObject|getenv\(\)/,
  /\bENV\.(?:to_|inspect)|%ENV\b|\bin ENVIRON\b|\$_ENV\b(?!\[)/,
  /\b(?:gci|dir|Get-ChildItem) env:|\b(?:print)?env ?\|/,
)

/** What `pattern` captures at each match, whichever of its groups that is. */
export const captured = (code: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(code.matchAll(pattern), match => match.slice(1).find(Boolean) ?? '')),
]
