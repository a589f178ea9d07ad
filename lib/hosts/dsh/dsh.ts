// The part of the host that this plugin uses. Host packages cannot be imported from a `link:` install, so
// the shapes are stated here, and the end-to-end tests hold them to the real host.

/** A Cordis context. */
export interface Context {
  /** Each hook states its own event's arguments. */
  on(event: string, listener: (...args: never[]) => unknown, options?: { prepend?: boolean }): unknown
  /** Runs `setUp` now, and what it returns when the plugin is unloaded. */
  effect(setUp: () => () => void): unknown
  /** Runs `use` whenever the services exist, which may be never. */
  inject<Services>(services: (keyof Services & string)[], use: (ctx: Context & Services) => void): unknown
  get(service: string): unknown
}

export interface SessionEvent {
  readonly type: string
  readonly data: unknown
}

export interface HostSession {
  readonly id: string
  readonly header?: {
    /** The format of its log. */
    readonly version?: number
    readonly cwd?: string
    readonly origin?: string
    readonly parentSession?: string
  }
  /** Read these two through `eventsOf`. */
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  append?(type: string, data: unknown, options: object): unknown
  requestContext?(): { readonly provider: string; readonly model: string } | undefined
}

export interface Agent {
  readonly session: HostSession
  readonly options?: { readonly provider?: string; readonly model?: string }
  /** Adds a message to the turn's next step, and so makes sure that there is one. */
  inject?(message: object): void
}

/** Text, or something else, such as an image, that is passed on untouched. */
export interface HostBlock {
  readonly type: string
  readonly text?: string
  /** A call's. */
  readonly id?: string
  /** Before format 4 of the log, a tool's result is a block that wraps others. */
  readonly content?: readonly HostBlock[]
}

export interface HostMessage {
  readonly id: string
  readonly role: string
  readonly content: readonly HostBlock[]
  readonly source: {
    readonly kind: string
    readonly provider?: string
    readonly model?: string
    readonly [field: string]: unknown
  }
}

export interface ToolResult {
  readonly content: readonly HostBlock[]
  readonly isError?: boolean
  readonly error?: { readonly info?: { readonly code?: string } }
  readonly value?: unknown
}

/** A tool call about to run. `parent` is set on calls that a code-mode program makes. */
export interface ToolExecution {
  readonly callId: string
  readonly rootCallId: string
  readonly name: string
  readonly arguments: unknown
  readonly agent?: Agent
  readonly parent?: unknown
  readonly signal?: AbortSignal
}

/** What `agent/request-error` is given. */
export interface RequestError {
  readonly agent: Agent
  readonly turn: number
  readonly step: number
  readonly failure: { readonly code: string; readonly message: string }
  readonly retryPolicy?: { readonly mode: string; readonly retryableCodes?: readonly string[] }
  readonly signal?: AbortSignal
}
