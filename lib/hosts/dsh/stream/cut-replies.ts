// A headless run prints only the turn's last message, and a subagent reports only its last one. So when a reply was
// continued after the token limit, its earlier parts are put in front of the last part, or they would be lost.
import type { Chunk, TextEndChunk } from './chunks.ts'
import type { Pending } from './pending.ts'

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
