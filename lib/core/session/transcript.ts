// What happened in a session, in terms that no host owns. A host turns its log, or its live messages, into these.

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

export interface LoggedCall {
  readonly id: string
  readonly name: string
  /** JSON, or the model's attempt at it. */
  readonly arguments: string
}

export interface ResponseEntry {
  readonly type: 'response'
  readonly provider?: string
  readonly model?: string
  readonly text: string
  readonly reasoning: string
  readonly calls: readonly LoggedCall[]
}

export interface ResultEntry {
  readonly type: 'result'
  readonly call: LoggedCall
  /** As the model got it. */
  readonly text: string
  readonly isError: boolean
  /** The id of the code-mode program that made the call. Such a call is in no response. */
  readonly program?: string
}

export type TranscriptEntry = (
  | { readonly type: 'turn-start'; readonly turn: number }
  | {
      readonly type: 'turn-end'
      readonly turn: number
      /** `completed`, `error`, `max-tokens`, `aborted`, `interrupted`, `blocked`, or a reason that a later host adds. */
      readonly reason: string
      readonly failure?: { readonly code: string; readonly message: string }
    }
  | MessageEntry
  | ResponseEntry
  | ResultEntry
  /** The working directory has moved. */
  | { readonly type: 'directory'; readonly path: string }
) & {
  /** Milliseconds since 1970. */
  readonly time?: number
}
