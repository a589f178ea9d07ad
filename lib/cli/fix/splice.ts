// Edits of a file's text, made on its bytes. Nothing is encoded again, so every byte outside an edit stays.
import { applyEdits, type Edit, isLowSurrogate, pieceAt } from '../../core/text/span.ts'
import { decodeUnicode, encodingOf } from '../../storage/encoding.ts'
import { contentOf, decode, otherLineEnds } from '../scan/content.ts'
import { legacyOffsets, UNKNOWN } from '../scan/legacy.ts'

/** How a file's text lies in its bytes. */
interface Layout {
  /** The offset in the bytes of one in the decoded text. Offsets are asked for in rising order. */
  byteAt(offset: number): number
  /** `undefined` if `text` cannot be written with certainty. */
  encode(text: string): Buffer | undefined
}

function utf8Layout(bytes: Buffer, decoded: string): Layout {
  let offset = 0
  let byte = bytes.length - Buffer.byteLength(decoded)
  return {
    byteAt(next) {
      byte += Buffer.byteLength(decoded.slice(offset, next))
      offset = next
      return byte
    },
    encode: text => Buffer.from(text),
  }
}

function utf16Layout(bytes: Buffer, isLittleEndian: boolean): Layout {
  const bom = (isLittleEndian ? bytes.readUInt16LE() : bytes.readUInt16BE()) === 0xfeff ? 2 : 0
  return {
    byteAt: offset => Math.min(bytes.length, bom + 2 * offset),
    encode(text) {
      // U+FFFD may be how a lone surrogate in the file was decoded.
      if (text.includes('\ufffd')) return undefined
      return isLittleEndian ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16()
    },
  }
}

/** The encoding is only a guess, so nothing but ASCII is written. */
function legacyLayout(bytes: Buffer): Layout {
  const offsets = legacyOffsets(bytes)
  return {
    byteAt: offset => offsets[offset]!,
    encode: text => (/[^\0-\x7f]/.test(text) || text.includes(UNKNOWN) ? undefined : Buffer.from(text)),
  }
}

function layoutOf(bytes: Buffer, decoded: string): Layout {
  const encoding = encodingOf(bytes)
  if (encoding !== 'utf-8') return utf16Layout(bytes, encoding === 'utf-16le')
  return decodeUnicode(bytes) === undefined ? legacyLayout(bytes) : utf8Layout(bytes, decoded)
}

/** `edit` without the text at its two ends that it leaves unchanged. */
function narrowed(text: string, edit: Edit): Edit {
  const old = text.slice(edit.start, edit.end)
  const most = Math.min(old.length, edit.text.length)
  let head = 0
  while (head < most && old[head] === edit.text[head]) head++
  if (head > 0 && isLowSurrogate(old.charCodeAt(head))) head--
  let tail = 0
  while (tail < most - head && old.at(-1 - tail) === edit.text.at(-1 - tail)) tail++
  if (tail > 0 && isLowSurrogate(old.charCodeAt(old.length - tail))) tail--
  return { start: edit.start + head, end: edit.end - tail, text: edit.text.slice(head, edit.text.length - tail) }
}

/** Turns an edit of text with LF into one of `decoded`, which has the file's own line ends. */
function withLineEnds(decoded: string): (edit: Edit) => Edit {
  const isCr = !decoded.includes('\n') && decoded.includes('\r')
  // For each CRLF, the first offset in the text with LF that lies past it.
  const pairs = isCr
    ? []
    : Array.from(decoded.matchAll(otherLineEnds(decoded)), ({ index }, count) => index - count + 1)
  const starts = [0, ...pairs]
  const shifted = (offset: number): number => offset + pieceAt(starts, offset)
  return ({ start, end, text }) => {
    // A new line ends as the line that it is part of does, or else as the last one.
    const next = decoded.indexOf('\n', shifted(start))
    const isCrlf = decoded[(next < 0 ? decoded.lastIndexOf('\n') : next) - 1] === '\r'
    const lineEnd = isCr ? '\r' : isCrlf ? '\r\n' : '\n'
    return { start: shifted(start), end: shifted(end), text: text.replaceAll('\n', lineEnd) }
  }
}

/**
 * `bytes` with `edits`, which are in order and apart, and are about `text`, the file's content. It is `undefined`
 * unless the new bytes read back as exactly the edited text.
 */
export function spliced(bytes: Buffer, text: string, edits: readonly Edit[]): Buffer | undefined {
  const decoded = decode(bytes) ?? ''
  const layout = layoutOf(bytes, decoded)
  const inFile = withLineEnds(decoded)
  const parts: Buffer[] = []
  let copied = 0
  for (const edit of edits.map(one => inFile(narrowed(text, one)))) {
    const written = layout.encode(edit.text)
    if (!written) return undefined
    parts.push(bytes.subarray(copied, layout.byteAt(edit.start)), written)
    copied = layout.byteAt(edit.end)
  }
  const result = Buffer.concat([...parts, bytes.subarray(copied)])
  const content = contentOf(result)
  return 'text' in content && content.text === applyEdits(text, edits) ? result : undefined
}
