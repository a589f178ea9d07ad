// Tells UTF-8 from UTF-16, which editors and shells on Windows often save.

const SNIFFED = 4096

const isAscii = (unit: number): boolean => (unit >= 0x20 && unit < 0x7f) || unit === 9 || unit === 10 || unit === 13

/** Han, kana and Hangul, their punctuation, and the alphabets from Latin to Arabic. */
const isCommon = (unit: number): boolean =>
  (unit >= 0xa0 && unit < 0x700) ||
  (unit >= 0x2010 && unit < 0x2030) ||
  (unit >= 0x3000 && unit < 0x3100) ||
  (unit >= 0x4e00 && unit < 0xa000) ||
  (unit >= 0xac00 && unit < 0xd7a4) ||
  (unit >= 0xff00 && unit < 0xfff0)

function isUtf8(bytes: Uint8Array): boolean {
  try {
    // As a stream, since the bytes may end inside a character.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true })
    return true
  } catch {
    return false
  }
}

/** How well `start` reads as UTF-16 whose high bytes are at the offsets `high` (0 or 1); 0 if it does not. */
function fitness(start: Uint8Array, high: number): number {
  const units = start.length >> 1
  let ascii = 0
  let common = 0
  let punctuation = 0
  for (let at = 0; at < units * 2; at += 2) {
    const unit = (start[at + high]! << 8) | start[at + 1 - high]!
    if (isAscii(unit)) ascii++
    else if (isCommon(unit)) common++
    if (unit === 0x3002 || unit === 0xff0c) punctuation++
  }
  if (ascii >= Math.max(2, units / 2)) return 2 * ascii + common
  // Two letters of ASCII also read as one Han character, so such text must not be UTF-8 as well.
  const isProse = ascii + punctuation > 0 && ascii + common >= units * 0.95 && !isUtf8(start)
  return isProse ? 2 * ascii + common : 0
}

/**
 * The encoding that a file's first bytes show. UTF-16 without a BOM is known by its ASCII characters, which put a NUL
 * at every other byte, or else by reading almost wholly as the characters of everyday writing.
 */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const start = bytes.subarray(0, SNIFFED)
  // One line of Chinese may hold no NUL, but its full stop has the byte 02, and its comma FF.
  if (!start.includes(0) && !start.includes(2) && !start.includes(0xff)) return 'utf-8'
  const little = fitness(start, 1)
  const big = fitness(start, 0)
  if (little === 0 && big === 0) return 'utf-8'
  return little >= big ? 'utf-16le' : 'utf-16be'
}

/** The text of a file, without its BOM, or `undefined` if it is neither UTF-8 nor UTF-16. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes)
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes)
  } catch {
    return undefined
  }
}
