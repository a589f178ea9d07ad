// What a file would do if it were run, by its name and content.
import { Effects } from './effects.ts'
import { packageScript } from './programs.ts'
import { CLEAN, type Taint } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

const SHELL_SCRIPT = /(?:^|[\\/])[^.\\/]+$|\.(?:(?:ba|z)?sh|command)$/
const OTHER_SCRIPT = /\.(?:py|[cm]?[jt]s|rb|pl|php|lua|go|bat|cmd)$/
const PACKAGE_FILE = /(?<=^|[\\/])package\.json$/
const JSON_MEMBER = /"([\w:.-]{1,80})": ?"((?:[^"\\\n]|\\.){1,2000})"/g

/** How many scripts deep, each written or run by the one before, are read. */
const MAX_DEPTH = 2

export type ShellLanguage = 'shell' | 'powershell'

/** Notes what a script would do, and gives what its output may hold. It is passed in, to keep imports one-way. */
export type ScriptReader = (
  script: string,
  language: ShellLanguage,
  effects: Effects,
  folder?: string,
) => Promise<Taint>

export interface ScriptOptions {
  readonly noteScript: ScriptReader
  /** Whether to skip languages that are not parsed. */
  readonly onlyShell?: boolean
}

/** Has `effects` remember what the file at `path` would do. `content` may be only a part of it. */
export async function learnScript(
  path: string,
  content: string,
  effects: Effects,
  options: ScriptOptions,
): Promise<void> {
  if (effects.depth >= MAX_DEPTH) return
  const remember = async (name: string, read: (inner: Effects) => Promise<Taint>): Promise<void> => {
    const inner = new Effects(effects.context, content, effects)
    await read(inner)
    effects.files.remember(name, { ...CLEAN, acts: inner.acts, connects: inner.connects })
  }
  const asShell = (name: string, script: string): Promise<void> =>
    remember(name, inner => options.noteScript(script, 'shell', inner))
  if (PACKAGE_FILE.test(path)) {
    const folder = path.replace(PACKAGE_FILE, '')
    for (const [, name = '', script = ''] of content.matchAll(JSON_MEMBER)) {
      if (script.includes(' ')) await asShell(packageScript(folder, name), script.replace(/\\(.)/g, '$1'))
    }
  } else if (path.endsWith('Makefile')) {
    const recipes = content.match(/(?<=^\t[@-]?)[^@-].*/gm) ?? []
    await asShell(path, recipes.join('\n').replace(/\$\$|\$\((\w+)\)/g, '$$$1'))
  } else if (/\.psm?1$/i.test(path)) {
    await remember(path, inner => options.noteScript(content, 'powershell', inner))
  } else if (OTHER_SCRIPT.test(path) || /^#!.*(?:python|node|ruby|perl)/.test(content)) {
    const isShell = /\.(?:bat|cmd)$/.test(path)
    if (!options.onlyShell) await remember(path, inner => noteUnparsed(content, inner, { isShell }))
  } else if (SHELL_SCRIPT.test(path) || content.startsWith('#!')) await asShell(path, content)
}
