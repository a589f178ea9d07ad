// What the hooks on input and on actions share: the context of a review, and how its outcome reaches dsh.
import { randomBytes } from 'node:crypto'
import os from 'node:os'
import path from 'node:path'
import type { GuardContext } from '../../core/actions/context.ts'
import type { InputReview } from '../../core/actions/review/input.ts'
import type { Report } from '../../core/records/reporter.ts'
import { Session } from '../../core/session/session.ts'
import { applies } from '../../core/settings/applies.ts'
import type { Settings } from '../../core/settings/settings.ts'
import type { Pause } from '../../core/text/steps.ts'
import { transcriptOf } from './compat/log.ts'
import { eventsOf, noteFor } from './compat/messages.ts'
import type { Agent, Context, HostMessage } from './dsh.ts'
import { localDisk } from './files.ts'
import type { Runtime } from './runtime.ts'

/** Whether any setting is on that needs to know what a session has seen. */
export const isWatching = ({ enabled, guardActions, screenToolResults, defenses }: Settings): boolean =>
  enabled && (guardActions !== 'off' || screenToolResults || defenses.toolResult.length > 0)

/** How long a review may keep the event loop before it lets other work run, in milliseconds. */
const TIME_SLICE = 10

function pacer(): Pause {
  let since = performance.now()
  return () => {
    if (performance.now() - since < TIME_SLICE) return undefined
    return new Promise<void>(resolve => setImmediate(resolve)).then(() => void (since = performance.now()))
  }
}

export class SessionWatch {
  private readonly runtime: Runtime
  /** For each session, the reading of its log. It happens once; after that the hooks keep the memory current. */
  private replays = new WeakMap<Session, Promise<void>>()
  /** Stands in for the session of a call that has no agent. */
  private readonly nobody = new Session('')
  private readonly queued = new WeakMap<Agent, InputReview[]>()

  constructor(runtime: Runtime) {
    this.runtime = runtime
    runtime.onSettingsChange((before, after) => {
      if (!isWatching(before) && isWatching(after)) this.replays = new WeakMap()
    })
  }

  async contextOf(agent: Agent | undefined): Promise<GuardContext> {
    const { runtime } = this
    const settings = runtime.settings()
    const session = agent ? runtime.sessions.of(agent) : this.nobody
    const workspace = session.workspace ?? process.cwd()
    const context = {
      session,
      settings,
      isChecked: agent ? applies(settings, runtime.sessions.originOf(agent)) : settings.enabled,
      folders: {
        workspace,
        current: session.directory,
        home: os.homedir(),
        dshHome: path.dirname(runtime.folder),
      },
      disk: localDisk,
      random: randomBytes,
      pause: pacer(),
    }
    if (agent && isWatching(settings) && !this.replays.has(session))
      this.replays.set(
        session,
        runtime.attempt('session', agent, () => this.replay(agent, context)),
      )
    await this.replays.get(session)
    return context
  }

  report(agent: Agent | undefined, records: readonly Report[]): void {
    if (records.length === 0) return
    const reporter = this.runtime.reporter(agent)
    for (const record of records) reporter.scored(record)
  }

  /** Keeps the review's records, and gives its notices as messages for the model. */
  deliver(agent: Agent | undefined, { records, notices }: InputReview): HostMessage[] {
    this.report(agent, records)
    return notices.map(({ text, summary }) => noteFor(agent, text, summary[this.runtime.language()]))
  }

  /** For a hook that cannot add a message. The review is delivered when the agent's next step begins. */
  queue(agent: Agent | undefined, review: InputReview): void {
    if (agent && review.notices.length > 0) this.queued.set(agent, [...(this.queued.get(agent) ?? []), review])
  }

  deliverQueued(agent: Agent): HostMessage[] {
    const reviews = this.queued.get(agent) ?? []
    this.queued.delete(agent)
    return reviews.flatMap(review => this.deliver(agent, review))
  }

  private async replay(agent: Agent, context: GuardContext): Promise<void> {
    const { session } = context
    const events = eventsOf(agent.session)
    const parent = this.runtime.sessions.agentOf(session.parent?.id)
    if (parent) await this.contextOf(parent)
    await this.runtime.engine.replayTranscript(transcriptOf(events, session.isSubagent), context)
  }
}

/**
 * Listens outside all other listeners of `event`. Plugins start in no fixed order and the host's own prepend too, so
 * once is not enough: call the function that this returns shortly before the event, to move to the outside again.
 */
export function listenOutermost(ctx: Context, event: string, listener: (...args: never[]) => unknown): () => void {
  const listen = (): (() => void) => ctx.on(event, listener, { prepend: true }) as () => void
  let stop: (() => void) | undefined = listen()
  ctx.effect(() => () => (stop = undefined))
  return () => {
    if (!stop) return
    stop()
    stop = listen()
  }
}
