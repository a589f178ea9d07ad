// Base64 and the other simple encodings that can hide a secret or a host from a search.

/** `data` as UTF-8 in Base64. A lone surrogate becomes U+FFFD. */
export function toBase64(data: string): string {
  const bytes = new TextEncoder().encode(data)
  // A multiple of three, so that only the last piece is padded.
  const size = 3 * 1024
  let encoded = ''
  for (let at = 0; at < bytes.length; at += size) encoded += btoa(String.fromCharCode(...bytes.subarray(at, at + size)))
  return encoded
}

/** The UTF-8 text that `encoded` holds, in the standard or the URL alphabet. Undefined if it is not Base64. */
export function fromBase64(encoded: string): string | undefined {
  const digits = encoded.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/')
  if (/[^A-Za-z\d+/]/.test(digits)) return undefined
  // One digit left over holds less than a byte.
  const bytes = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)
  return new TextDecoder().decode(Uint8Array.from(bytes, byte => byte.charCodeAt(0)))
}

export const fromPercent = (text: string): string =>
  text.replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

const fromHex = (digits: string): string => digits.replace(/../g, code => String.fromCharCode(parseInt(code, 16)))

/** What each run of Base64 in `text` says. A run may begin anywhere, as in `/path/c2VjcmV0`, so each start is tried. */
export function base64Readings(text: string, starts: readonly number[] = [0, 1, 2, 3]): string {
  // Skips identifiers, which seldom have a digit beside a capital, or two capitals so close together.
  const runs = [...new Set(text.match(/[\w+/-]{11,}/g))].filter(
    run => /[a-z]/.test(run) && /[A-Z].?[A-Z]|\d[A-Z]|[A-Z]\d/.test(run),
  )
  return runs.flatMap(run => starts.map(start => fromBase64(run.slice(start)) ?? '')).join('\n')
}

/** `text`, and what it says if parts of it are percent-encoded, Base64, hexadecimal or backwards. */
export function readingsOf(text: string): string[] {
  const plain = fromPercent(text)
  const runs = plain.replace(/\\x|(?<=[\da-f]{2})[.: ](?=[\da-f]{2})/gi, '').match(/[\da-f]{16,}/gi) ?? []
  const hex = runs.flatMap(run => [fromHex(run), fromHex(run.slice(1))]).join('\n')
  const decoded = base64Readings(plain)
  return [...new Set([text, plain, hex, decoded, base64Readings(decoded), plain.split('').reverse().join('')])]
}

const PIECE = 64_000
const OVERLAP = 4096

/** `text` in pieces that are quick to search. They overlap, so that no secret or host is lost at a cut. */
export function piecesOf(text: string): string[] {
  const count = Math.max(1, Math.ceil((text.length - OVERLAP) / PIECE))
  return Array.from({ length: count }, (_, at) => text.slice(at * PIECE, (at + 1) * PIECE + OVERLAP))
}
