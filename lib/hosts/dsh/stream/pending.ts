import type { Decision } from '../../../core/output/events.ts'
import type { ResponseContext } from '../../../core/output/response.ts'
import type { Denial } from '../../../core/session/retry-budget.ts'
import type { Chunk, TextEndChunk } from './chunks.ts'

/** What the core decided during a turn's latest response. dsh carries it out later, in other hooks. */
export class Pending {
  decision: Decision | undefined
  response: ResponseContext | undefined
  /** The earlier parts of a reply that is being continued after the token limit. */
  cutReply = ''
  /** By call id. */
  readonly denials = new Map<string, Denial>()
  /** How many blocks the turn has had that stand in for a discarded response. */
  standIns = 0
}

/**
 * A headless run prints only the turn's last message, and a subagent reports only its last one. So when a reply was
 * continued after the token limit, its earlier parts are put in front of the last part, or they would be lost.
 */
export async function* withEarlierParts(stream: AsyncIterable<Chunk>, pending: Pending): AsyncGenerator<Chunk> {
  const earlier = pending.cutReply
  let held: TextEndChunk | undefined
  for await (const chunk of stream) {
    if (!held && chunk.type === 'block-end' && chunk.block.type === 'text') {
      held = chunk as TextEndChunk
      continue
    }
    if (held && chunk.type === 'finish') {
      const isLastPart = chunk.reason.kind === 'stop' && pending.cutReply === ''
      yield isLastPart ? { ...held, block: { ...held.block, text: earlier + held.block.text } } : held
    }
    yield chunk
  }
}
