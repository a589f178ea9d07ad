import type { Policy } from '../settings/policy.ts'
import type { Mode } from '../settings/settings.ts'
import { type Conversation, conversationOf } from '../session/conversation.ts'
import type { ReadFile } from '../judge/past.ts'
import type { Session } from '../session/session.ts'
import type { Language } from '../messages/message.ts'
import { Reporter, type Sink } from '../records/reporter.ts'
import { Tape } from '../text/tape.ts'
import type { Request } from './chunks.ts'

/** What the host lends to one response. */
export interface Surroundings {
  readonly sink: Sink
  readonly session?: Session
  readonly language?: () => Language
  readonly readFile?: ReadFile
  /** Called once, when the model has begun to answer. A request that fails outright is no response. */
  readonly onAnswer?: () => void
}

/** Why a stage ended the response. */
export interface Stop {
  /** Reports it, after all that was found before it, and gives the message of the failure. */
  conclude(): string
  /** What was yielded of the response is taken off the page. */
  readonly discards?: boolean
}

/** What the stages of one response share. */
export class Response {
  readonly policy: Policy
  readonly request: Request
  readonly around: Surroundings
  readonly reporter: Reporter
  readonly conversation: Conversation
  readonly mode: Mode
  /** A blocked compaction would be tried again at every step, so what it holds is only recorded. */
  readonly recordOnly: boolean
  ending: Stop | undefined
  /** Whether the reply is now in the markup of a call. */
  isHoldingCall = false
  private readonly tapes = new Map<number, Tape>()
  private placeholders = 0

  constructor(policy: Policy, request: Request, around: Surroundings) {
    const { provider, model, sessionId, purpose } = request
    const { session } = around
    this.policy = policy
    this.request = request
    this.around = around
    this.recordOnly = purpose === 'compaction'
    this.mode = this.recordOnly ? 'audit' : policy.settings.mode
    const origin = { provider, model, sessionId, purpose, rootSessionId: session?.parent?.root.id, turn: session?.turn }
    this.reporter = new Reporter(around.sink, origin, policy.settings)
    this.conversation = conversationOf(request.messages ?? [], session)
  }

  get language(): Language {
    return this.around.language?.() ?? 'en'
  }

  /** All that the deltas of a block have brought. A stage may withhold its end, so a later stage may have seen less. */
  tapeOf(index: number): Tape {
    if (!this.tapes.has(index)) this.tapes.set(index, new Tape())
    return this.tapes.get(index) as Tape
  }

  readonly nextNumber = (): number => ++this.placeholders

  /** Ends the response. What the stage let go of before still passes the later stages, and one of them may overrule it. */
  stop(ending: Stop): false {
    this.ending = ending
    return false
  }
}
