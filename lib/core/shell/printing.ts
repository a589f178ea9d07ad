// What the programs print whose output can be known without running them.
import { fromBase64 } from '../text/encodings.ts'
import { type Invocation, ShellText } from './value.ts'

const ESCAPE = /(?:\\x[\da-fA-F]{1,2}|\\0?[0-7]{1,3})+|\\u[\da-fA-F]{1,4}|\\U[\da-fA-F]{1,8}|\\[abeEfnrtv\\]/g
const LETTERS: Readonly<Record<string, number>> = { a: 7, b: 8, e: 27, E: 27, f: 12, n: 10, r: 13, t: 9, v: 11 }
const CONVERSION = /%%|%[-+ #0]{0,5}\d{0,3}(?:\.\d{0,3})?[a-zA-Z]/g

/** A format is used again for each further argument, so the output could be the square of the command's length. */
const MAX_FORMAT_WORK = 1 << 18

function unescape([escape]: RegExpExecArray): string {
  const kind = escape.charAt(1)
  if (kind === '\\') return kind
  if (kind === 'u' || kind === 'U') return String.fromCodePoint(Math.min(parseInt(escape.slice(2), 16), 0x10ffff))
  if (kind in LETTERS) return String.fromCharCode(LETTERS[kind] ?? 0)
  const codes = escape.slice(1).split('\\')
  const bytes = Uint8Array.from(codes, code => (code.startsWith('x') ? parseInt(code.slice(1), 16) : parseInt(code, 8)))
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
}

function echo(args: readonly ShellText[]): ShellText {
  const firstWord = args.findIndex(arg => !/^-[neE]+$/.test(arg.text))
  const count = firstWord < 0 ? args.length : firstWord
  const flags = ShellText.join(args.slice(0, count)).text
  const line = ShellText.join(args.slice(count), ' ')
  const text = flags.lastIndexOf('e') > flags.lastIndexOf('E') ? line.replace(ESCAPE, unescape) : line
  return flags.includes('n') ? text : ShellText.join([text, ShellText.of('\n')])
}

function printf(args: readonly ShellText[]): ShellText {
  const [written = new ShellText(), ...rest] = args[0]?.text === '--' ? args.slice(1) : args
  const format = written.replace(ESCAPE, unescape)
  let used = 0
  const convert = ([conversion]: RegExpExecArray): string | ShellText => {
    if (conversion === '%%') return '%'
    const arg = rest[used++] ?? new ShellText()
    const [, left, width = 0, precision] = /^%(-?)\D*(\d*)(?:\.(\d+)s)?/.exec(conversion) ?? []
    const text = conversion.endsWith('b') ? arg.replace(ESCAPE, unescape) : precision ? arg.slice(0, +precision) : arg
    const padding = ShellText.of(' '.repeat(Math.max(0, +width - text.text.length)))
    return ShellText.join(left ? [text, padding] : [padding, text])
  }
  const rounds = [format.replace(CONVERSION, convert)]
  while (used > 0 && used < rest.length && rounds.length * format.text.length < MAX_FORMAT_WORK) {
    rounds.push(format.replace(CONVERSION, convert))
  }
  return ShellText.join(used > 0 ? [...rounds, ...rest.slice(used)] : rounds)
}

function cat(invocation: Invocation): ShellText {
  const operands = invocation.args.filter(arg => !/^-./.test(arg.text))
  const isStdin = (arg: ShellText): boolean => arg.text === '-' || arg.text === '/dev/stdin'
  if (operands.every(isStdin)) return invocation.stdin
  return ShellText.join([ShellText.outputOf(invocation), ...(operands.some(isStdin) ? [invocation.stdin] : [])])
}

function base64({ args, stdin }: Invocation): ShellText | undefined {
  const text = args.some(arg => /^-(?:[dD]|-decode)$/.test(arg.text)) ? fromBase64(stdin.text) : undefined
  return text ? stdin.reading(text) : undefined
}

/** What `invocation` writes to its standard output. */
export function printedBy(invocation: Invocation): ShellText {
  const { program, args, stdin } = invocation
  if (program === 'echo') return echo(args)
  if (program === 'printf') return printf(args)
  if (program === 'cat') return cat(invocation)
  if (program === 'tee') return stdin
  if (program === 'sponge' && args.length > 0) return new ShellText()
  return (program === 'base64' ? base64(invocation) : undefined) ?? ShellText.outputOf(invocation)
}
