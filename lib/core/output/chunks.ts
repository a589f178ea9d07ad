// The host's stream vocabulary, as far as the filter reads it.
import type { ChatMessage } from '../session/conversation.ts'
import { FILTERED } from '../messages/endings.ts'

export interface OfferedTool {
  readonly name: string
  /** A JSON Schema. */
  readonly parameters?: unknown
}

/** A model call, as `llm/stream` is given it. */
export interface Request {
  readonly provider?: string
  readonly model?: string
  readonly sessionId?: string
  /** `session-title` or `compaction`; absent for a turn's own request. */
  readonly purpose?: string
  readonly messages?: readonly ChatMessage[]
  readonly tools?: readonly OfferedTool[]
  readonly signal?: AbortSignal
}

export type TextKind = 'text' | 'reasoning'

export interface TextDelta {
  type: 'text-delta' | 'reasoning-delta'
  index: number
  text: string
}

export interface CallDelta {
  type: 'tool-call-delta'
  index: number
  id: string
  name?: string
  argumentsDelta: string
}

export interface TextEnd {
  type: 'block-end'
  index: number
  block: { type: TextKind; text: string }
}

export interface CallEnd {
  type: 'block-end'
  index: number
  block: { type: 'tool-call'; id: string; name: string; arguments: string }
}

export interface Finish {
  type: 'finish'
  reason: { kind: string; failure?: { code: string; message: string } }
  /** What the adapter needs to send the message back: an entry for each block. */
  replayState?: { blocks?: readonly unknown[] }
}

export type Chunk =
  | { type: 'block-start'; index: number; blockType: string }
  | TextDelta
  | CallDelta
  | TextEnd
  | CallEnd
  | { type: 'usage' }
  | Finish

/** What a delta adds to its block. Any other chunk has none, and neither has a delta of a broken shape. */
export function textOfDelta(chunk: Chunk): string | undefined {
  const text = chunk.type === 'tool-call-delta' ? chunk.argumentsDelta : 'text' in chunk ? chunk.text : undefined
  return typeof text === 'string' ? text : undefined
}

export const isFailure = (chunk: Chunk): boolean =>
  chunk.type === 'finish' && (chunk.reason.kind === 'error' || chunk.reason.kind === 'aborted')

/** Whether the host runs no tool call after this finish. */
export const isCutShort = (finish: Finish): boolean => isFailure(finish) || finish.reason.kind === 'max-tokens'

/** The chunk that ends a response as filtered. */
export function filteredFinish(message: string): Chunk {
  return { type: 'finish', reason: { kind: 'error', failure: { code: FILTERED, message } } }
}
