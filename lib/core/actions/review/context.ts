// What a host gives each review.
import type { Call } from '../../calls/schema.ts'
import type { RandomBytes } from '../../input/layers.ts'
import type { Text } from '../../messages/message.ts'
import type { Session } from '../../session/session.ts'
import type { Settings } from '../../settings/settings.ts'
import { effectsOf } from '../effects/call.ts'
import type { EffectContext, Effects, Pause } from '../effects/effects.ts'
import type { Disk } from '../effects/files.ts'
import type { Folders } from '../effects/paths.ts'
import { SessionMemory } from '../memory/memory.ts'

export interface GuardContext {
  readonly session: Session
  readonly settings: Settings
  /** False for a model that the provider and model lists skip. Its input is still remembered, and still enclosed. */
  readonly isChecked: boolean
  readonly folders: Folders
  /** Absent when a saved session is played: today's files say nothing about its calls. */
  readonly disk?: Disk
  readonly random: RandomBytes
  readonly pause?: Pause
}

/** A message of ours for the model, and the line that the user sees in its place. */
export interface Notice {
  readonly text: string
  readonly summary: Text
}

/** A subagent shares its parent's memory: it inherits what the parent has seen, and its report may pass on its own. */
export const memoryOf = ({ session }: GuardContext): SessionMemory => session.root.recall(SessionMemory)

export const effectContextOf = (context: GuardContext): EffectContext => ({ ...context, memory: memoryOf(context) })

const knownEffects = new WeakMap<Call, Promise<Effects>>()

/** Worked out once for each call object, which is reviewed before it runs and again with its result. */
export function effectsOnce(call: Call, context: GuardContext): Promise<Effects> {
  const effects = knownEffects.get(call) ?? effectsOf(call, effectContextOf(context))
  knownEffects.set(call, effects)
  return effects
}
