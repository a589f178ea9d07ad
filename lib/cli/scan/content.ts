// What `scan` reads, and how bytes become its text.
import type { Text } from '../../core/messages/message.ts'
import { decodeUnicode, encodingOf } from '../../storage/encoding.ts'
import type { Commit } from '../git/raw.ts'
import { decodeLegacy } from './legacy.ts'
import type { Scope } from './scope.ts'

export const MAX_MEGABYTES = 10
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

/** `text` has LF for each line end, however the file writes them. */
export type Content = { text: string; bytes?: Buffer } | { skipped: 'binary' | 'large' | 'missing' | 'submodule' }

/** One version of a file, or a commit's message, to be scanned. */
export interface Version {
  /** As it is shown: with forward slashes, from the current folder. */
  file: string
  /** From the top of its project. Standard input may have none. */
  path?: string
  scope: Scope
  content: Content | { error: Text }
  /** Where it is, if it is a file on the disk. */
  location?: string
  commit?: Commit
  isMessage?: boolean
  /** In a history: whether the file has since been deleted or renamed. */
  isGone?(): boolean
  /** The texts that it replaces, one for each parent. Only what is new against all of them is reported. */
  earlier?: string[]
}

/** A commit's message is judged under `path`, and shown as `file`. */
export const MESSAGE = { path: 'COMMIT_EDITMSG', file: '<commit message>', isMessage: true }

/** What a scan reads. */
export interface Versions {
  versions: AsyncIterable<Version>
  /** How many files, or in a history commits, there are. It takes time, so it is asked only once progress is shown. */
  count?(): number
}

/** The name of a version's file in a baseline. */
export const nameOf = (version: Version): string => version.path ?? version.file

/** A format's signature lies within this many bytes. */
const HEADER = 16

function countControls(bytes: Buffer): number {
  let count = 0
  for (const byte of bytes) if (byte < 9 || (byte > 13 && byte < 32 && byte !== 27)) count++
  return count
}

/** Unlike Git, takes UTF-8 with a stray NUL for text: that NUL may be the very thing to report. */
function isBinary(bytes: Buffer, isUtf8: boolean): boolean {
  const firstNul = bytes.indexOf(0)
  if (firstNul < 0 && isUtf8) return false
  if (firstNul >= 0 && (!isUtf8 || firstNul < HEADER)) return true
  return countControls(bytes) > Math.max(1, bytes.length / 100)
}

/** All of a file's text but its BOM, or `undefined` if it is binary. */
export function decode(bytes: Buffer): string | undefined {
  const unicode = decodeUnicode(bytes)
  const binary = encodingOf(bytes) === 'utf-8' ? isBinary(bytes, unicode !== undefined) : unicode?.includes('\0')
  return binary ? undefined : (unicode ?? decodeLegacy(bytes))
}

/** The line ends of `text` that are not LF. A lone CR counts as a line end only in a file that has no LF. */
export const otherLineEnds = (text: string): RegExp => (text.includes('\n') ? /(?<!\r)\r\n/g : /\r/g)

/** The text of a file, however it was saved. */
export function contentOf(bytes: Buffer): Content {
  const text = decode(bytes)
  if (text === undefined) return { skipped: 'binary' }
  return { text: text.includes('\r') ? text.replace(otherLineEnds(text), '\n') : text, bytes }
}
