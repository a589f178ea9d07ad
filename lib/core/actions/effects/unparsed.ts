// The effects of code that is not parsed: Python, JavaScript, or a command with bad syntax. Whatever such code
// mentions, it is taken to use.
import { base64Readings, piecesOf } from '../memory/encodings.ts'
import { hostsInCode, hostsOfUrlsIn } from '../memory/hosts.ts'
import {
  captured,
  CHANGES_FILES,
  CONNECTS,
  runsWhatItReads,
  SAVED_FILE,
  STARTS_PROGRAMS,
  VARIABLE,
  WHOLE_ENVIRONMENT,
} from './code-signs.ts'
import { actsOfCommand, actsOfRequest } from './commands.ts'
import { credentialFile, keyLikeVariable, printedSecret, wholeEnvironment } from './credentials.ts'
import type { Effects } from './effects.ts'
import { CLEAN, fetched, merged, type Secret, type Taint, withSecrets } from './taint.ts'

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

export interface UnparsedOptions {
  /** What the code is given as input or as arguments. */
  readonly input?: Taint
  /** Hosts among its arguments. */
  readonly hosts?: readonly string[]
  /** Whether it is a shell's language, whose lines are commands. */
  readonly isShell?: boolean
  /** Makes a path relative to where the call began. */
  readonly place?: (path: string) => string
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
  const { input = CLEAN, place = path => path } = options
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
  if (fetches) effects.add(actsOfRequest(code))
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
  for (const words of commands) effects.add(actsOfCommand(words, effects.context.settings))
  return output
}
