/** One pattern that matches where any of `patterns` does. It has the flags of the first. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(pattern => pattern.source).join('|'), patterns[0]?.flags)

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
