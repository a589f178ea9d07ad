// A program's arguments, told apart as getopt does it.
import { wordList } from '../text/patterns.ts'
import { ShellText } from './value.ts'

export interface ParsedArguments {
  /** Each with its dashes. One that takes no value has an empty one. */
  readonly options: readonly { readonly name: string; readonly value: ShellText }[]
  readonly operands: readonly ShellText[]
}

export interface OptionSyntax {
  /**
   * The options that take a value. `o:output` is `-o` and `--output`, `o` is a short option alone, and `output` a long
   * one. An option is reported under its last name.
   */
  readonly valued: string
  /** Set if a long option may be shortened. It matches the switches whose whole name begins that of a valued option. */
  readonly wholeSwitches?: RegExp
  /** How many operands end the options. After `ssh host command`, the rest belongs to the command. */
  readonly maxOperands?: number
}

const tables = new Map<string, ReadonlyMap<string, string>>()

/** Maps each spelling of a valued option to its name. It is built when the program is first met. */
function tableOf({ valued }: OptionSyntax): ReadonlyMap<string, string> {
  if (!tables.has(valued)) {
    const dashed = (name: string): string => (name.length === 1 ? `-${name}` : `--${name}`)
    const spellings = wordList(valued).map(entry => entry.split(':').map(dashed))
    tables.set(valued, new Map(spellings.flatMap(names => names.map(name => [name, names.at(-1) ?? name]))))
  }
  return tables.get(valued) as ReadonlyMap<string, string>
}

function longOption(written: string, syntax: OptionSyntax): string | undefined {
  const table = tableOf(syntax)
  const isWhole = table.has(written) || (syntax.wholeSwitches?.test(written) ?? true)
  return table.get(isWhole ? written : ([...table.keys()].find(name => name.startsWith(written)) ?? written))
}

/** `-so file`, `-ofile`, `--output file` and `--output=file` all give the option `--output`. */
export function parseArguments(args: readonly ShellText[], syntax: OptionSyntax): ParsedArguments {
  const options: ParsedArguments['options'][number][] = []
  const operands: ShellText[] = []
  const none = new ShellText()
  let at = 0
  for (; at < args.length && args[at]?.text !== '--' && operands.length < (syntax.maxOperands ?? Infinity); at++) {
    const arg = args[at] as ShellText
    const next = (): ShellText => args[++at] ?? none
    const [, long, sign] = /^(--[\w.-]+)(=?)/.exec(arg.text) ?? []
    if (long) {
      const name = longOption(long, syntax)
      options.push({ name: name ?? long, value: sign ? arg.slice(long.length + 1) : name ? next() : none })
    } else if (/^-[\w#]/.test(arg.text)) {
      for (let letter = 1, name; letter < arg.text.length && !name; letter++) {
        name = tableOf(syntax).get(`-${arg.text[letter]}`)
        const isLast = letter === arg.text.length - 1
        options.push({
          name: name ?? `-${arg.text[letter]}`,
          value: !name ? none : isLast ? next() : arg.slice(letter + 1),
        })
      }
    } else operands.push(arg)
  }
  return { options, operands: [...operands, ...args.slice(args[at]?.text === '--' ? at + 1 : at)] }
}

/** The values of the options whose names match. */
export const valuesOf = ({ options }: ParsedArguments, names: RegExp): ShellText[] =>
  options.filter(option => names.test(option.name)).map(option => option.value)

/** The word after each `option`, for a program whose other options are not known. */
export const wordsAfter = (words: readonly string[], option: RegExp): string[] =>
  words.filter((_, at) => option.test(words[at - 1] ?? ''))
