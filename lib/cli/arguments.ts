import { parseArgs, type ParseArgsConfig } from 'node:util'
import { say } from '../core/messages/command/common.ts'
import { Explained, sentences, type Text } from '../core/messages/message.ts'
import { suggest } from '../core/messages/names.ts'
import { dayOf } from '../core/records/stats.ts'
import { quote } from '../core/text/escape.ts'

type Options = NonNullable<ParseArgsConfig['options']>
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>

interface Given {
  name: string
  rawName: string
  value?: string
  inlineValue?: boolean
}

function faultIn({ name, rawName, value, inlineValue }: Given, options: Options): Text | undefined {
  if (!Object.hasOwn(options, name)) {
    const flags = Object.keys(options).map(known => `--${known}`)
    return sentences(say('option.unknown', { option: quote(rawName) }), suggest(rawName, flags))
  }
  if (options[name]?.type === 'boolean')
    return value === undefined ? undefined : say('option.no-value', { option: rawName })
  const isMissing = value === undefined || (!inlineValue && /^-./.test(value))
  return isMissing ? say('option.value', { option: rawName, name }) : undefined
}

/** Node's `parseArgs`, with errors in the user's language. Unless `operands` is set, only options are taken. */
export function parseArguments<Known extends Options>(args: string[], options: Known, operands = true): Parsed<Known> {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional' && !operands)
      throw new Explained(say('operand.unwanted', { word: quote(token.value) }))
    const fault = token.kind === 'option' ? faultIn(token, options) : undefined
    if (fault) throw new Explained(fault)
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
