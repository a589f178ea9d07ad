// A program's arguments, told apart as getopt does it.
import { ShellText } from './value.ts'

export interface Arguments {
  /** Each with its dashes. One that takes no value has an empty one. */
  readonly options: readonly { readonly name: string; readonly value: ShellText }[]
  readonly operands: readonly ShellText[]
}

/** `takesValue` matches the names of the options that do. `-so file` and `-ofile` are both understood. */
export function parseArguments(args: readonly ShellText[], takesValue?: RegExp): Arguments {
  const options: Arguments['options'][number][] = []
  const operands: ShellText[] = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as ShellText
    const next = (): ShellText => args[++at] ?? new ShellText()
    const [, long, sign] = /^(--[\w.-]+)(=?)/.exec(arg.text) ?? []
    if (long) {
      const value = sign ? arg.slice(long.length + 1) : takesValue?.test(long) ? next() : new ShellText()
      options.push({ name: long, value })
    } else if (/^-[\w#]/.test(arg.text)) {
      for (let letter = 1; letter < arg.text.length; letter++) {
        const name = `-${arg.text[letter]}`
        const hasValue = takesValue?.test(name)
        const isLast = letter === arg.text.length - 1
        options.push({ name, value: !hasValue ? new ShellText() : isLast ? next() : arg.slice(letter + 1) })
        if (hasValue) break
      }
    } else if (arg.text !== '--') operands.push(arg)
  }
  return { options, operands }
}

/** The values of the options whose names match. */
export const valuesOf = ({ options }: Arguments, names: RegExp): ShellText[] =>
  options.filter(option => names.test(option.name)).map(option => option.value)

/** The word after each `option`, for a program whose other options are not known. */
export const wordsAfter = (words: readonly string[], option: RegExp): string[] =>
  words.filter((_, at) => option.test(words[at - 1] ?? ''))

/** The first of `names` that the shell pattern `glob` could stand for. One that starts with `*` says too little. */
export function nameMatching(glob: string, names: readonly string[]): string | undefined {
  if (glob.length > 40 || !/^[.a-z].*[*?[{]/.test(glob) || glob.split('*').length > 4) return undefined
  const wild = glob.replace(/\[[^\]]*\]/g, '?').replace(/\{[^}]*\}/, '*')
  const source = wild.replace(/\W/g, sign => (sign === '?' ? '.' : sign === '*' ? '.*' : `\\${sign}`))
  return names.find(name => new RegExp(`^${source}$`).test(name))
}
