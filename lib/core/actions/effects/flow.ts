// Follows secrets and fetched data through the pipes, variables and substitutions of one command line.
import { type Invocation, type ShellText, textsOf, within } from '../../shell/value.ts'
import { hostOf, hostsInCode, UNKNOWN_HOST } from '../memory/hosts.ts'
import { credentialFile, keyLikeVariable, printedSecret } from './credentials.ts'
import type { Effects } from './effects.ts'
import { CLEAN, merged, type Secret, type Taint, withSecrets } from './taint.ts'

/** Programs that print their arguments, or facts about files, and never a file's content. */
const READS_NO_FILE = /^(?:echo|printf|test|\[|wc|stat|file|du|rm|touch|chmod|mkdir|cd|basename|dirname|\w+sum)$/

const HARMLESS_VARIABLE = /^[^A-Z]|PUBLIC|(?:VERSION|PORT|HOST|UR[LI]|NAME|HOME|PATH|DIR|PWD|USER|ENV|MODEL|ID)$/

/** The text of `value`, with `x` for each part that is not known. */
const known = (value: ShellText): string =>
  value.pieces.map(piece => (piece.variable || piece.sources ? 'x' : piece.text)).join('')

export class Flow {
  /** The secrets that `source .env` has put into variables. Which variables is not known. */
  loaded: readonly Secret[] = []
  private readonly effects: Effects
  private readonly line: string
  private readonly outputs = new Map<Invocation, Taint>()
  private hostsOfLine: string[] | undefined

  constructor(effects: Effects, line: string) {
    this.effects = effects
    this.line = line
  }

  /** What `value` holds through its variables and substitutions. */
  carried(value: ShellText, isHeader = false): Taint {
    const secretsIn = (name: string): Secret | readonly Secret[] =>
      keyLikeVariable(name, isHeader) ?? (HARMLESS_VARIABLE.test(name) ? [] : this.loaded)
    const variables = value.pieces.flatMap(({ variable }) => (variable ? secretsIn(variable) : []))
    const sources = value.sources.map(source => this.outputOf(source))
    return variables.length + sources.length > 0 ? merged([withSecrets(variables), ...sources]) : CLEAN
  }

  /** The same, and the known secrets that its text contains. */
  held(value: ShellText, isHeader = false): Taint {
    return merged([this.carried(value, isHeader), this.effects.secretsIn(value.text)])
  }

  /** What a program in `folder` gets from the files that `word` names, as in `@.env` or `--file=.env`. */
  namedBy(word: ShellText, folder: string): Taint {
    const text = word.text.replace(/^file:\/\/|^-[a-zA-Z](?=[.~/])|\b(?:FILE|OPEN):/i, '')
    if (text.length > 1024 || text.includes('://')) return CLEAN
    // A bare word such as `secret` is more often a value than a file.
    const isPath = (part: string): boolean => /^[^-\s]/.test(part) && (/[./_]/.test(part) || !credentialFile(part))
    return merged(
      text
        .split(/[=@<;,](?![^{]*\})|:(?=\/\w)(?<!^.:)/)
        .filter(isPath)
        .map(path => this.effects.files.reading(within(folder, path))),
    )
  }

  /** What a script is handed, which may say what it sends and where. */
  givenTo(invocation: Invocation, parameters: readonly ShellText[]): { input: Taint; hosts: string[] } {
    const { stdin, environment, folder } = invocation
    const words = [...parameters, ...environment]
    const spelled = [stdin, ...words].map(value => this.held(value))
    const input = merged([...spelled, ...parameters.map(word => this.namedBy(word, folder))])
    return { input, hosts: words.flatMap(word => hostsInCode(`"${word.text}"`)) }
  }

  /** All that goes into `invocation`. */
  private inputOf(invocation: Invocation): Taint {
    const { program, args, stdin, folder } = invocation
    const moved = /^(?:tar|git)$/.test(program) ? args.find((_, at) => args[at - 1]?.text === '-C') : undefined
    const base = moved ? within(folder, moved.text) : folder
    const printed = printedSecret([program, ...textsOf(args)])
    const files = READS_NO_FILE.test(program)
      ? []
      : args.flatMap(arg => [...new Set([folder, base])].map(from => this.namedBy(arg, from)))
    const spelled = [stdin, ...args].map(value => this.held(value))
    return merged([withSecrets(printed ? [printed] : []), ...files, ...spelled])
  }

  /** What `invocation` prints: unless more is known, anything that went into it. */
  outputOf(invocation: Invocation): Taint {
    const output = this.outputs.get(invocation) ?? this.inputOf(invocation)
    this.outputs.set(invocation, output)
    return output
  }

  /** Notes `source .env` and `export $(cat .env)`. */
  noteVariablesFrom(invocation: Invocation): void {
    const isLoader =
      /^(?:source|\.)$/.test(invocation.program) ||
      (invocation.program === 'export' && invocation.args[0]?.pieces.some(piece => piece.sources))
    if (isLoader && this.loaded.length === 0) this.loaded = this.outputOf(invocation).secrets
  }

  setOutput(invocation: Invocation, output: Taint): void {
    this.outputs.set(invocation, output)
  }

  /** The hosts that the word `address` may stand for. */
  hostsOf(address: ShellText): string[] {
    const text = known(address).replace(/^--?[\w-]+=|^\w+=(?=\w+:\/\/)|^(?:tcp|udp|openssl|ssl)[\w-]*:(?!\/)/i, '')
    const host = hostOf(text)
    const isUnknown = text !== address.text && /^x+$|\.x+$/.test(host ?? '')
    if (!isUnknown)
      return [...new Set([...(host ? [host] : []), ...(/^[\w+]+:\/\//.test(text) ? [] : hostsInCode(text))])]
    // A parameter or a loop's variable is likely given elsewhere in the line.
    this.hostsOfLine ??= hostsInCode(this.line).slice(0, 64)
    const isComputed = address.pieces
      .find(piece => piece.variable || piece.sources)
      ?.sources?.some(source => source.program !== 'for')
    return isComputed ? [...this.hostsOfLine, UNKNOWN_HOST] : this.hostsOfLine
  }
}
