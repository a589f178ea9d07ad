// Reads the options and operands of a command, and says in the user's language what is wrong with them.
import { parseArgs, type ParseArgsConfig } from 'node:util'
import { say } from '../core/messages/command/common.ts'
import { Explained, sentences } from '../core/messages/message.ts'
import { suggest } from '../core/messages/names.ts'
import { dayOf } from '../core/records/stats.ts'
import { quote } from '../core/text/escape.ts'

/** Node's `parseArgs`, with our own errors. With `operands` false, only options are taken. */
export function parseArguments<Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
  operands = true,
) {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional' && !operands)
      throw new Explained(say('operand.unwanted', { word: quote(token.value) }))
    if (token.kind !== 'option') continue
    const { name, rawName: option, value, inlineValue } = token
    if (!Object.hasOwn(options, name)) {
      const flags = Object.keys(options).map(known => `--${known}`)
      throw new Explained(sentences(say('option.unknown', { option: quote(option) }), suggest(option, flags)))
    }
    const isFlag = options[name]?.type === 'boolean'
    const lacksValue = value === undefined || (!inlineValue && /^-./.test(value))
    if (isFlag && value !== undefined) throw new Explained(say('option.no-value', { option }))
    if (!isFlag && lacksValue) throw new Explained(say('option.value', { option, name }))
  }
  return parseArgs({ args, options, allowPositionals: true })
}

/** The words before `--`, after which nothing is an option. */
export const optionsIn = (args: string[]): string[] => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args)

/** `given`, if it is one of the choices for `what`. */
export function oneOf<Choice extends string>(what: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find(known => known.toLowerCase() === given.toLowerCase())
  if (choice === undefined)
    throw new Explained(say('choice.unknown', { what, given: quote(given), choices: choices.join(', ') }))
  return choice
}

const HOURS = { h: 1, d: 24, w: 7 * 24 }

/** The moment that `--since` names: a time, the start of a day by the local clock, or a span such as `7d` ago. */
export function sinceOf(given: string): Date {
  const [, amount, unit] = /^(\d{1,4})([hdw])$/.exec(given) ?? []
  if (amount) return new Date(Date.now() - Number(amount) * HOURS[unit as keyof typeof HOURS] * 3_600_000)
  const [, day, time] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(given) ?? []
  const date = new Date(time ? given : `${day}T00:00`)
  // `Date` takes the 30th of February for a day in March.
  if (!day || Number.isNaN(date.getTime()) || dayOf(new Date(`${day}T12:00`)) !== day) {
    throw new Explained(say('option.since', { given: quote(given) }))
  }
  return date
}
