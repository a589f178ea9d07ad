import type { SettingsChange } from '../../core/settings/check.ts'
import type { Policy } from '../../core/settings/policy.ts'
import type { Settings } from '../../core/settings/settings.ts'
import { dataFolder } from '../../storage/home.ts'
import { languageOf } from '../../core/messages/language.ts'
import type { Language } from '../../core/messages/message.ts'
import type { NewRecord } from '../../core/records/record.ts'
import { Reporter, type Sink } from '../../core/records/reporter.ts'
import type { Request } from './stream/chunks.ts'
import { hostsLanguage } from './compat/messages.ts'
import type { Agent, Context } from './dsh.ts'
import { Faults } from '../../storage/faults.ts'
import { LiveSettings } from '../../storage/live-settings.ts'
import { Projects } from '../../storage/projects.ts'
import { RecordStore } from '../../storage/record-store.ts'
import { Sessions } from './sessions.ts'

/** What every hook is given. */
export class Runtime implements Sink {
  /** Where the settings and the audit file are. */
  readonly folder: string
  readonly live: LiveSettings
  readonly records: RecordStore
  readonly sessions: Sessions
  readonly projects: Projects
  readonly faults: Faults
  private readonly ctx: Context
  private readonly responseListeners: ((request: Request) => void)[] = []
  private readonly recordListeners: ((record: NewRecord) => void)[] = []

  constructor(ctx: Context, row: Settings) {
    this.ctx = ctx
    this.folder = dataFolder(ctx.get('dshHomePath'))
    this.faults = new Faults(this.folder)
    this.live = new LiveSettings(this.folder, row, this.print)
    this.records = new RecordStore(this.folder, () => this.live.latest(), this.print)
    this.projects = new Projects(this.print)
    this.sessions = new Sessions(ctx, (where, error) => this.fault(where, error))
    this.onSettingsChange(() => this.records.catchUp())
    ctx.effect(() => this.live.watch())
    ctx.effect(() => this.records.flush)
  }

  /** The settings in force: the same object until they change, so it can key a cache. */
  settings(): Settings {
    return this.live.current()
  }

  /** The settings with the workspace's project files over them. It is for what a model writes, and nothing else. */
  policy(workspace?: string): Policy {
    return this.projects.policy(this.settings(), workspace)
  }

  /** The language of banners, questions and notices. */
  language(): Language {
    return languageOf(this.live.latest().language, process.env, hostsLanguage(this.ctx))
  }

  save(change: SettingsChange): Promise<void> {
    return this.live.save(change, {})
  }

  onSettingsChange(listener: (before: Settings, after: Settings, source: 'file' | 'route') => void): void {
    this.live.listeners.push(listener)
  }

  onRecord(listener: (record: NewRecord) => void): void {
    this.recordListeners.push(listener)
  }

  /** `listener` is told of each response that is checked, as it begins. */
  onResponse(listener: (request: Request) => void): void {
    this.responseListeners.push(listener)
  }

  answered(request: Request): void {
    for (const listener of this.responseListeners) listener(request)
  }

  /** Prints and keeps the findings of one hook call. */
  reporter(agent?: Agent): Reporter {
    return new Reporter(this, this.sessions.originOf(agent), this.live.latest())
  }

  /** Reports that the hook `where` threw, and let its input through. */
  fault(where: string, error: unknown, agent?: Agent): void {
    // Nothing more of the agent is read, as reading it may be what threw.
    new Reporter(this, { sessionId: agent?.session?.id }, this.live.latest()).fault(where, error)
  }

  readonly print = (line: string): void => console.error(line)

  keep(record: NewRecord): void {
    this.records.keep(record)
    for (const listener of this.recordListeners) listener(record)
  }

  faulted(where: string, message: string): void {
    this.faults.add(where, message)
  }
}
