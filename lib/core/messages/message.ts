// Everything that a person reads is a message: a code for programs, and the same words in both languages.

export const LANGUAGES = ['en', 'zh'] as const

export type Language = (typeof LANGUAGES)[number]

/** The same words in each language. */
export type Text = Readonly<Record<Language, string>>

export interface Message extends Text {
  readonly code: string
}

/** What fills a slot. A `Text` fills it in the language of the sentence round it. */
export type Value = string | number | Text

/** The name in `{name}` or `{name|one|many}`. Braces round anything else, as in an example of JSON, are no slot. */
type SlotName<Slot> = Slot extends `${infer Name}|${string}`
  ? Name
  : Slot extends '' | `${string}${' ' | '"' | ',' | '.'}${string}`
    ? never
    : Slot

type Slots<Template> = Template extends `${string}{${infer Slot}}${infer Rest}` ? SlotName<Slot> | Slots<Rest> : never

type ValuesFor<Template> = [Slots<Template>] extends [never] ? [] : [values: Record<Slots<Template> & string, Value>]

export interface Catalog<Texts extends Record<string, Text>> {
  <Code extends keyof Texts & string>(code: Code, ...values: ValuesFor<Texts[Code]['en']>): Message
  readonly texts: Texts
}

/** `{name}` is a slot. `{count|file|files}` is one of two words, by the number in `count`. */
const SLOT = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g

function fill(template: Text, language: Language, values: Record<string, Value>): string {
  return template[language].replace(SLOT, (slot, name: string, one?: string, many?: string) => {
    const value = values[name] ?? slot
    return (value === 1 ? one : many) ?? (typeof value === 'object' ? value[language] : String(value))
  })
}

/** Makes messages from a table of templates. The compiler checks each code and its slots. */
export function catalog<const Texts extends Record<string, Text>>(texts: Texts): Catalog<Texts> {
  const say = (code: keyof Texts & string, values: Record<string, Value> = {}): Message => {
    const template = texts[code] as Text
    return { code, en: fill(template, 'en', values), zh: fill(template, 'zh', values) }
  }
  return Object.assign(say, { texts }) as Catalog<Texts>
}

/** Sentences one after the other. Chinese puts no space between them. */
export function sentences(...parts: (Text | undefined)[]): Text {
  const given = parts.filter(part => part !== undefined)
  return { en: given.map(part => part.en).join(' '), zh: given.map(part => part.zh).join('') }
}

/** A message as JSON carries it. Programs have always read `message`, so that stays English. */
export interface Worded {
  message: string
  messageZh: string
}

export const worded = ({ en, zh }: Text): Worded => ({ message: en, messageZh: zh })

export const textOf = ({ message, messageZh }: Worded): Text => ({ en: message, zh: messageZh })

/** An error that can be shown in either language. Its `message` is the English. */
export class Explained extends Error {
  readonly text: Text

  constructor(text: Text) {
    super(text.en)
    this.text = text
  }
}

/** Any error as words. One from the system has only its own. */
export function explain(error: unknown): Text {
  // Not by its class, as each bundle has its own.
  if (error instanceof Error && 'text' in error) return (error as Explained).text
  const message = error instanceof Error ? error.message : String(error)
  return { en: message, zh: message }
}

/**
 * The language for the `language` setting. Under `auto` the first locale that is set decides: the host's choice,
 * then `LC_ALL`, `LC_MESSAGES` and `LANG`.
 */
export function languageOf(
  setting: Language | 'auto',
  env: Readonly<Record<string, string | undefined>>,
  hostsChoice?: string,
): Language {
  if (setting !== 'auto') return setting
  return /^zh/i.test(hostsChoice || env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'zh' : 'en'
}
