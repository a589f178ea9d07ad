import type { Text } from '../../core/messages/message.ts'
import type { Log, Place, ScriptFinding } from '../../core/records/log.ts'
import type { CallChunk, CallEndChunk, Chunk, TextChunk, TextEndChunk } from '../dsh/stream/chunks.ts'
import type { Queue } from '../../core/text/collections.ts'
import type { DynamicSettings } from './settings.ts'

/** What the blocks of one response share. */
export interface Shared {
  readonly settings: DynamicSettings
  readonly mode: DynamicSettings['mode']
  readonly log: Log
  readonly out: Queue<Chunk>
  nextNumber(): number
  /** Track A: the offset of the first stray character, or -1. */
  strayAt(text: string, final: boolean): number
  /** Reports the stray at `at`. Returns whether the response ends. */
  offend(text: string, at: number, where: Text, context: Place & Pick<ScriptFinding, 'block'>): boolean
}

/** Both tracks for one block. */
export interface Block {
  push(delta: TextChunk | CallChunk): void
  /** A block that is `cutShort` may stop inside a character. */
  end(chunk: TextEndChunk | CallEndChunk | undefined, cutShort: boolean): void
  /** Lets go of all that is held. */
  flush(): void
  /** Reports what was found in a block that will yield nothing more. */
  abandon?(): void
}
