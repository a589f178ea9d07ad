import { Queue } from '../text/queue.ts'
import {
  type CallDelta,
  type CallEnd,
  type Chunk,
  isCutShort,
  type TextDelta,
  type TextEnd,
  type TextKind,
} from './chunks.ts'
import type { Response } from './response.ts'
import type { DeltaReader, Stage, Waiver } from './stage.ts'

/** What one stage does with one block. */
export interface BlockReader<Delta, End> {
  readonly kind: TextKind | 'tool-call'
  /** As `Stage.push`. */
  push(delta: Delta): boolean
  /** The block is over, with or without a `block-end`, which the reader passes on. `cutShort`: by an error or a limit. */
  end(chunk: End | undefined, cutShort: boolean): void | Promise<void>
  /** As `Stage.waiver`. */
  waiver(): Waiver | undefined
  /** Lets go of all that is held. */
  flush?(): void
  /** Nothing more of the block will be yielded. */
  abandon?(): void
}

export type TextReader = BlockReader<TextDelta, TextEnd>
export type CallReader = BlockReader<CallDelta, CallEnd>
type Reader = TextReader | CallReader

export interface Readers {
  text(kind: TextKind, out: Queue<Chunk>, index: number): TextReader
  call(out: Queue<Chunk>, index: number): CallReader
}

/** A stage that reads each block by itself. The deltas of different blocks may interleave. */
export class BlockStage implements Stage {
  readonly out = new Queue<Chunk>()
  private readonly response: Response
  private readonly readers: Readers
  private readonly blocks = new Map<number, Reader>()
  /** The block of the last delta, which nearly always is that of the next. */
  private latest: Reader | undefined
  private latestIndex = -1

  constructor(response: Response, readers: Readers) {
    this.response = response
    this.readers = readers
  }

  push(chunk: Chunk): boolean | Promise<void> {
    switch (chunk.type) {
      case 'text-delta':
        return this.text(chunk.index, 'text').push(chunk)
      case 'tool-call-delta':
        return this.call(chunk.index).push(chunk)
      case 'reasoning-delta':
        return this.text(chunk.index, 'reasoning').push(chunk)
      case 'block-end':
        return this.endBlock(chunk)
      case 'finish':
        return this.blocks.size === 0 || this.endAll(chunk, isCutShort(chunk))
      default:
        return true
    }
  }

  waiver(index: number): Waiver | undefined {
    return this.find(index)?.waiver()
  }

  readerOf(index: number): DeltaReader | undefined {
    return this.find(index)
  }

  recover(chunk: Chunk): void {
    for (const index of 'index' in chunk ? [chunk.index] : this.blocks.keys()) {
      this.blocks.get(index)?.flush?.()
      this.drop(index)
    }
  }

  close(): void {
    const readers = [...this.blocks.values()]
    this.blocks.clear()
    for (const reader of readers) reader.abandon?.()
  }

  private text(index: number, kind: TextKind): TextReader {
    const reader = this.find(index)
    return reader?.kind === kind ? (reader as TextReader) : this.open(index, this.readers.text(kind, this.out, index))
  }

  private call(index: number): CallReader {
    const reader = this.find(index)
    return reader?.kind === 'tool-call' ? (reader as CallReader) : this.open(index, this.readers.call(this.out, index))
  }

  private find(index: number): Reader | undefined {
    if (index !== this.latestIndex) this.latest = this.blocks.get((this.latestIndex = index))
    return this.latest
  }

  private open<Opened extends Reader>(index: number, reader: Opened): Opened {
    // A block of another kind at this index was never ended, and the host takes nothing of it.
    this.blocks.get(index)?.abandon?.()
    this.blocks.set(index, reader)
    this.latest = reader
    return reader
  }

  private drop(index: number): void {
    this.blocks.delete(index)
    this.latestIndex = -1
    this.latest = undefined
  }

  private async endBlock(chunk: TextEnd | CallEnd): Promise<void> {
    const { index, block } = chunk
    if (block.type === 'tool-call') await this.call(index).end(chunk as CallEnd, false)
    else if (block.type === 'text' || block.type === 'reasoning')
      await this.text(index, block.type).end(chunk as TextEnd, false)
    else this.out.push(chunk)
    this.drop(index)
  }

  /** The host runs a call from its deltas alone, so a block with no `block-end` is read to its end all the same. */
  private async endAll(finish: Chunk, cutShort: boolean): Promise<void> {
    const earlier = this.response.ending
    for (const [index, reader] of this.blocks) {
      await reader.end(undefined, cutShort)
      if (this.response.ending !== earlier) return
      this.drop(index)
    }
    this.out.push(finish)
  }
}
