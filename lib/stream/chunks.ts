// The host's stream vocabulary, as far as the filter reads it.
import type { ChatMessage } from '../judge/conversation.ts'
import { FILTERED } from '../messages/endings.ts'
import type { Origin } from '../records/reporter.ts'

/** A model call, as `llm/stream` is given it. */
export interface Request extends Origin {
  readonly messages?: readonly ChatMessage[]
}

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
  block: { type: 'text' | 'reasoning'; text: string }
}

export interface CallEnd {
  type: 'block-end'
  index: number
  block: { type: 'tool-call'; id: string; name: string; arguments: string }
}

export type Chunk =
  | { type: 'block-start'; index: number; blockType: string }
  | TextDelta
  | CallDelta
  | TextEnd
  | CallEnd
  | { type: 'usage' }
  | { type: 'finish'; reason: { kind: string; failure?: { code: string; message: string } } }

/** The chunk that ends a response as filtered. */
export function filteredFinish(message: string): Chunk {
  return { type: 'finish', reason: { kind: 'error', failure: { code: FILTERED, message } } }
}
