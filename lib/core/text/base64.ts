/** The UTF-8 text that `encoded` holds, in the standard or the URL alphabet. Undefined if it is not Base64. */
export function fromBase64(encoded: string): string | undefined {
  const digits = encoded.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/')
  if (/[^A-Za-z\d+/]/.test(digits)) return undefined
  // One digit left over holds less than a byte.
  const bytes = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)
  return new TextDecoder().decode(Uint8Array.from(bytes, byte => byte.charCodeAt(0)))
}
