// The settings, records and counts in one data folder. Every host that filters responses keeps them through this.
import { explain, type Message } from '../core/messages/message.ts'
import { logLine, type Origin } from '../core/records/log.ts'
import type { NewRecord } from '../core/records/record.ts'
import type { Sink } from '../core/records/reporter.ts'
import { type Count, endedCount, recordCount, responseCount } from '../core/records/stats.ts'
import type { Settings } from '../core/settings/settings.ts'
import { maskSecrets } from '../core/text/secrets.ts'
import { appendCounts } from './counts-file.ts'
import { Faults } from './faults.ts'
import { LiveSettings } from './live-settings.ts'
import { RecordStore } from './record-store.ts'
import { Batch } from './write.ts'

/** The most counts that wait in memory before they are written. */
const MAX_UNWRITTEN = 1000

export class Store implements Sink {
  readonly folder: string
  readonly live: LiveSettings
  readonly records: RecordStore
  readonly faults: Faults
  private readonly counts = new Batch<Count>(MAX_UNWRITTEN, counts => this.writeCounts(counts))
  private isCountingBroken = false

  /** `base` are the settings that the saved ones lie over, and `unsaved` those in force while none are saved. */
  constructor(folder: string, base: Settings, unsaved = base) {
    this.folder = folder
    this.faults = new Faults(folder)
    this.live = new LiveSettings(folder, base, this.print, unsaved)
    this.records = new RecordStore(folder, () => this.live.latest(), this.print)
    this.onSettingsChange(() => this.records.catchUp())
  }

  /** Begins to follow the settings file. The function that it returns stops that, and writes all that is waiting. */
  open(): () => void {
    const stopWatching = this.live.watch()
    return () => {
      stopWatching()
      this.records.flush()
      this.counts.flush()
    }
  }

  /** The settings in force: the same object until they change, so it can key a cache. */
  settings(): Settings {
    return this.live.current()
  }

  onSettingsChange(listener: (before: Settings, after: Settings, source: 'file' | 'route') => void): void {
    this.live.listeners.push(listener)
  }

  /** Counts a response that was checked. */
  answered(route: { provider?: string; model?: string }): void {
    this.count(responseCount(route, new Date()))
  }

  /** Counts a turn that the filter ended, and notes why in the audit file. */
  ended({ provider, model, sessionId, turn }: Origin, { code, en, zh }: Message): void {
    const now = new Date()
    const why = { code, reason: maskSecrets(en), reasonZh: maskSecrets(zh) }
    this.records.keepEnding({ event: 'ended', time: now.toISOString(), sessionId, turn, provider, model, ...why })
    this.count(endedCount({ provider, model }, now))
  }

  readonly print = (line: string): void => console.error(line)

  keep(record: NewRecord): void {
    this.records.keep(record)
    this.count(recordCount(record, new Date()))
  }

  faulted(where: string, message: string): void {
    this.faults.add(where, message)
  }

  /** Counts are kept for `stats` while `auditFile` is on. They are written later, so that no stream waits for the disk. */
  private count(count: Count): void {
    if (this.live.latest().auditFile) this.counts.add(count)
  }

  private writeCounts(counts: Count[]): void {
    try {
      appendCounts(this.folder, counts)
      this.isCountingBroken = false
    } catch (error) {
      // A run of failures is reported once.
      if (!this.isCountingBroken) this.print(logLine({ event: 'counts-problem', message: explain(error).en }))
      this.isCountingBroken = true
    }
  }
}
