// What a host gives the guard for each review.
import type { RandomBytes } from '../input/layers.ts'
import type { Session } from '../session/session.ts'
import type { Settings } from '../settings/settings.ts'
import type { Pause } from '../text/steps.ts'
import { SessionMemory } from './memory/memory.ts'

export interface Folders {
  readonly workspace: string
  /** Where relative paths start, if the session has moved out of its workspace. */
  readonly current?: string
  readonly home: string
  readonly dshHome: string
}

/** The files as they are now. Both take an absolute path, and give nothing for one that cannot be read. */
export interface Disk {
  read(place: string): string | undefined
  /** Where the path leads, through any links. */
  follow(place: string): string | undefined
}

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

/** A subagent shares its parent's memory: it inherits what the parent has seen, and its report may pass on its own. */
export const memoryOf = ({ session }: GuardContext): SessionMemory => session.root.recall(SessionMemory)
