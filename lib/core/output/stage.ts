// What a stage of the pipeline is, and the frame for one that reads each block by itself.
import type { BlockEnd, CallDelta, Finish, StreamEvent, TextDelta, TextKind } from './events.ts'

/** What goes on to the next stage. A promise holds up the whole stream, so only the end of a call may give one. */
export type Output = StreamEvent[] | Promise<StreamEvent[]>

/** One step of the pipeline. */
export interface Stage {
  push(event: StreamEvent): Output
  /** Gives up all that is held, and reports what was found in it. Called after a fault, and when the stream is over. */
  flush(): StreamEvent[]
}

/** What a stage does with one block. */
export interface BlockReader<Delta> {
  push(delta: Delta): StreamEvent[]
  /** The block is over. If `by` is the block's own end, the reader passes it on. */
  end(by: BlockEnd | Finish): Output
  flush(): StreamEvent[]
}

/** `by` as a reader passes it on. */
export const ownEnd = (by: BlockEnd | Finish): StreamEvent[] => (by.type === 'end' ? [by] : [])

/** A stage that reads each block by itself. */
export function perBlock(readers: {
  text(kind: TextKind): BlockReader<TextDelta>
  call(index: number): BlockReader<CallDelta>
  /** Whether text readers are flushed when another block begins, so that no text waits for a long call. */
  flushesText?: boolean
}): Stage {
  const texts = new Map<number, BlockReader<TextDelta>>()
  const calls = new Map<number, BlockReader<CallDelta>>()

  function textReader({ type, index }: TextDelta): BlockReader<TextDelta> {
    const reader = readers.text(type)
    texts.set(index, reader)
    return reader
  }

  function callReader(index: number): BlockReader<CallDelta> {
    const reader = readers.call(index)
    calls.set(index, reader)
    return reader
  }

  function remove(index: number): BlockReader<never> | undefined {
    const reader = texts.get(index) ?? calls.get(index)
    texts.delete(index)
    calls.delete(index)
    return reader
  }

  const flush = (indexes: number[]): StreamEvent[] => indexes.flatMap(index => remove(index)?.flush() ?? [])
  const allOpen = (): number[] => [...texts.keys(), ...calls.keys()]

  /** A reader is removed only once it has ended, so that it can still be flushed if it throws. */
  async function end(indexes: number[], by: BlockEnd | Finish): Promise<StreamEvent[]> {
    const outputs: StreamEvent[][] = []
    for (const index of indexes) {
      outputs.push(await ((texts.get(index) ?? calls.get(index))?.end(by) ?? ownEnd(by)))
      remove(index)
      if (outputs.at(-1)?.at(-1)?.type === 'abort') return outputs.flat()
    }
    return by.type === 'finish' ? [...outputs.flat(), by] : outputs.flat()
  }

  return {
    flush: () => flush(allOpen()),
    push(event) {
      switch (event.type) {
        case 'text':
        case 'reasoning':
          return (texts.get(event.index) ?? textReader(event)).push(event)
        case 'call':
          return (calls.get(event.index) ?? callReader(event.index)).push(event)
        case 'start':
          return [...flush([event.index, ...(readers.flushesText ? texts.keys() : [])]), event]
        case 'end':
          // A call can come whole, with no delta.
          if (event.call && !calls.has(event.index)) callReader(event.index)
          return end([event.index], event)
        case 'finish':
          return end(allOpen(), event)
        default:
          return [event]
      }
    },
  }
}
