/** One pattern that matches where any of `patterns` does. It has the flags of the first. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(pattern => pattern.source).join('|'), patterns[0]?.flags)
