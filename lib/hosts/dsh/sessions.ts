import type { Origin } from '../../core/records/log.ts'
import { Session } from '../../core/session/session.ts'
import { transcriptOf } from './compat/log.ts'
import { eventsOf } from './compat/messages.ts'
import { workingDirectoryOf } from './compat/tools.ts'
import type { Agent, Context, HostSession } from './dsh.ts'
import { serviceOf } from './services.ts'
import { type RequestMessage, wordsOf } from './stream/chunks.ts'

interface Step {
  readonly agent: Agent
  readonly turn: number
  /** As they were sent, whatever a listener makes of them. */
  readonly messages: readonly RequestMessage[]
}

/** Tells a session that is new to this process what its log holds. */
function replay(session: Session, host: HostSession): void {
  // Only the prompts are wanted, and passing over the rest keeps a long log quick to read.
  const events = eventsOf(host).filter(({ type }) => /^(?:turn\/start|agent\/inbox\/spliced|user\/message)$/.test(type))
  for (const entry of transcriptOf(events, false)) {
    if (entry.type === 'turn-start') session.turn = entry.turn
    if (entry.type === 'message' && entry.from === 'user') session.hear(entry.original ?? entry.text)
  }
}

/** Our `Session` for each of the host's. It lives as long as the host's does, and no longer. */
export class Sessions {
  private readonly ctx: Context
  private readonly onFault: (where: string, error: unknown) => void
  private readonly sessions = new WeakMap<HostSession, Session>()
  /** `llm/stream` is told only an id. */
  private readonly agents = new Map<string, WeakRef<Agent>>()
  private readonly collected = new FinalizationRegistry<string>(id => {
    if (!this.agents.get(id)?.deref()) this.agents.delete(id)
  })

  constructor(ctx: Context, onFault: (where: string, error: unknown) => void) {
    this.ctx = ctx
    this.onFault = onFault
    ctx.on('agent/pre-step', (step: Step, next: () => unknown) => {
      this.guarded(() => this.enter(step))
      return next()
    })
  }

  of(agent: Agent): Session {
    const host = agent.session
    if (this.agents.get(host.id)?.deref() !== agent) {
      this.agents.set(host.id, new WeakRef(agent))
      this.collected.register(agent, host.id)
    }
    return this.sessions.get(host) ?? this.open(agent)
  }

  /** As `of`, with the session's `directory` asked for anew. That is slow in dsh, so it is done only before a use. */
  located(agent: Agent): Session {
    const session = this.of(agent)
    session.directory = workingDirectoryOf(this.ctx, agent)
    return session
  }

  agentOf(id: string | undefined): Agent | undefined {
    if (id === undefined) return undefined
    return this.agents.get(id)?.deref() ?? serviceOf(this.ctx, 'agents')?.get?.(id)
  }

  /** Whose findings these are. The route is that of the last request, since the user can change the model. */
  originOf(agent: Agent | undefined): Origin {
    if (!agent) return {}
    const { provider, model } = agent.session.requestContext?.() ?? agent.options ?? {}
    const { id, turn, parent } = this.of(agent)
    return { provider, model, sessionId: id, rootSessionId: parent?.root.id, turn: turn || undefined }
  }

  private open(agent: Agent): Session {
    const host = agent.session
    const { cwd: workspace, origin, parentSession } = host.header ?? {}
    const isSubagent = origin === 'subagent'
    const parent = isSubagent ? this.agentOf(parentSession) : undefined
    const session = new Session(host.id, { workspace, isSubagent, parent: parent && this.of(parent) })
    this.sessions.set(host, session)
    session.directory = workingDirectoryOf(this.ctx, agent)
    this.guarded(() => replay(session, host))
    return session
  }

  private enter({ agent, turn, messages }: Step): void {
    const session = this.of(agent)
    for (const { source, content } of messages) if (source?.kind === 'user') session.hear(wordsOf(content))
    session.beginStep(turn)
  }

  private guarded(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.onFault('session', error)
    }
  }
}
