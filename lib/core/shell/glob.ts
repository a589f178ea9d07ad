/** The first of `names` that the shell pattern `glob` could stand for. One that starts with `*` says too little. */
export function nameMatching(glob: string, names: readonly string[]): string | undefined {
  if (glob.length > 40 || !/^[.a-z].*[*?[{]/.test(glob) || glob.split('*').length > 4) return undefined
  const wild = glob.replace(/\[[^\]]*\]/g, '?').replace(/\{[^}]*\}/, '*')
  const source = wild.replace(/\W/g, sign => (sign === '?' ? '.' : sign === '*' ? '.*' : `\\${sign}`))
  return names.find(name => new RegExp(`^${source}$`).test(name))
}
