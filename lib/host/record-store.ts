import { randomUUID } from 'node:crypto'
import type { Settings } from '../config/settings.ts'
import { AuditFile } from '../disk/audit-file.ts'
import { messageOf } from '../disk/errors.ts'
import { auditLine } from '../records/audit-line.ts'
import type { FilterRecord, NewRecord } from '../records/record.ts'
import { logLine } from '../records/reporter.ts'
import { Ring } from '../records/ring.ts'
import type { Problem } from '../wire/routes.ts'

/** A flood of findings costs one write for this many characters, and never holds more. */
const BATCH = 64 * 1024

/** The ring, and the audit file behind it when that is on. */
export class RecordStore {
  private readonly ring: Ring<FilterRecord>
  private readonly file: AuditFile
  private readonly settings: () => Settings
  private readonly print: (line: string) => void
  private unwritten = ''
  private scheduled: NodeJS.Immediate | undefined
  private failure: Problem | undefined

  constructor(folder: string, settings: () => Settings, print: (line: string) => void) {
    const { maxRecords, auditFile } = settings()
    this.settings = settings
    this.print = print
    this.ring = new Ring(maxRecords)
    this.file = new AuditFile(folder)
    if (auditFile) this.onDisk('read', () => this.file.latest(maxRecords).forEach(record => this.ring.add(record)))
  }

  keep(finding: NewRecord): void {
    const { maxRecords, auditFile } = this.settings()
    const record = { id: randomUUID(), time: new Date().toISOString(), ...finding }
    this.ring.resize(maxRecords)
    this.ring.add(record)
    if (!auditFile) return
    this.unwritten += auditLine(record)
    if (this.unwritten.length >= BATCH) {
      this.flush()
    } else if (!this.scheduled) {
      this.scheduled = setImmediate(this.flush)
      // A headless run may call `process.exit` before the event loop turns again.
      process.on('exit', this.flush)
    }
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
      throw new Error(`Nothing was cleared: ${this.file.path} cannot be written (${messageOf(error)}).`)
    }
    this.ring.clear()
  }

  /** Why the audit file is missing records, until a write succeeds. */
  problem(): Problem | undefined {
    return this.settings().auditFile ? this.failure : undefined
  }

  /** Writes what is waiting, and leaves no timer or listener. */
  readonly flush = (): void => {
    clearImmediate(this.scheduled)
    process.off('exit', this.flush)
    this.scheduled = undefined
    const lines = this.unwritten
    this.unwritten = ''
    if (lines) this.onDisk('written', () => this.file.append(lines))
  }

  /** The disk never stops the filtering, and a run of failures is reported once. */
  private onDisk(verb: 'read' | 'written', work: () => void): void {
    try {
      work()
      this.failure = undefined
    } catch (error) {
      const message = `${this.file.path} cannot be ${verb} (${messageOf(error)}). New records are kept in memory.`
      if (!this.failure) this.print(logLine({ event: 'audit-problem', message }))
      this.failure = { kind: 'disk', message }
    }
  }
}
