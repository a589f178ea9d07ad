import ignore, { type Ignore } from 'ignore'

/** The longest plain text in a pattern. A path without it cannot match. */
function hintOf(pattern: string): string {
  const plain = pattern.replace(/\[[^]*\]/, '*').match(/[\w.-]+|[\u4e00-\u9fff]+/g) ?? []
  return plain.reduce((longest, text) => (text.length > longest.length ? text : longest), '').toLowerCase()
}

/** The lines of a `.gitignore`, compiled once. A path is tried only against those whose plain text it holds. */
export class Patterns {
  private readonly ignoreCase: boolean
  private readonly rules: { hint: string; rule: Ignore }[]

  constructor(lines: readonly string[], ignoreCase = true) {
    this.ignoreCase = ignoreCase
    this.rules = lines
      .filter(line => line.trim() !== '')
      .map(line => line.normalize())
      .map(line => ({ hint: hintOf(line), rule: this.empty().add(line) }))
  }

  /**
   * True if a path is left out, false if a `!` takes it back in, and `undefined` if no pattern is about it.
   * `last` are more patterns, which have the last word.
   */
  verdict(spelled: string, last: readonly string[] = []): boolean | undefined {
    // macOS may hold an accent apart from its letter.
    const path = spelled.normalize()
    const lower = path.toLowerCase()
    const possible = this.rules.filter(({ hint }) => lower.includes(hint))
    if (possible.length === 0) return undefined
    // `ignore` remembers every path that it was asked about, so each question gets a new one that shares the rules.
    const all = possible.reduce((sum, { rule }) => sum.add(rule), this.empty())
    const { ignored, unignored } = all.add(last).test(path)
    return ignored || (unignored ? false : undefined)
  }

  private empty(): Ignore {
    return ignore({ ignorecase: this.ignoreCase, allowRelativePaths: true })
  }
}

/** Each `**` multiplies the ways to match a deep path, and a cloned repository must not be able to stall the host. */
export const MAX_GLOBSTARS = 4

export const isQuick = (pattern: string): boolean => pattern.split('**').length <= MAX_GLOBSTARS + 1
