// The little of the dsh web client that this plugin uses. What some host lacks is optional; compat.ts deals with that.
import type { ComponentType } from 'react'

export type Dispose = () => void
export type HostTranslate = (key: string) => string

export interface SlotOptions {
  name: string
  id: string
  order?: number
  priority?: number
  label?: () => string
  select?: (owner: { turn?: Turn }) => unknown
}

export interface ClientContext {
  effect(start: () => Dispose): unknown
  get(service: 'sessions'): { binding?(sessionId: string): { session?: Session } | undefined } | undefined
  get(service: 'modelDirectories'): { directoryFor?(sessionId: string): { store?: ModelStore } } | undefined
  slots: {
    inject(slot: string, register: () => Dispose): unknown
    register<Props>(options: SlotOptions & { locale: string }, component: ComponentType<Props>): Dispose
  }
  locale: {
    register(namespace: string, dictionaries: Record<'en' | 'zh', Record<string, string>>): Dispose
    bind(namespace: string): HostTranslate
  }
}

export interface Turn {
  turn: number
  /** Absent while the start of the turn is in a page of history that is not loaded. */
  start?: { time: number }
  end?: { time: number; data?: { reason?: { error?: { code?: string; message?: string } } } }
}

export interface ModelStore {
  subscribe(listener: () => void): Dispose
  getSnapshot(): { current: { provider: string; model: string } | null }
}

interface ChatNode {
  kind: string
  data: {
    content?: readonly { type: string; text?: string }[]
    /** Version 2.0.0 of this plugin stored the user's words here, before `defenses.user` rewrote them. */
    source?: { typed?: string }
    /** Of a `turn-tail`: the turn's last message. */
    closing?: { finalNode: { messageId?: string } } | null
  }
}

export interface Chat {
  order: readonly string[]
  nodes: { get(key: string): ChatNode | undefined }
  locations: { getTurn(turn: number): readonly string[] }
  timeline?: { turns: ReadonlyMap<number, Turn> }
}

export interface SessionSnapshot {
  running?: boolean
  hasMore?: boolean
  subagent?: object | null
  /** Messages that wait for a turn. One with more than text in it has no `text`. */
  queue?: readonly { id: string; placement: string; text: string | null }[]
  chat?: Chat
}

/** Later hosts keep the waiting messages in this projection, and have no `queue` in the snapshot. */
export interface Inbox {
  'next-turn'?: readonly { id: string; source: { kind: string }; content: readonly { type: string; text?: string }[] }[]
}

type Outcome = Promise<{ ok: boolean; error?: { message: string } }>

export interface Session {
  loadOlder?(): Promise<void>
  prompt?(content: { type: 'text'; text: string }[], mode: 'queue' | 'steer'): Outcome
  updateQueue?(id: string, action: { kind: 'remove' }): Outcome
}

interface Composer {
  draft: string
  imageIds?: readonly unknown[]
  attachmentIds?: readonly unknown[]
}

type UseStore<State> = <Selected>(select: (state: State) => Selected) => Selected

/** What the host gives to every component in a session's slot. */
export interface SessionProps {
  sessionId: string
  useSession?: UseStore<SessionSnapshot>
  useChat?: UseStore<Chat>
  useProjection?(name: 'inbox'): Inbox | undefined
  useInput?: UseStore<Composer>
  inputActions?: { setDraft(text: string): void; submit(): void }
}
