// The kinds of setting. A declaration is plain data: the type, the schema, the limits and the presets follow from it.

/** What the items of a list are, which decides how each is checked, and what the page offers. */
export type ItemKind = 'text' | 'script' | 'rule' | 'glob' | 'host' | 'provider' | 'model' | 'tool'

export type Declared<Value = unknown> = {
  readonly default: Value
  /** Its value in the Balanced preset, if the presets hold it. */
  readonly balanced?: Value
} & (
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'count'; readonly min: number; readonly max: number }
  | { readonly kind: 'list'; readonly of: ItemKind; readonly items: number; readonly length: number }
  | { readonly kind: 'defenses' }
)

export const flag = (value: boolean): Declared<boolean> => ({ kind: 'flag', default: value })

/** The first choice is the default. */
export const choice = <const Choice extends string>(...choices: [Choice, ...Choice[]]): Declared<Choice> => ({
  kind: 'choice',
  choices,
  default: choices[0],
})

/** A whole number, both ends included. Limits may only ever widen, so that saved settings go on opening. */
export const count = (value: number, min: number, max: number): Declared<number> => ({
  kind: 'count',
  default: value,
  min,
  max,
})

/** At most `items` items, each of at most `length` characters. */
export function list(
  of: ItemKind,
  { items = 256, length = 256, value = [] as readonly string[] } = {},
): Declared<readonly string[]> {
  return { kind: 'list', of, items, length, default: value }
}

/** A setting that the presets hold: Strict at its default, and Balanced at `balanced`. */
export function preset<Value>(
  declared: Declared<Value>,
  balanced: NoInfer<Value>,
): Declared<Value> & { balanced: Value } {
  return { ...declared, balanced }
}
