// Where code is: what a program is told to run or install, and the scripts that a file holds.
import { type Invocation, ShellText } from '../../shell/value.ts'
import { running, scriptOf } from '../../shell/wrappers.ts'
import { fromBase64 } from '../../text/encodings.ts'

interface CodeRun {
  /** A program in another language than the shell's, given on the command line or as input. */
  readonly inline?: ShellText
  /** Whether `inline` is PowerShell, which is parsed. */
  readonly isPowerShell?: boolean
  /** A shell script, which the trace has followed already. */
  readonly script?: ShellText
  /** Files, folders and URLs that are run or installed. */
  readonly named?: readonly ShellText[]
  /** What follows the script. */
  readonly parameters?: readonly ShellText[]
}

const INTERPRETERS =
  /^(?:(?:ba|da|z|k|fi)?sh|source|\.|py(?:thon[\d.]*)?|pypy3?|node(?:js)?|tsx|ts-node|deno|bun|ruby|perl|php|lua|rscript|osascript|java)$/
const INLINE = /^(?:-[a-zA-Z]{0,3}[ceE]|-p|--eval|--print|eval)$/i
const INSTALLS =
  /^(?:(?:pip[\d.]*|pipx|uv|poetry|conda|npm|pnpm|yarn|bun|deno|gem|cargo|go|composer|brew|apt|apt-get|dnf|yum|apk) (?:-\S+ |pip |tool |global )*(?:install|i|ci|add|get|run|dlx|exec|require|config set)\b|npx|bunx|uvx|dpkg|rpm|msiexec|installer|(?:docker|podman) run)/
const LAUNCHES = /^(?:npx|bunx|uvx|(?!docker|podman)\w+ (?:run|dlx|exec))\b/
const BUILDS = /^(?:make|cmake|npm|pnpm|yarn|bun|cargo|go|mvn|gradle|pytest|tox|bundle|rake)$/
const LOOKS_ONLY = /^(?:--?(?:version|help|[vVh])|view|info|ls|list|outdated|audit|why|fmt|env)$/
const BIN_FOLDERS = ['/usr/local/bin', '~/.local/bin', '~/bin']
const MAX_OPTIONS = 32

/** The name under which a script of package.json is remembered, as if it were a file. */
const packageScript = (folder: string, name: string): string => `${folder}package.json#${name.replace(/[\\/]/g, '_')}`

function built({ program, args }: Invocation): ShellText[] {
  if (!BUILDS.test(program) || LOOKS_ONLY.test(args[0]?.text ?? '')) return []
  const [verb = 'install', name = ''] = args.map(arg => arg.text).filter(word => !word.startsWith('-'))
  if (program === 'make') return [ShellText.of('Makefile')]
  const script = /^(?:run|run-script)$/.test(verb) ? name : verb.replace(/^c?i$/, 'install')
  return ['pre', '', 'post'].map(when => ShellText.of(packageScript('', when + script)))
}

function interpreted(invocation: Invocation): CodeRun {
  const { program, args, stdin } = invocation
  const isShell = /^(?:\w{0,2}sh|source|\.)$/.test(program)
  for (let at = 0; at < Math.min(args.length, MAX_OPTIONS); at++) {
    const { text } = args[at] as ShellText
    const rest = args.slice(at + 1)
    if (!isShell && (INLINE.test(text) || (program === 'php' && text === '-r')))
      return { inline: rest[0], parameters: rest.slice(1) }
    if (text === '-m' && program.startsWith('py'))
      return rest[0]?.text === 'pip' ? codeOf(running(invocation, rest)) : {}
    if (text === '-' || text === '/dev/stdin') return { inline: stdin, parameters: rest }
    if (!text.startsWith('-') && text !== 'run') return { named: args.slice(at, at + 1), parameters: rest }
  }
  return { inline: stdin }
}

function powerShell({ args, stdin }: Invocation): CodeRun {
  const valued = /^-(?:ex\w*|ep|w(?:indowstyle)?|wd|workingdirectory|(?:in|out)putformat|version|configurationname)$/i
  const at = args.findIndex((arg, index) => !arg.text.startsWith('-') && !valued.test(args[index - 1]?.text ?? ''))
  const [option, first] = [args[at - 1]?.text ?? '', args[at]]
  if (!first) return { inline: stdin, isPowerShell: true }
  if (/^-f/i.test(option) || /^\S+\.ps1$/i.test(first.text)) return { named: [first], parameters: args.slice(at + 1) }
  // -EncodedCommand takes Base64 of UTF-16, where each ASCII character is followed by a zero byte.
  const decoded = /^-e(?:c|n\w*)?$/i.test(option) ? fromBase64(first.text)?.replaceAll('\0', '') : undefined
  return { inline: decoded ? ShellText.of(decoded) : ShellText.join(args.slice(at), ' '), isPowerShell: true }
}

function installed(invocation: Invocation, isLauncher: boolean): CodeRun {
  const { args, environment } = invocation
  const indexes = environment.filter(setting => /^\w*(?:index_url|registry)=/i.test(setting.text))
  const isOperand = (arg: ShellText): boolean => !/^(?:-[^=]*$|(?:run|dlx|exec)$|[A-Z_]+=)/.test(arg.text)
  // With a launcher such as `npx`, the arguments after the package are passed to it, and are not installed.
  const at = isLauncher ? args.findIndex(arg => isOperand(arg) && !arg.text.startsWith('-')) : args.length
  // A plain name is a package from the usual registry, even if a folder has the same name.
  const places = args.slice(0, at + 1).filter(arg => isOperand(arg) && /[./]/.test(arg.text))
  const named = [...places, ...indexes, ...built(invocation)]
  const launched = running(invocation, args.slice(at))
  const code = INTERPRETERS.test(launched.program) ? interpreted(launched) : {}
  return { ...code, named: [...named, ...(code.named ?? [])] }
}

export function codeOf(invocation: Invocation): CodeRun {
  const { program, name, args } = invocation
  const { script } = scriptOf(invocation) ?? {}
  if (script) return { script }
  const line = [program, ...args.slice(0, 6).map(arg => arg.text.slice(0, 40))].join(' ')
  if (INSTALLS.test(line)) return installed(invocation, LAUNCHES.test(line))
  if (program === 'invoke-expression' || program === 'iex') return { script: args[0] ?? invocation.stdin }
  if (program === 'pwsh' || program === 'powershell') return powerShell(invocation)
  if (INTERPRETERS.test(program)) return interpreted(invocation)
  if (/^[gm]?awk$/.test(program)) return { inline: args.find(arg => arg.text.includes('{')) }
  // A bare name is looked up in PATH, where a download may have been put. Windows looks in the current folder too.
  const places = /[\\/]|\.(?:bat|cmd|exe|msi)$/i.test(name.text)
    ? [name]
    : BIN_FOLDERS.map(folder => ShellText.of(`${folder}/${name.text}`))
  return { script: name, named: [...places, ...built(invocation)], parameters: args }
}

const SHELL_SCRIPT = /(?:^|[\\/])[^.\\/]+$|\.(?:(?:ba|z)?sh|command)$/
const OTHER_SCRIPT = /\.(?:py|[cm]?[jt]s|rb|pl|php|lua|go|bat|cmd)$/
const PACKAGE_FILE = /(?<=^|[\\/])package\.json$/
const JSON_MEMBER = /"([\w:.-]{1,80})": ?"((?:[^"\\\n]|\\.){1,2000})"/g

/** The scripts in the file at `path`, each with the path under which it is remembered. `content` may be only a part. */
export function* scriptsIn(
  path: string,
  content: string,
): Generator<{ name: string; language: 'shell' | 'powershell' | 'batch' | 'other'; text: string }> {
  if (PACKAGE_FILE.test(path)) {
    const folder = path.replace(PACKAGE_FILE, '')
    for (const [, key = '', script = ''] of content.matchAll(JSON_MEMBER)) {
      if (!script.includes(' ')) continue
      yield { name: packageScript(folder, key), language: 'shell', text: script.replace(/\\(.)/g, '$1') }
    }
  } else if (path.endsWith('Makefile')) {
    const recipes = content.match(/(?<=^\t[@-]?)[^@-].*/gm) ?? []
    yield { name: path, language: 'shell', text: recipes.join('\n').replace(/\$\$|\$\((\w+)\)/g, '$$$1') }
  } else if (/\.psm?1$/i.test(path)) {
    yield { name: path, language: 'powershell', text: content }
  } else if (OTHER_SCRIPT.test(path) || /^#!.*(?:python|node|ruby|perl)/.test(content)) {
    yield { name: path, language: /\.(?:bat|cmd)$/.test(path) ? 'batch' : 'other', text: content }
  } else if (SHELL_SCRIPT.test(path) || content.startsWith('#!')) {
    yield { name: path, language: 'shell', text: content }
  }
}
