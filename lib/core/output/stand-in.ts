// dsh's page stops drawing a session when a step that has shown text comes to show none, as it does when its text is
// discarded or another try begins. So a block is left in its place, at an index that the next try will not write over.
import type { Session } from '../session/session.ts'
import type { Chunk } from './chunks.ts'

const INDEX = 100

class StandIns {
  count = 0
}

const block = (index: number, text: string): Chunk[] => [
  { type: 'block-start', index, blockType: 'text' },
  { type: 'block-end', index, block: { type: 'text', text } },
]

/** A `block-start` empties its block, so two indexes take turns: the old stand-in goes only once the new one is there. */
export function standIn(session: Session | undefined): Chunk[] {
  const count = session ? session.recall(StandIns).count++ : 0
  return [...block(INDEX + (count % 2), '…'), ...(count > 0 ? block(INDEX + ((count + 1) % 2), '') : [])]
}
