import type { Mode } from '../config/settings.ts'
import type { Policy } from '../config/policy.ts'
import { conversationOf } from '../judge/conversation.ts'
import type { Conversation } from '../judge/judge.ts'
import type { Session } from '../judge/session.ts'
import { strayBanner, strayFinding } from '../judge/stray.ts'
import type { Language, Text } from '../messages/message.ts'
import { type Place, Reporter, type ScriptFinding, type Sink } from '../records/reporter.ts'
import type { Situation } from '../rules/rule.ts'
import { Queue } from '../text/queue.ts'
import type { ScriptGate } from '../text/scripts.ts'
import type { Chunk, Request } from './chunks.ts'

export interface Surroundings {
  sink: Sink
  session?: Session
  language?: Language
}

/** A character outside the allowed scripts, at the end of `text`. What follows it would depend on the cut. */
export interface Offence {
  char: string
  text: string
  file?: string
}

/** What the blocks of one response share. */
export class Response {
  readonly policy: Policy
  readonly reporter: Reporter
  /** Chunks ready to be yielded. */
  readonly out = new Queue<Chunk>()
  readonly source: Situation
  readonly mode: Mode
  /** Track A, until it has nothing more to say. */
  gate: ScriptGate | undefined
  /** Set when Track A ends the response. */
  blocked: { banner: string } | undefined
  /** A blocked compaction would be tried again at every step, so what it holds is only recorded. */
  readonly recordOnly: boolean
  readonly conversation: Conversation
  private readonly language: Language
  private placeholders = 0

  constructor(policy: Policy, request: Request, { sink, session, language = 'en' }: Surroundings) {
    this.policy = policy
    this.language = language
    this.gate = policy.gate
    this.recordOnly = request.purpose === 'compaction'
    this.mode = this.recordOnly ? 'audit' : policy.settings.mode
    const { provider, model, sessionId, purpose } = request
    const origin = { provider, model, sessionId, purpose, rootSessionId: session?.parent?.root.id, turn: session?.turn }
    this.reporter = new Reporter(sink, origin, policy.settings)
    this.conversation = conversationOf(request.messages ?? [], session)
    this.source = { surface: 'text', ...this.conversation }
  }

  readonly nextNumber = (): number => ++this.placeholders

  /** Reports a character that Track A does not allow. Returns whether the response ends. */
  offend({ text, file }: Offence, where: Text, block: ScriptFinding['block'], place?: Place): boolean {
    const { reporter } = this
    this.gate = undefined
    if (!this.recordOnly)
      this.blocked = { banner: strayBanner(strayFinding(text, where, reporter.origin, 80), this.language) }
    reporter.script({
      ...strayFinding(text, where, reporter.origin, this.policy.settings.maxSampleLen),
      block,
      file,
      ...place,
    })
    return !this.recordOnly
  }
}
