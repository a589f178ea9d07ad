// dsh's requests and stream chunks, as far as the filter reads them.
import type { Tool } from '../../../core/calls/schema.ts'
import { FILTERED } from '../../../core/messages/endings.ts'
import type { TextKind } from '../../../core/output/events.ts'
import type { LoggedFailure } from '../../../core/session/transcript.ts'
import type { HostBlock } from '../dsh.ts'

export interface ReplayEntry {
  readonly type: string
  readonly thinkingSignature?: string
}

/** What an adapter needs to send a message back to its provider. It has an entry for each block. */
export interface ReplayState {
  readonly response?: { readonly api?: string }
  readonly blocks?: readonly ReplayEntry[]
}

export interface RequestMessage {
  readonly id?: string
  readonly role?: string
  readonly content?: readonly HostBlock[] | string
  readonly source?: { readonly kind: string; readonly provider?: string; readonly replayState?: ReplayState }
}

export function wordsOf(content: RequestMessage['content'] = []): string {
  if (typeof content === 'string') return content
  return content.flatMap(block => block.text ?? (block.content ? wordsOf(block.content) : [])).join('\n')
}

/** A model call, as `llm/stream` is given it. */
export interface Request {
  readonly provider?: string
  readonly model?: string
  readonly sessionId?: string
  /** `session-title` or `compaction`; absent for a turn's own request. */
  readonly purpose?: string
  readonly messages?: readonly RequestMessage[]
  readonly tools?: readonly Tool[]
  readonly signal?: AbortSignal
}

export interface TextChunk {
  type: 'text-delta' | 'reasoning-delta'
  index: number
  text: string
}

export interface CallChunk {
  type: 'tool-call-delta'
  index: number
  id: string
  name?: string
  argumentsDelta: string
}

export interface TextEndChunk {
  type: 'block-end'
  index: number
  block: { type: TextKind; text: string }
}

export interface CallEndChunk {
  type: 'block-end'
  index: number
  block: { type: 'tool-call'; id: string; name: string; arguments: string }
}

export interface FinishChunk {
  type: 'finish'
  reason: { kind: string; failure?: LoggedFailure }
  replayState?: ReplayState
}

export type Chunk =
  | { type: 'block-start'; index: number; blockType: string }
  | TextChunk
  | CallChunk
  | TextEndChunk
  | CallEndChunk
  | { type: 'usage' }
  | FinishChunk

/** The chunk that ends a response as filtered. */
export function filteredFinish(message: string): Chunk {
  return { type: 'finish', reason: { kind: 'error', failure: { code: FILTERED, message } } }
}
