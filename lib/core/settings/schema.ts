// Makes each setting's schema from its declaration.
import * as v from 'valibot'
import { RULES } from '../detect/catalog.ts'
import { checkDefenseEntry, type DefenseEntry, type DefenseHook } from '../input/catalog.ts'
import { sentences, type Text } from '../messages/message.ts'
import { suggest } from '../messages/names.ts'
import { say } from '../messages/settings.ts'
import { quote } from '../text/escape.ts'
import { isJsonObject } from '../text/json-value.ts'
import { languageNames, scriptsNamed } from '../text/languages.ts'
import { alternatives, MAX_ALTERNATIVES } from '../text/patterns.ts'
import { SCRIPT_NAMES } from '../text/script-names.ts'
import type { Declared, ItemKind } from './declare.ts'
import { CFG, DECLARED, LIMITS, type Settings } from './settings.ts'

type Schema<Output> = v.GenericSchema<unknown, Output>
type Complaint<Input> = (issue: { input: Input; lang?: string }) => string

/** Valibot's messages are strings, in the language that the parse was asked for. */
function complaint<Input = unknown>(about: (input: Input) => Text): Complaint<Input> {
  return ({ input, lang }) => about(input)[lang === 'zh' ? 'zh' : 'en']
}

const expected = (wanted: Text): Complaint<unknown> =>
  complaint(input => say('refused', { value: quote(input), wanted }))

function unknown(kind: 'script' | 'rule' | 'hook', names: () => readonly string[], help?: Text): Complaint<unknown> {
  return complaint(input => sentences(say(`unknown.${kind}`, { value: quote(input) }), suggest(input, names(), help)))
}

function choice(choices: readonly string[]): Schema<string> {
  const message = expected(say('wanted.choice', { choices: choices.join(', ') }))
  return v.pipe(
    v.string(message),
    v.check(text => choices.includes(text.toLowerCase()), message),
    v.toLowerCase(),
  )
}

function count(min: number, max: number): Schema<number> {
  const message = expected(say('wanted.count', { min, max }))
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message))
}

/** The length is checked first, so that a huge list costs one message. */
function list<Item>(most: number, item: Schema<Item>): Schema<Item[]> {
  const tooLong = complaint<unknown[]>(({ length }) => say('list.long', { count: length, most }))
  return v.pipe(v.array(v.unknown(), expected(say('wanted.list'))), v.maxLength(most, tooLong), v.array(item))
}

/** A name or an address, with no scheme, port or path. Any letter beyond ASCII will do. */
const HOST = /^(?:(?:\*\.)?[\w.\u00a1-\uffff-]+|\[[\da-f:.]+\])$/i

/** For each kind of item: whether a text is one, and what to say if not. */
function itemCheck(
  kind: ItemKind,
  isTolerated: (id: string) => boolean,
): [(text: string) => boolean, Complaint<string>?] {
  switch (kind) {
    case 'host':
      return [text => HOST.test(text) && !/\s/.test(text), expected(say('wanted.host'))]
    case 'glob':
      return [text => alternatives(text) !== undefined, expected(say('wanted.glob', { most: MAX_ALTERNATIVES }))]
    case 'script': {
      const names = (): string[] => [...SCRIPT_NAMES, ...languageNames()]
      return [name => scriptsNamed(name) !== undefined, unknown('script', names, say('script.examples'))]
    }
    case 'rule': {
      const ids = (): string[] => RULES.map(rule => rule.id)
      return [id => isTolerated(id) || ids().includes(id), unknown('rule', ids)]
    }
    default:
      return [() => true]
  }
}

/** A blank item is refused: as a substring it would match every model, and as a keyword every text. */
function texts(
  { of, items, length }: Extract<Declared, { kind: 'list' }>,
  isTolerated: (id: string) => boolean,
): Schema<string[]> {
  const message = expected(say('wanted.text', { length }))
  const [isItem, notAnItem] = itemCheck(of, isTolerated)
  const item = v.pipe(
    v.string(message),
    v.maxLength(length, message),
    v.regex(/\S/, message),
    v.check(isItem, notAnItem),
  )
  // A language may need several scripts, and two names may stand for one.
  const scripts = (names: string[]): string[] => [...new Set(names.flatMap(name => scriptsNamed(name) ?? []))]
  return of === 'script' ? v.pipe(list(items, item), v.transform(scripts)) : list(items, item)
}

function defensesAt(hook: DefenseHook): v.OptionalSchema<Schema<DefenseEntry[]>, () => never[]> {
  const defenseFault = (input: unknown): Text => checkDefenseEntry(hook, input) as Text
  const entry = v.custom<DefenseEntry>(input => checkDefenseEntry(hook, input) === undefined, complaint(defenseFault))
  return v.optional(list(LIMITS.defenses, entry), () => [])
}

function defenses(): Schema<unknown> {
  const hooks = Object.keys(CFG.defenses)
  return v.pipe(
    v.custom<Record<string, unknown>>(isJsonObject, expected(say('wanted.hooks', { hooks: hooks.join(', ') }))),
    v.strictObject(
      { system: defensesAt('system'), toolResult: defensesAt('toolResult'), user: defensesAt('user') },
      unknown('hook', () => hooks),
    ),
  )
}

function schemaOf(declared: Declared, isTolerated: (id: string) => boolean): Schema<unknown> {
  if (declared.kind === 'flag') return v.boolean(expected(say('wanted.flag')))
  if (declared.kind === 'choice') return choice(declared.choices)
  if (declared.kind === 'count') return count(declared.min, declared.max)
  return declared.kind === 'list' ? texts(declared, isTolerated) : defenses()
}

/** The schema of one setting. `isTolerated` lets a rule id through that this version does not know. */
export const settingSchema = (
  key: keyof Settings,
  isTolerated: (id: string) => boolean = () => false,
): Schema<unknown> => schemaOf(DECLARED[key], isTolerated)
