import { parseArgs, type ParseArgsConfig } from 'node:util'
import { suggest } from '../messages/names.ts'
import { quote } from '../text/quote.ts'

type Options = NonNullable<ParseArgsConfig['options']>
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>

/** Node's `parseArgs`, with a better word for an unknown option. */
export function parseArguments<Known extends Options>(args: string[], options: Known): Parsed<Known> {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option' || Object.hasOwn(options, token.name)) continue
    const flags = Object.keys(options).map(name => `--${name}`)
    throw new Error(`${quote(token.rawName)} is not an option. ${suggest(token.rawName, flags).en}`)
  }
  return parseArgs({ args, options, allowPositionals: true })
}

/** The words before `--`, after which nothing is an option. */
export const optionsIn = (args: string[]): string[] => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args)

/** `given`, if it is one of the choices for `what`. */
export function oneOf<Choice extends string>(what: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find(known => known.toLowerCase() === given.toLowerCase())
  if (choice === undefined) throw new Error(`${what}: ${quote(given)} is not one of: ${choices.join(', ')}.`)
  return choice
}
