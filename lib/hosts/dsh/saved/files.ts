// Finds dsh's session logs on the disk, and reads their lines.
import fs from 'node:fs'
import path from 'node:path'
import zlib from 'node:zlib'
import { decompress } from 'fzstd'

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

export const isLogName = (file: string): boolean => LOG_NAME.test(path.basename(file))

export interface LogFile {
  readonly file: string
  /** When it was last written, in milliseconds since 1970. */
  readonly changed: number
  /** Why it, or the folder that `file` then names, cannot be read. */
  readonly error?: unknown
}

function logAt(file: string): LogFile {
  try {
    return { file, changed: fs.statSync(file).mtimeMs }
  } catch (error) {
    return { file, changed: Infinity, error }
  }
}

const generationOf = ({ file }: LogFile): number => Number(LOG_NAME.exec(path.basename(file))?.[1] ?? 0)

/** A host that migrates a log leaves the older generations beside it. Only the highest is given. */
function* logsIn(folder: string): Generator<LogFile> {
  let entries: fs.Dirent[]
  try {
    entries = fs.readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    return yield { file: folder, changed: Infinity, error }
  }
  const logs = entries.filter(({ name }) => LOG_NAME.test(name)).map(({ name }) => logAt(path.join(folder, name)))
  yield* logs.sort((a, b) => generationOf(b) - generationOf(a) || b.changed - a.changed).slice(0, 1)
  const folders = entries.filter(entry => entry.isDirectory() && !/^(?:\.git|node_modules)$/.test(entry.name))
  const oldestFirst = folders.map(({ name }) => logAt(path.join(folder, name))).sort((a, b) => a.changed - b.changed)
  for (const { file } of oldestFirst) yield* logsIn(file)
}

/** The logs at `target`: a log, a dsh home, or any folder above some logs. */
export function logsAt(target: string): Iterable<LogFile> {
  if (!fs.statSync(target).isDirectory()) return [logAt(target)]
  const sessions = path.join(target, 'sessions')
  return logsIn(fs.existsSync(sessions) ? sessions : target)
}

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const LINE_FEED = 10

/** Where the zstd frame at `start` ends, by RFC 8878. That is past the end of `bytes` if it was cut short. */
function frameEnd(bytes: Buffer, start: number): number {
  const flags = bytes[start + 4] ?? 0
  const isOneSegment = (flags & 0x20) !== 0
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isOneSegment)
  let at = start + 5 + Number(!isOneSegment) + ((1 << (flags & 3)) >> 1) + sizeBytes
  while (at + 3 <= bytes.length) {
    const block = bytes.readUIntLE(at, 3)
    const isRun = ((block >> 1) & 3) === 1
    at += 3 + (isRun ? 1 : block >> 3)
    if (block & 1) return at + (flags & 4 ? 4 : 0)
  }
  return Infinity
}

/** Node has zstd from 22.15. Unlike fzstd, it verifies the checksum. */
function inflated(frame: Buffer): Buffer | undefined {
  try {
    return zlib.zstdDecompressSync?.(frame) ?? Buffer.from(decompress(frame))
  } catch {
    return undefined
  }
}

/** Stands for bytes that cannot be read: in the middle of a log, or at its end, where a write may be under way. */
export type LogGap = { readonly gap: 'damaged' | 'unfinished' }

/** dsh appends a frame for each batch of lines. After a bad one, reading goes on at the next. */
function* framesOf(bytes: Buffer): Generator<Buffer | LogGap> {
  for (let at = 0; at >= 0 && at < bytes.length;) {
    const magic = bytes.subarray(at, at + 4)
    const end = magic.equals(ZSTD_MAGIC.subarray(0, magic.length)) ? frameEnd(bytes, at) : at
    const text = end > at && end <= bytes.length ? inflated(bytes.subarray(at, end)) : undefined
    const next = text ? end : bytes.indexOf(ZSTD_MAGIC, at + 1)
    yield text ?? { gap: next < 0 && end > bytes.length ? 'unfinished' : 'damaged' }
    at = next
  }
}

function parsed(line: Buffer, gap: LogGap['gap']): object[] {
  const text = line.toString().trim()
  try {
    return text === '' ? [] : [Object(JSON.parse(text)) as object]
  } catch {
    return [{ gap }]
  }
}

/** The JSON of each line of a log, compressed or not, or a `LogGap`. Throws if the file cannot be read. */
export function* rowsOf(file: string): Generator<object> {
  const bytes = fs.readFileSync(file)
  let rest: Buffer = Buffer.alloc(0)
  for (const part of bytes.subarray(0, 4).equals(ZSTD_MAGIC) ? framesOf(bytes) : [bytes]) {
    if ('gap' in part) yield part
    else rest = rest.length > 0 ? Buffer.concat([rest, part]) : part
    for (let end; (end = rest.indexOf(LINE_FEED)) >= 0; rest = rest.subarray(end + 1))
      yield* parsed(rest.subarray(0, end), 'damaged')
  }
  yield* parsed(rest, 'unfinished')
}
