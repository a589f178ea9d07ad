import { logLine } from '../core/records/log.ts'
import { changedKeys } from '../core/settings/check.ts'
import type { Settings } from '../core/settings/settings.ts'
import { quote } from '../core/text/escape.ts'
import { NotSaved, type SaveOptions, SettingsFile, type Snapshot } from './settings-file.ts'

const POLL_MS = 500

/** The settings in force: the row's, with the saved ones over them. Says on stderr what changes or goes wrong. */
export class LiveSettings {
  readonly row: Settings
  readonly file: SettingsFile
  /** Each is told of every change. */
  readonly listeners: ((before: Settings, after: Settings, source: 'file' | 'route') => void)[] = []
  /** Where the last save kept the file that it replaced, if it did. */
  copy: string | undefined
  private readonly print: (line: string) => void
  private readonly unsaved: Settings
  private snapshot: Snapshot
  private settings: Settings

  /** `unsaved` are in force while nothing at all is saved. */
  constructor(folder: string, row: Settings, print: (line: string) => void, unsaved = row) {
    this.unsaved = unsaved
    this.row = row
    this.print = print
    this.file = new SettingsFile(folder)
    this.snapshot = this.file.read()
    this.settings = this.layered()
    this.reportProblem()
  }

  /** Looks at the file each time, so a stream that begins after a save in any process has what was saved. */
  current(): Settings {
    this.refresh('file')
    return this.settings
  }

  /** The settings as of the last look, for what is too frequent to touch the disk. */
  latest(): Settings {
    return this.settings
  }

  /** The file as of the last look. */
  onDisk(): Snapshot {
    return this.snapshot
  }

  async save(change: unknown, options: SaveOptions): Promise<void> {
    this.refresh('file')
    try {
      this.copy = await this.file.save(change, { ...options, row: this.row })
      if (this.copy) this.print(logLine({ event: 'settings-file-replaced', copy: this.copy }))
    } catch (error) {
      if (error instanceof NotSaved && error.kind !== 'changed')
        this.print(logLine({ event: 'settings-not-saved', message: error.message }))
      throw error
    }
    this.refresh('route')
  }

  /**
   * Reports an edit when it is made, not at the next stream; returns what stops that. Polling follows a link, a
   * network drive and a folder that is not there yet, which `fs.watch` does not. It keeps no process alive.
   */
  watch(): () => void {
    const timer = setInterval(() => this.refresh('file'), POLL_MS).unref()
    return () => clearInterval(timer)
  }

  private refresh(source: 'file' | 'route'): void {
    const before = this.snapshot
    this.snapshot = this.file.read()
    if (this.snapshot === before) return
    this.reportProblem()
    const keys = changedKeys(before.saved, this.snapshot.saved)
    if (keys.length === 0) return
    const earlier = this.settings
    this.settings = this.layered()
    const changes = keys.map(key => `${key}=${quote(this.settings[key])}`)
    this.print(logLine({ event: 'settings-changed', source, changes }))
    for (const listener of this.listeners) listener(earlier, this.settings, source)
  }

  private layered(): Settings {
    const { saved } = this.snapshot
    return Object.keys(saved).length > 0 ? { ...this.row, ...saved } : this.unsaved
  }

  private reportProblem(): void {
    const { problem } = this.snapshot
    if (!problem) return
    this.print(logLine({ event: 'settings-problem', message: `${problem.message} The last good settings stay.` }))
  }
}
