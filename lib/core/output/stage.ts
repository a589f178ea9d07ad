import type { Queue } from '../text/queue.ts'
import type { CallDelta, Chunk, TextDelta } from './chunks.ts'
import type { Response } from './response.ts'

/**
 * A stage's leave to pass a block's deltas on without showing them to it. Nearly all deltas are of no interest to most
 * stages, and calling each stage for each would cost more than all the filtering. The text is in `response.tapeOf`.
 */
export interface Waiver {
  /** It holds only for deltas whose every code unit is 1 here, ... */
  readonly plain?: Uint8Array
  /** ... and while the block is shorter than this. */
  readonly until?: number
  /** Deltas of this length in all have gone by. */
  skip?(length: number): void
}

/** Takes the deltas of one block, as its stage's `push` would. */
export interface DeltaReader {
  push(delta: TextDelta | CallDelta): boolean
}

/** One step that every chunk of a response goes through. It ends the response with `response.stop`. */
export interface Stage {
  /** What it has let go of, for the next stage. */
  readonly out: Queue<Chunk>
  /**
   * Takes a chunk. True means that the chunk goes on as it is and `out` is empty, as is so for nearly every delta.
   * A promise holds up the whole stream, so only the end of a block or of the response may give one.
   */
  push(chunk: Chunk): boolean | Promise<void>
  /** Asked after a delta of this block: on what terms the stage need not see the next ones. */
  waiver(index: number): Waiver | undefined
  /** Where that block's next deltas may be handed in directly. */
  readerOf?(index: number): DeltaReader | undefined
  /** `push` threw for this chunk: let go of what came before it, so that the chunk can follow. */
  recover(chunk: Chunk): void
  /** Nothing more will be yielded. */
  close?(): void
}

/** Gives nothing if the settings leave the stage with no work. */
export type StageMaker = (response: Response) => Stage | undefined
