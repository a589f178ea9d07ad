// Files that are not Unicode. Decoding one wrongly would invent the very mojibake and stray scripts that the rules
// look for. The strings here hold one byte in each character until they are decoded.

/** Replaces a byte that cannot be decoded. */
export const UNKNOWN = '?'

const HIGH_BYTE = /[\x80-\xff]/g
/** Two three-byte characters, which other encodings next to never imitate throughout a line. */
const UTF8_RUN = /(?:[\xe0-\xef][\x80-\xbf]{2}){2}/
const UTF8_LONG = /[\xe0-\xf4][\x80-\xbf]{2}/
/** A common Chinese character or its punctuation. */
const GBK_PAIR = /[\xa1-\xa3\xb0-\xf7][\xa1-\xfe]/g
const GBK_WORD = /(?:[\xb0-\xd7][\xa1-\xfe]){2}/
/** Bidi, zero-width and tag characters, which must not hide behind a stray byte on their line. */
const INVISIBLE = /\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xa9]|\xf3\xa0[\x80-\x87][\x80-\xbf]/

const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1')

/** How a line is read: `characters` finds the bytes of each one that is not ASCII. */
interface Reading {
  characters: RegExp
  decode(bytes: string): string
}

const AS_UTF8: Reading = { characters: /[\xc0-\xff][\x80-\xbf]+/g, decode: bytes => bytesOf(bytes).toString() }

/** Latin-1 letters, less the bytes that mojibake is made of. */
const AS_LATIN: Reading = {
  characters: new RegExp(`${INVISIBLE.source}|[\\x80-\\xbf]`, 'g'),
  decode: bytes => (bytes.length > 1 ? AS_UTF8.decode(bytes) : UNKNOWN),
}

function asGbk(): Reading {
  const decoder = new TextDecoder('gbk')
  return {
    characters: /[\x81-\xfe][\x40-\x7e\x80-\xfe]|[\x80-\xff]/g,
    decode: bytes => decoder.decode(bytesOf(bytes)).replace(/[\ufffd\p{Co}]/gu, UNKNOWN),
  }
}

const highBytes = (text: string): number => text.length - text.replace(HIGH_BYTE, '').length
const unpaired = (text: string): number => highBytes(text.replace(GBK_PAIR, ''))

/** An agent writes UTF-8, so what it adds to such a file shows as whole lines of that. */
function isUtf8(line: string): boolean {
  const isTelling = UTF8_RUN.test(line) || (UTF8_LONG.test(line) && unpaired(line) > 0)
  return isTelling && Buffer.from(AS_UTF8.decode(line)).equals(bytesOf(line))
}

/** Each line with its line end, and how it is read. */
function linesOf(bytes: Buffer): [line: string, Reading][] {
  const lines = bytes.toString('latin1').split(/(?<=[\r\n])/)
  const inUtf8 = lines.map(isUtf8)
  const rest = lines.filter((_, index) => !inUtf8[index]).join('')
  const usual = GBK_WORD.test(rest) && unpaired(rest) <= highBytes(rest) / 10 ? asGbk() : AS_LATIN
  return lines.map((line, index) => [line, inUtf8[index] ? AS_UTF8 : usual])
}

/** Reads GBK as GBK, lines of UTF-8 as UTF-8, and anything else as Latin-1. */
export function decodeLegacy(bytes: Buffer): string {
  return linesOf(bytes)
    .map(([line, { characters, decode }]) => line.replace(characters, decode))
    .join('')
}

/** For each offset in the text that `decodeLegacy` gives, and for its end, the offset in `bytes`. */
export function legacyOffsets(bytes: Buffer): Uint32Array {
  const offsets = new Uint32Array(bytes.length + 1)
  let units = 0
  let start = 0
  for (const [line, { characters, decode }] of linesOf(bytes)) {
    let at = 0
    for (const match of line.matchAll(characters)) {
      while (at < match.index) offsets[units++] = start + at++
      offsets.fill(start + at, units, (units += decode(match[0]).length))
      at += match[0].length
    }
    while (at < line.length) offsets[units++] = start + at++
    start += line.length
  }
  offsets[units] = start
  return offsets
}
