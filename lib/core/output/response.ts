// What the stages are given for one response: its request, the settings, and the services of the host.
import type { Tool } from '../calls/schema.ts'
import type { ReadFile } from '../judge/actions.ts'
import { Reporter, type Sink } from '../records/reporter.ts'
import { type ChatMessage, type Conversation, conversationOf } from '../session/conversation.ts'
import type { Session } from '../session/session.ts'
import type { Policy } from '../settings/policy.ts'
import type { Mode } from '../settings/settings.ts'
import type { Pause } from '../text/steps.ts'
import type { StreamEvent } from './events.ts'

/** A request to a model, as far as the core reads it. */
export interface ModelRequest {
  readonly provider?: string
  readonly model?: string
  readonly sessionId?: string
  /** `session-title` or `compaction`; absent for a turn's own request. */
  readonly purpose?: string
  readonly messages: readonly ChatMessage[]
  readonly tools: readonly Tool[]
}

/** What a host provides for one response. */
export interface HostServices {
  readonly sink: Sink
  /** Without a session there is no retry budget, so the model is never asked again. */
  readonly session?: Session
  readonly readFile?: ReadFile
  /** Set if the host runs no calls, and so cannot deny one. A rejected call then discards the response. */
  readonly cannotDeny?: boolean
  /** The sandbox mode that the session's calls run in. */
  readonly sandboxMode?: () => string | undefined
  readonly pause?: Pause
  /** Called once, when the model has begun to answer. A request that fails outright is not counted as a response. */
  readonly onAnswer?: () => void
}

const isAnswer = (event: StreamEvent): boolean =>
  'index' in event || (event.type === 'finish' && event.reason === 'done')

/** What the stages of one response share. */
export class ResponseContext {
  readonly policy: Policy
  readonly request: ModelRequest
  readonly host: HostServices
  readonly reporter: Reporter
  readonly conversation: Conversation
  /** A blocked compaction would be tried again at every step, so its findings are only recorded. */
  readonly recordOnly: boolean
  readonly mode: Mode
  /** Whether thoughts and bare markers are taken out of a reply without a placeholder. */
  readonly tidiesReply: boolean
  private placeholders = 0
  private addedBlocks = 0
  private hasBegun = false

  constructor(policy: Policy, request: ModelRequest, host: HostServices) {
    const { provider, model, sessionId, purpose } = request
    const { session } = host
    this.policy = policy
    this.request = request
    this.host = host
    this.recordOnly = purpose === 'compaction'
    this.mode = this.recordOnly ? 'audit' : policy.settings.mode
    this.tidiesReply = this.mode !== 'audit' && policy.settings.ruleSet === 'contextual'
    const origin = { provider, model, sessionId, purpose, rootSessionId: session?.parent?.root.id, turn: session?.turn }
    this.reporter = new Reporter(host.sink, origin, policy.settings)
    this.conversation = conversationOf(request.messages, session)
  }

  /** The n of the next `[FILTERED:n]`. */
  readonly nextNumber = (): number => ++this.placeholders

  /** The index for a block that a stage adds. It is negative, so no block of the model's can have it. */
  newIndex(): number {
    return -++this.addedBlocks
  }

  /** Tells the host when the first of the model's events arrives. */
  noteAnswer(events: readonly StreamEvent[]): void {
    if (this.hasBegun || !events.some(isAnswer)) return
    this.hasBegun = true
    try {
      this.host.onAnswer?.()
    } catch (error) {
      this.reporter.fault('llm/stream', error)
    }
  }
}
