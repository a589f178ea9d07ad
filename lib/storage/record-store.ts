import { randomUUID } from 'node:crypto'
import { say as disk } from '../core/messages/disk.ts'
import { explain, Explained, sentences, worded } from '../core/messages/message.ts'
import { say } from '../core/messages/settings.ts'
import { auditLine, type EndedTurn } from '../core/records/audit-line.ts'
import { logLine } from '../core/records/log.ts'
import type { FilterRecord, NewRecord } from '../core/records/record.ts'
import { Ring } from '../core/records/ring.ts'
import type { Settings } from '../core/settings/settings.ts'
import { AuditFile } from './audit-file.ts'
import type { Problem } from './errors.ts'
import { Batch } from './write.ts'

/** The most characters that wait in memory before they are written. */
const BATCH = 64 * 1024

/** Keeps the latest records in memory, and appends each to the audit file while that is on. */
export class RecordStore {
  /** ISO 8601. Nothing from before this time is held, unless the audit file had it. */
  since = new Date().toISOString()
  private readonly ring: Ring<FilterRecord>
  private readonly file: AuditFile
  private readonly settings: () => Settings
  private readonly print: (line: string) => void
  private readonly unwritten = new Batch<string>(BATCH, lines =>
    this.onDisk('unwritable', () => this.file.append(lines.join(''))),
  )
  /** The records that were made while the audit file was off. */
  private readonly inMemoryOnly = new WeakSet<FilterRecord>()
  /** Whether the audit file was on before the last change of settings, and after it. */
  private audits: { before: boolean; after: boolean }
  private failure: Problem | undefined

  constructor(folder: string, settings: () => Settings, print: (line: string) => void) {
    const { maxRecords, auditFile } = settings()
    this.settings = settings
    this.print = print
    this.audits = { before: auditFile, after: auditFile }
    this.ring = new Ring(maxRecords)
    this.file = new AuditFile(folder)
    if (auditFile) this.onDisk('unreadable', () => this.file.latest(maxRecords).forEach(record => this.hold(record)))
  }

  keep(finding: NewRecord): void {
    const { maxRecords, auditFile } = this.settings()
    const record = { id: randomUUID(), time: new Date().toISOString(), ...finding }
    this.ring.resize(maxRecords)
    this.hold(record)
    // The change that turns the audit file off is still written to it, as its last record.
    if (!auditFile && !(finding.action === 'weakened' && this.audits.before)) return void this.inMemoryOnly.add(record)
    this.append(auditLine(record))
  }

  keepEnding(ending: EndedTurn): void {
    if (this.settings().auditFile) this.append(auditLine(ending))
  }

  /** Call it at each change of settings. Once the audit file is on, it is given the records that were made before. */
  catchUp(): void {
    this.audits = { before: this.audits.after, after: this.settings().auditFile }
    if (!this.audits.after) return
    const missing = this.ring.newestFirst().filter(record => this.inMemoryOnly.delete(record))
    if (missing.length === 0) return
    this.append(missing.reverse().map(auditLine).join(''))
    this.flush()
  }

  newestFirst(): FilterRecord[] {
    this.ring.resize(this.settings().maxRecords)
    return this.ring.newestFirst()
  }

  /** Throws, and clears nothing, if the records would come back at the next start. */
  clear(): void {
    this.flush()
    try {
      this.file.markCleared()
    } catch (error) {
      const why = disk('disk.unwritable', { file: this.file.path, cause: explain(error) })
      throw new Explained(say('notCleared', { why }))
    }
    this.ring.clear()
    this.since = new Date().toISOString()
  }

  /** Why the audit file is missing records, until a write succeeds. */
  problem(): Problem | undefined {
    return this.settings().auditFile ? this.failure : undefined
  }

  /** Writes what is waiting, and leaves no timer or listener. */
  readonly flush = this.unwritten.flush

  private hold(record: FilterRecord): void {
    this.ring.add(record, record.rootSessionId ?? record.sessionId)
  }

  private append(lines: string): void {
    this.unwritten.add(lines, lines.length)
  }

  /** The disk never stops the filtering, and a run of failures is reported once. */
  private onDisk(trouble: 'unreadable' | 'unwritable', work: () => void): void {
    try {
      work()
      this.failure = undefined
    } catch (error) {
      const why = sentences(disk(`disk.${trouble}`, { file: this.file.path, cause: explain(error) }), say('inMemory'))
      if (!this.failure) this.print(logLine({ event: 'audit-problem', message: why.en }))
      this.failure = { kind: 'disk', ...worded(why) }
    }
  }
}
