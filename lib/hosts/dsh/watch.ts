// Keeps what each session has seen, for the hooks on input and the guard on actions.
import os from 'node:os'
import path from 'node:path'
import { applies } from '../../core/settings/applies.ts'
import type { Settings } from '../../core/settings/settings.ts'
import { effectsOf } from '../../core/actions/call-effects.ts'
import type { Effects, Surroundings } from '../../core/actions/effects.ts'
import { Seen } from '../../core/actions/seen.ts'
import { callOf } from '../../core/judge/actions.ts'
import { Session } from '../../core/session/session.ts'
import { eventsOf } from './compat/messages.ts'
import type { Agent, ToolExecution } from './dsh.ts'
import { localDisk } from './local-disk.ts'
import { replaySeen } from './replay-seen.ts'
import type { Runtime } from './runtime.ts'

/** Whether any setting is on that needs to know what a session has seen. */
export const isWatching = ({ enabled, guardActions, screenToolResults, defenses }: Settings): boolean =>
  enabled && (guardActions !== 'off' || screenToolResults || defenses.toolResult.length > 0)

export class Watch {
  private readonly runtime: Runtime
  /** The sessions whose log has been read, and that have been followed since. */
  private followed = new WeakSet<Session>()
  /** Stands in for the session of a call that has no agent. */
  private readonly nobody = new Session('')
  private readonly effects = new WeakMap<ToolExecution, Effects>()

  constructor(runtime: Runtime) {
    this.runtime = runtime
    runtime.onSettingsChange((before, after) => {
      if (!isWatching(before) && isWatching(after)) this.followed = new WeakSet()
    })
  }

  /** Whether the provider and model lists leave `agent` to be checked. */
  checks(agent: Agent | undefined, settings: Settings): boolean {
    return agent ? applies(settings, this.runtime.sessions.originOf(agent)) : settings.enabled
  }

  sessionOf(agent: Agent | undefined): Session {
    return agent ? this.runtime.sessions.of(agent) : this.nobody
  }

  /** A subagent shares its parent's memory: it inherits what the parent has seen, and its report may pass on its own. */
  surroundingsOf(agent: Agent | undefined): Surroundings {
    const session = this.sessionOf(agent)
    const workspace = session.workspace ?? process.cwd()
    const folders = { workspace, home: os.homedir(), dshHome: path.dirname(this.runtime.folder) }
    const surroundings = { seen: session.root.recall(Seen), folders, settings: this.runtime.settings() }
    if (agent && !this.followed.has(session)) {
      this.followed.add(session)
      const parent = this.runtime.sessions.agentOf(session.parent?.id)
      if (parent) this.surroundingsOf(parent)
      try {
        replaySeen(eventsOf(agent.session), session, surroundings)
      } catch (error) {
        this.runtime.fault('session', error, agent)
      }
    }
    return surroundings
  }

  /** Worked out once for a call, which the guard meets before it runs and screening after. */
  effectsOf(exec: ToolExecution): Effects {
    const effects =
      this.effects.get(exec) ?? effectsOf(callOf(exec), { ...this.surroundingsOf(exec.agent), disk: localDisk })
    this.effects.set(exec, effects)
    return effects
  }
}
