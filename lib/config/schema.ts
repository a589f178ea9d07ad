import * as v from 'valibot'
import { checkDefenseEntry, type DefenseHook } from '../defenses/catalog.ts'
import type { DefenseEntry } from '../defenses/entry.ts'
import { RULES } from '../rules/catalog.ts'
import { isJsonObject } from '../text/json-value.ts'
import { suggest } from '../messages/names.ts'
import { quote } from '../text/quote.ts'
import { canonicalScript } from '../text/script-aliases.ts'
import { SCRIPT_NAMES } from '../text/script-names.ts'
import { alternatives, MAX_ALTERNATIVES } from './globs.ts'
import type { Declaration, ItemKind } from './declare.ts'
import { LIMITS } from './limits.ts'
import { bySetting, CFG, type Settings } from './settings.ts'

type Schema<Output> = v.GenericSchema<unknown, Output>
type Message = (issue: { input: unknown }) => string

const RULE_IDS = RULES.map(rule => rule.id)
const HOOKS = Object.keys(CFG.defenses)

function expected(allowed: string): Message {
  return ({ input }) => `${quote(input)} is not allowed. Expected ${allowed}.`
}

const flag = v.boolean(expected('true or false'))

function choice(choices: readonly string[]): Schema<string> {
  const message = expected(`one of: ${choices.join(', ')}`)
  return v.pipe(
    v.string(message),
    v.check(text => choices.some(known => known === text.toLowerCase()), message),
    v.transform(text => text.toLowerCase()),
  )
}

function count(min: number, max: number): Schema<number> {
  const message = expected(`a whole number from ${min} to ${max}`)
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message))
}

/** The length is checked first, so that a huge list costs one message. */
function list<Item>(most: number, item: Schema<Item>): Schema<Item[]> {
  return v.pipe(
    v.array(v.unknown(), expected('a list')),
    v.maxLength(most, ({ input }) => `a list of ${input.length} items is not allowed. Expected at most ${most}.`),
    v.array(item),
  )
}

/** A blank item is refused: as a substring it would match every model, and as a keyword every text. */
function texts(items: number, length: number, item: v.GenericSchema<string>): Schema<string[]> {
  const message = expected(`text of 1 to ${length} characters, not all blank`)
  return list(items, v.pipe(v.string(message), v.maxLength(length, message), v.regex(/\S/, message), item))
}

const SCRIPT_EXAMPLES = 'Use a name such as Cyrillic, Hiragana, Katakana, Hangul or Arabic, or a code such as Cyrl.'

const script = v.pipe(
  v.string(),
  v.transform(name => canonicalScript(name) ?? name),
  v.picklist(
    SCRIPT_NAMES,
    ({ input }) =>
      `${quote(input)} is not a Unicode script. ${suggest(input, SCRIPT_NAMES, { en: SCRIPT_EXAMPLES, zh: SCRIPT_EXAMPLES }).en}`,
  ),
)

const glob = v.pipe(
  v.string(),
  v.check(text => alternatives(text) !== undefined, expected(`braces that make at most ${MAX_ALTERNATIVES} globs`)),
)

function rule(isTolerated: (id: string) => boolean): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      id => RULE_IDS.includes(id) || isTolerated(id),
      ({ input }) => `${quote(input)} is not a rule. ${suggest(input, RULE_IDS).en}`,
    ),
  )
}

function defensesAt(hook: DefenseHook): v.OptionalSchema<Schema<DefenseEntry[]>, () => never[]> {
  const entry = v.custom<DefenseEntry>(
    input => checkDefenseEntry(hook, input) === undefined,
    ({ input }) => checkDefenseEntry(hook, input) ?? '',
  )
  return v.optional(list(LIMITS.defenses, entry), () => [])
}

const defenses = v.pipe(
  v.custom<Record<string, unknown>>(isJsonObject, expected(`an object with any of: ${HOOKS.join(', ')}`)),
  v.strictObject(
    { system: defensesAt('system'), toolResult: defensesAt('toolResult'), user: defensesAt('user') },
    ({ input }) => `${quote(input)} is not a hook. ${suggest(input, HOOKS).en}`,
  ),
)

/** A name or an address, with no scheme, port or path. */
const host = v.pipe(
  v.string(),
  v.regex(/^(?:(?:\*\.)?[\p{L}\p{N}_.-]+|\[[\da-f:.]+\])$/iu, expected('a host, such as example.com or *.example.com')),
)

function schemaOf(declared: Declaration, isTolerated: (id: string) => boolean): Schema<unknown> {
  if (declared.kind === 'flag') return flag
  if (declared.kind === 'choice') return choice(declared.choices)
  if (declared.kind === 'count') return count(declared.min, declared.max)
  if (declared.kind === 'defenses') return defenses
  const items: Record<ItemKind, v.GenericSchema<string>> = {
    text: v.string(),
    script,
    glob,
    host,
    rule: rule(isTolerated),
  }
  const schema = texts(declared.items, declared.length, items[declared.of])
  // Two spellings may name one script.
  return declared.of === 'script'
    ? v.pipe(
        schema,
        v.transform(names => [...new Set(names)]),
      )
    : schema
}

/** A schema for each setting. `isTolerated` lets a rule id through that this version does not know. */
export function settingSchemas(isTolerated: (id: string) => boolean): {
  [Key in keyof Settings]: Schema<Settings[Key]>
} {
  return bySetting(declared => schemaOf(declared, isTolerated))
}
