/** Prints whether a target holds, and the items that count against it. */
export function verdict(target: string, holds: boolean, exceptions: readonly string[] = []): boolean {
  console.log(`  ${holds ? 'met' : 'MISSED'}: ${target}${exceptions.map(name => `\n    ${name}`).join('')}`)
  return holds
}

export function row(name: string, part: number, whole: number): void {
  const share = ((100 * part) / whole).toFixed(whole > 999 ? 3 : 1)
  console.log(`  ${name.padEnd(56)}${`${part} of ${whole}`.padStart(16)}${`${share}%`.padStart(10)}`)
}
