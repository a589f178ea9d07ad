import type { BlockEnd, CallDelta, Finish, StreamEvent, TextDelta, TextKind } from './events.ts'
import type { ResponseContext } from './response.ts'

/** What goes on to the next stage. A promise holds up the whole stream, so only the end of a call may give one. */
export type Output = StreamEvent[] | Promise<StreamEvent[]>

/** One step of the pipeline. */
export interface Stage {
  push(event: StreamEvent): Output
  /** Gives up all that is held, and reports what was found in it. Called after a fault, and when the stream is over. */
  flush(): StreamEvent[]
}

/** A stage as the pipeline runs it. It takes nothing after an abort of its own, and its faults break no stream. */
export class GuardedStage {
  private readonly stage: Stage
  private readonly response: ResponseContext

  constructor(stage: Stage, response: ResponseContext) {
    this.stage = stage
    this.response = response
  }

  /** `output` is what the events before `from` gave. */
  pushAll(events: readonly StreamEvent[], from = 0, output: StreamEvent[] = []): Output {
    if (events.length === 1 && from === 0) return this.push(events[0] as StreamEvent)
    for (let at = from; at < events.length && output.at(-1)?.type !== 'abort'; at++) {
      const pushed = this.push(events[at] as StreamEvent)
      if (!Array.isArray(pushed)) return this.pushLater(events, at + 1, output, pushed)
      for (const event of pushed) output.push(event)
    }
    return output
  }

  flush(): StreamEvent[] {
    try {
      return this.stage.flush()
    } catch (error) {
      this.response.reporter.fault('llm/stream', error)
      return []
    }
  }

  private async pushLater(
    events: readonly StreamEvent[],
    from: number,
    output: StreamEvent[],
    pushed: Output,
  ): Promise<StreamEvent[]> {
    return this.pushAll(events, from, output.concat(await pushed))
  }

  private push(event: StreamEvent): Output {
    try {
      const output = this.stage.push(event)
      return Array.isArray(output) ? output : output.catch(this.letThrough.bind(this, event))
    } catch (error) {
      return this.letThrough(event, error)
    }
  }

  /** A fault of ours must not cost the user a response: it is logged, and what the stage held goes on, then the event. */
  private letThrough(event: StreamEvent, error: unknown): StreamEvent[] {
    this.response.reporter.fault('llm/stream', error)
    return [...this.flush(), event]
  }
}

/** What a stage does with one block. */
export interface BlockReader<Delta> {
  push(delta: Delta): StreamEvent[]
  /** The block is over. If `by` is the block's own end, the reader passes it on. */
  end(by: BlockEnd | Finish): Output
  flush(): StreamEvent[]
}

export interface BlockReaders {
  text(kind: TextKind, index: number): BlockReader<TextDelta>
  call(index: number): BlockReader<CallDelta>
  /** Whether text readers are flushed when another block begins, so that no text waits for a long call. */
  readonly flushesText?: boolean
}

/** `by` as a reader passes it on. */
export const ownEnd = (by: BlockEnd | Finish): StreamEvent[] => (by.type === 'end' ? [by] : [])

/** A stage that reads each block by itself. */
export function perBlock(readers: BlockReaders): Stage {
  const texts = new Map<number, BlockReader<TextDelta>>()
  const calls = new Map<number, BlockReader<CallDelta>>()

  function textReader({ type, index }: TextDelta): BlockReader<TextDelta> {
    const reader = readers.text(type, index)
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
