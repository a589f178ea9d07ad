// What happened in a session, in terms that no host owns. A host turns its log, or its live messages, into these.
import type { Call, Tool } from '../calls/schema.ts'

/** Who a message to the model is from. */
export type Sender =
  /** The user typed it. */
  | 'user'
  /** A parent agent wrote it for its subagent. */
  | 'parent'
  /** The user's reply to a question that the model asked earlier, as JSON. */
  | 'answer'
  /** A subagent or a teammate. */
  | 'agent'
  /** Workspace instructions, such as AGENTS.md. */
  | 'instructions'
  | 'skill-catalog'
  | 'skill'
  /** This plugin. */
  | 'filter'
  /** The host, or another plugin. */
  | 'host'

export interface MessageEntry {
  readonly type: 'message'
  readonly from: Sender
  /** As the model got it. */
  readonly text: string
  /** As it was sent, if a plugin rewrote it on the way. */
  readonly original?: string
  /** The line that the user sees in place of a notice. */
  readonly summary?: string
}

export interface LoggedFailure {
  readonly code: string
  readonly message: string
}

export interface ResponseEntry {
  readonly type: 'response'
  readonly provider?: string
  readonly model?: string
  readonly text: string
  readonly reasoning: string
  readonly calls: readonly Call[]
  /** How it ended, where that is known. `broken` is a failure after which the request may be sent again. */
  readonly finish?: 'done' | 'token-limit' | 'cancelled' | 'failed' | 'broken'
  readonly failure?: LoggedFailure
}

export interface ResultEntry {
  readonly type: 'result'
  readonly call: Call
  /** As the model got it. */
  readonly text: string
  readonly isError: boolean
  /** The id of the code-mode program that made the call. Such a call is in no response. */
  readonly program?: string
  /** A command's exit status, where the host gives one. */
  readonly exitCode?: number
}

export type TranscriptEntry = (
  | { readonly type: 'turn-start'; readonly turn: number }
  | {
      readonly type: 'turn-end'
      readonly turn: number
      /** `completed`, `error`, `max-tokens`, `aborted`, `interrupted`, `blocked`, or a reason that a later host adds. */
      readonly reason: string
      readonly failure?: LoggedFailure
    }
  | MessageEntry
  | ResponseEntry
  | ResultEntry
  /** The tools that the model is offered from here on. */
  | { readonly type: 'tools'; readonly tools: readonly Tool[] }
  /** What a tool has shown of a file. */
  | { readonly type: 'file'; readonly path: string; readonly text: string; readonly isWhole: boolean }
  /** The working directory has moved. */
  | { readonly type: 'directory'; readonly path: string }
) & {
  /** Milliseconds since 1970. */
  readonly time?: number
}
