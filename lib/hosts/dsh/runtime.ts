import { type Language, languageOf } from '../../core/messages/message.ts'
import { Reporter } from '../../core/records/reporter.ts'
import type { Policy } from '../../core/settings/policy.ts'
import type { Settings } from '../../core/settings/settings.ts'
import type * as Engine from '../../entries/engine.ts'
import { dataFolder } from '../../storage/paths.ts'
import type { Projects } from '../../storage/projects.ts'
import { Store } from '../../storage/store.ts'
import { hostsLanguage } from './compat/messages.ts'
import type { Agent, Context } from './dsh.ts'
import { Sessions } from './sessions.ts'

/** What every hook is given. */
export class Runtime extends Store {
  readonly sessions: Sessions
  /** The language that the web page last said it is drawn in. Unless the user chose one in dsh, it is the browser's. */
  pageLanguage: Language | undefined
  private readonly ctx: Context
  private readonly loadEngine: () => typeof Engine
  private knownProjects: Projects | undefined

  constructor(ctx: Context, row: Settings, loadEngine: () => typeof Engine) {
    super(dataFolder(ctx.get('dshHomePath')), row)
    this.ctx = ctx
    this.loadEngine = loadEngine
    this.sessions = new Sessions(ctx, (where, error) => this.fault(where, error))
    ctx.effect(() => this.open())
  }

  /** All that judges. It is loaded at the first use, so no hook may use it while it mounts. */
  get engine(): typeof Engine {
    return this.loadEngine()
  }

  get projects(): Projects {
    return (this.knownProjects ??= new this.engine.Projects(this.print))
  }

  /** The settings with the workspace's project files over them. It is for what a model writes, and nothing else. */
  policy(workspace?: string): Policy {
    return this.projects.policy(this.settings(), workspace)
  }

  /** The language of banners, questions and notices. */
  language(): Language {
    return languageOf(this.live.latest().language, process.env, hostsLanguage(this.ctx) || this.pageLanguage)
  }

  /** Prints and keeps the findings of one hook call. */
  reporter(agent?: Agent): Reporter {
    return new Reporter(this, this.sessions.originOf(agent), this.live.latest())
  }

  /** What `work` gives, or nothing if it throws. The hook `where` then lets its input through, and that is reported. */
  async attempt<Result>(
    where: string,
    agent: Agent | undefined,
    work: () => Promise<Result> | Result,
  ): Promise<Result | undefined> {
    try {
      return await work()
    } catch (error) {
      return void this.fault(where, error, agent)
    }
  }

  /** Reports that the hook `where` threw, and let its input through. */
  fault(where: string, error: unknown, agent?: Agent): void {
    // Nothing more of the agent is read, as reading it may be what threw.
    new Reporter(this, { sessionId: agent?.session?.id }, this.live.latest()).fault(where, error)
  }
}
