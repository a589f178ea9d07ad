import fs from 'node:fs'
import path from 'node:path'
import { type AuditEntry, auditEntry, auditLine } from '../core/records/audit-line.ts'
import type { FilterRecord } from '../core/records/record.ts'
import { tryParseJson } from '../core/text/json-value.ts'
import { unlessMissing } from './errors.ts'
import { textIfThere } from './read.ts'
import { withClaim } from './replace.ts'
import { appendLines, LINE_FEED } from './write.ts'

const ROTATE_AT = 5_000_000
const FIRST_STEP = 64 * 1024

const entryIn = (line: string): AuditEntry | undefined => auditEntry(tryParseJson(line.trim()))

/** Reads from the end in ever larger steps, since the last few lines are usually all that is wanted. */
function* linesBackwards(file: string): Generator<string> {
  const fd = unlessMissing(() => fs.openSync(file, 'r'))
  if (fd === undefined) return
  try {
    let partial = Buffer.alloc(0)
    for (let unread = fs.fstatSync(fd).size, step = FIRST_STEP; unread > 0; step *= 2) {
      const block = Buffer.alloc(Math.min(step, unread))
      unread -= block.length
      fs.readSync(fd, block, 0, block.length, unread)
      partial = Buffer.concat([block, partial])
      for (let lineBreak; (lineBreak = partial.lastIndexOf(LINE_FEED)) >= 0;) {
        yield partial.toString('utf8', lineBreak + 1)
        partial = partial.subarray(0, lineBreak)
      }
    }
    yield partial.toString()
  } finally {
    fs.closeSync(fd)
  }
}

/** Records on the disk, one JSON line each. Any number of processes may append. Every method may throw. */
export class AuditFile {
  readonly path: string
  readonly olderPath: string

  constructor(folder: string) {
    this.path = path.join(folder, 'audit.jsonl')
    this.olderPath = `${this.path}.1`
  }

  append(lines: string): void {
    try {
      this.makeRoom(Buffer.byteLength(lines))
    } catch (error) {
      // Windows cannot rename a file that a reader has open. The next append tries again, unless it has long failed.
      if (this.size() > 2 * ROTATE_AT) throw error
    }
    appendLines(this.path, lines)
  }

  /** Keeps all records so far from being loaded again. Creates no file where there was none. */
  markCleared(): void {
    if (!fs.existsSync(this.path) && !fs.existsSync(this.olderPath)) return
    this.append(auditLine({ event: 'cleared', time: new Date().toISOString() }))
  }

  /** The last `count` records that were not cleared, oldest first. */
  latest(count: number): FilterRecord[] {
    const records: FilterRecord[] = []
    for (const file of [this.path, this.olderPath]) {
      for (const line of linesBackwards(file)) {
        const entry = entryIn(line)
        if (!entry) continue
        if ('event' in entry || records.push(entry) === count) return records.reverse()
      }
    }
    return records.reverse()
  }

  /** Every record, cleared or not, oldest first. */
  *all(): Generator<FilterRecord> {
    for (const file of [this.olderPath, this.path]) {
      for (const line of textIfThere(file).split('\n')) {
        const entry = entryIn(line)
        if (entry && !('event' in entry)) yield entry
      }
    }
  }

  private size(): number {
    return fs.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0
  }

  private makeRoom(bytes: number): void {
    const isFull = (): boolean => this.size() + bytes > ROTATE_AT
    // The size is checked again under the lock: a second rotation would put a near-empty file in place of the older one.
    if (isFull()) withClaim(this.path, () => isFull() && fs.renameSync(this.path, this.olderPath))
  }
}
