// The core's own vocabulary for a model's response. Each host translates its stream into these events and back.
import type { Call } from '../calls/schema.ts'
import type { Ending } from '../messages/endings.ts'
import type { Message } from '../messages/message.ts'
import type { RepairKind } from '../messages/repairs.ts'
import type { Denial } from '../session/retry-budget.ts'

export type TextKind = 'text' | 'reasoning'

interface InBlock {
  /** The block that the event belongs to. The deltas of different blocks may interleave. */
  readonly index: number
  /** What the host made the event from. The core only carries it along. */
  readonly source?: unknown
}

/** Begins a block, or begins it afresh if it is open. `other` is content that the core does not read, such as an image. */
export interface BlockStart extends InBlock {
  readonly type: 'start'
  readonly kind: TextKind | 'call' | 'other'
}

/** A block's text is the sum of its deltas, so a stage changes the text by changing them. */
export interface TextDelta extends InBlock {
  readonly type: TextKind
  readonly text: string
}

/** The next piece of a call's arguments. */
export interface CallDelta extends InBlock {
  readonly type: 'call'
  readonly text: string
  readonly id: string
  readonly name?: string
}

/** Ends a block. `call` is what the host will run, which can differ from what the deltas spelled. */
export interface BlockEnd extends InBlock {
  readonly type: 'end'
  readonly call?: Call
  /** Set if the model wrote the call as text. */
  readonly written?: { readonly format: string; readonly repairs: readonly RepairKind[] }
}

/** The last event of a response. It ends every block that is still open. Calls run only after `done`. */
export interface Finish {
  readonly type: 'finish'
  readonly reason: 'done' | 'token-limit' | 'failed' | 'cancelled'
  /** Whether the provider says that the response ended with calls. Some gateways say so and deliver none. */
  readonly claimsCalls?: boolean
  readonly source?: unknown
}

/** Takes the place of a call that must not run. */
export interface Deny {
  readonly type: 'deny'
  readonly index: number
  readonly call: Call
  readonly denial: Denial
}

/** The response stands, and the model is given `note` in a further step of the same turn. It comes before the finish. */
export interface Continue {
  readonly type: 'continue'
  /** For the user. */
  readonly reason: Message
  readonly note: string
}

/** Ends the response in place of its finish. The host then asks the model again (`retry`) or fails the turn (`stop`). */
export interface Decision {
  readonly type: 'decision'
  readonly do: 'retry' | 'stop'
  /** For the user: what happened, and what to do about it. */
  readonly reason: Message
  readonly ending: Ending
  /** For the model, in English, before it is asked again. */
  readonly note?: string
  /** Whether the text that was already shown should be withdrawn. */
  readonly discards: boolean
}

/** How a stage ends a response. The decision is made last, as a later stage may end the response at an earlier point. */
export interface Abort {
  readonly type: 'abort'
  decide(): Decision
}

export type StreamEvent =
  | BlockStart
  | TextDelta
  | CallDelta
  | BlockEnd
  | Finish
  | Deny
  | Continue
  | Decision
  | Abort
  /** Anything else in the host's stream, such as token usage. */
  | { readonly type: 'other'; readonly source: unknown }

/** The delta and the end of a call that a stage has written or rewritten. */
export function wholeCall(index: number, { id, name, arguments: text }: Call): StreamEvent[] {
  return [
    { type: 'call', index, id, name, text },
    { type: 'end', index, call: { id, name, arguments: text } },
  ]
}
