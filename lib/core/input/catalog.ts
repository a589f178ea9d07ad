// The nine defenses and their options, and the check of an entry that names one.
import { say } from '../messages/defenses.ts'
import type { Text } from '../messages/message.ts'
import { quote } from '../text/escape.ts'

/** The options of each defense, by its key. */
export interface DefenseOptions {
  delimiters: {
    /** Default `xml`. */
    style?: 'xml' | 'quotes'
    /** The tag's name in the `xml` style. Default `untrusted`. */
    tag?: string
  }
  sandwich: Record<string, never>
  instructional: Record<string, never>
  spotlighting: {
    /** Default `datamarking`. */
    mode?: 'datamarking' | 'encoding' | 'marking'
    /** What `datamarking` puts in place of each space. Default U+02C6. */
    marker?: string
  }
  random_sequence_enclosure: {
    /** Hexadecimal digits in the marker, 8 to 128. Default 16. */
    length?: number
  }
  retokenization: {
    /** Words of this many characters or more are broken up. Default 4. */
    minLength?: number
  }
  instruction_hierarchy: {
    /** Lines to state in place of the stock ladder. */
    hierarchy?: string | readonly string[]
    /** The line before the data. Default `[External Data]`. */
    dataLabel?: string
  }
  few_shot_warning: {
    /** Examples to show in place of the stock three. */
    examples?: string | readonly string[]
  }
  self_reminder: {
    /** Text to append in place of the stock reminder; `{instruction}` stands for the instruction. */
    reminder?: string
  }
}

export type DefenseKey = keyof DefenseOptions

/** A defense as the settings name it: its key, or its key with options. */
export type DefenseEntry = string | { readonly key: string; readonly [option: string]: unknown }

export type DefenseHook = 'system' | 'toolResult' | 'user'

/** One option of a defense. With no `default`, leaving it out gives the stock wording. */
interface OptionSpec {
  readonly name: string
  /** A `list` holds strings; one string counts as a list of one. */
  readonly type: 'choice' | 'integer' | 'string' | 'list'
  readonly default?: string | number
  readonly choices?: readonly string[]
  /** Bounds on an integer's value, a string's length or a list's number of items. */
  readonly min?: number
  readonly max?: number
}

export interface DefenseSpec {
  readonly key: string
  readonly hooks: readonly DefenseHook[]
  readonly options: readonly OptionSpec[]
}

const ON_DATA = ['toolResult', 'user'] as const
const ANYWHERE = ['system', 'toolResult', 'user'] as const

/** The defenses, the hooks that take each, and their options. Plain JSON, as the settings page is sent it. */
export const DEFENSE_CATALOG: readonly DefenseSpec[] = [
  {
    key: 'delimiters',
    hooks: ON_DATA,
    options: [
      { name: 'style', type: 'choice', default: 'xml', choices: ['xml', 'quotes'] },
      { name: 'tag', type: 'string', default: 'untrusted', min: 1, max: 64 },
    ],
  },
  { key: 'sandwich', hooks: ON_DATA, options: [] },
  { key: 'instructional', hooks: ANYWHERE, options: [] },
  {
    key: 'spotlighting',
    hooks: ON_DATA,
    options: [
      { name: 'mode', type: 'choice', default: 'datamarking', choices: ['datamarking', 'encoding', 'marking'] },
      { name: 'marker', type: 'string', default: '\u02c6', min: 1, max: 8 },
    ],
  },
  {
    key: 'random_sequence_enclosure',
    hooks: ON_DATA,
    options: [{ name: 'length', type: 'integer', default: 16, min: 8, max: 128 }],
  },
  {
    key: 'retokenization',
    hooks: ON_DATA,
    options: [{ name: 'minLength', type: 'integer', default: 4, min: 2, max: 64 }],
  },
  {
    key: 'instruction_hierarchy',
    hooks: ANYWHERE,
    options: [
      { name: 'hierarchy', type: 'list', min: 1, max: 16 },
      { name: 'dataLabel', type: 'string', default: '[External Data]', min: 1, max: 64 },
    ],
  },
  { key: 'few_shot_warning', hooks: ANYWHERE, options: [{ name: 'examples', type: 'list', min: 1, max: 16 }] },
  { key: 'self_reminder', hooks: ON_DATA, options: [{ name: 'reminder', type: 'string', min: 1, max: 2000 }] },
]

const MAX_ITEM_LENGTH = 2000

/** Strings that become part of a marker must have a shape that the data can be kept from forging. */
const SHAPES: Readonly<Record<string, readonly [RegExp, 'tag' | 'marker' | 'label']>> = {
  tag: [/^\p{L}[\p{L}\p{N}_.:-]*$/u, 'tag'],
  marker: [/^[^\s\p{Cc}\p{Cs}]+$/u, 'marker'],
  dataLabel: [/^(?=.*\p{L})[^\p{C}\p{Zl}\p{Zp}]+$/u, 'label'],
}

const isText = (value: unknown, max: number): value is string =>
  typeof value === 'string' && value.trim() !== '' && value.length <= max

/** What `option` takes, unless `value` is that. */
function expected(option: OptionSpec, value: unknown): Text | undefined {
  const { choices = [], min = 0, max = 0 } = option
  const inRange = (size: number): boolean => Number.isInteger(size) && size >= min && size <= max
  switch (option.type) {
    case 'choice':
      return choices.some(choice => choice === value)
        ? undefined
        : say('wanted.choice', { choices: choices.join(', ') })
    case 'integer':
      return typeof value === 'number' && inRange(value) ? undefined : say('wanted.integer', { min, max })
    case 'list': {
      const items = [value].flat()
      if (inRange(items.length) && items.every(item => isText(item, MAX_ITEM_LENGTH))) return undefined
      return say('wanted.list', { min, max, length: MAX_ITEM_LENGTH })
    }
    case 'string': {
      const [pattern, shape] = SHAPES[option.name] ?? ([/^/, 'any'] as const)
      if (isText(value, max) && pattern.test(value)) return undefined
      return say('wanted.string', { min, max, shape: say(`shape.${shape}`) })
    }
  }
}

function checkOption({ key, options }: DefenseSpec, name: string, value: unknown): Text | undefined {
  const option = options.find(candidate => candidate.name === name)
  if (!option) {
    const names = options.map(candidate => candidate.name).join(', ')
    const about = { key, name: quote(name) }
    return names ? say('option.unknown', { ...about, names }) : say('option.none', about)
  }
  const wanted = value === undefined ? undefined : expected(option, value)
  return wanted && say('option.value', { name, key, wanted, given: quote(value) })
}

/** What is wrong with `entry` as a defense for `hook`, if anything. */
export function checkDefenseEntry(hook: DefenseHook, entry: unknown): Text | undefined {
  const valid = DEFENSE_CATALOG.filter(spec => spec.hooks.includes(hook))
  const keys = valid.map(spec => spec.key).join(', ')
  const { key, ...options }: Record<string, unknown> = typeof entry === 'object' ? { ...entry } : { key: entry }
  if (typeof key !== 'string') return say('defense.shape', { form: '{key, ...options}', given: quote(entry), keys })
  const spec = DEFENSE_CATALOG.find(candidate => candidate.key === key)
  if (!spec) return say('defense.unknown', { given: quote(key), keys })
  if (!valid.includes(spec)) return say('defense.hook', { hook, key, keys })
  return Object.entries(options)
    .map(([name, value]) => checkOption(spec, name, value))
    .find(problem => problem !== undefined)
}
