/** One pattern that matches where any of `patterns` does. It has the flags of the first. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(pattern => pattern.source).join('|'), patterns[0]?.flags)

/** Splits words that are written one after another, which takes fewer lines than an array. */
export const wordList = (words: string): string[] => words.trim().split(/\s+/)

/** The source of a pattern for any one of these words. `_` stands for a space inside one. */
export const oneOf = (words: string): string => `(?:${wordList(words).join('|').replaceAll('_', ' ')})`

/** Whether `name` matches `pattern`, in which `*` stands for any text. */
export function matchesTool(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return name === first
  let at = first.length
  for (const part of rest) {
    const found = name.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return name.startsWith(first) && name.endsWith(last) && at <= name.length - last.length
}

/** Each pair of braces multiplies a glob, so there is an end to how many it may stand for. */
export const MAX_ALTERNATIVES = 64

const BRACES = /(?<!\\)\{([^{},]*,[^{}]*)\}/

/**
 * The globs that `*.{js,ts}` stands for, or `undefined` if they are too many. The `braces` library cannot stop at a
 * limit, and it would give saved patterns such as `{1..9}` a new meaning.
 */
export function alternatives(glob: string): string[] | undefined {
  const done: string[] = []
  const waiting = [glob]
  for (let next; (next = waiting.shift()) !== undefined;) {
    const choices = BRACES.exec(next)?.[1]?.split(',')
    if (!choices) done.push(next)
    for (const choice of choices ?? []) waiting.push(next.replace(BRACES, () => choice))
    if (done.length + waiting.length > MAX_ALTERNATIVES) return undefined
  }
  return done
}
