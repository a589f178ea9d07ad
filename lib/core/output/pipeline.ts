// A response goes through the stages in order, and what comes out of the last one goes back to the host.
import { recoveryStage } from './calls/recovery.ts'
import { repairStage } from './calls/repair.ts'
import type { StreamEvent } from './events.ts'
import { leaksStage } from './leaks/text.ts'
import { loopsStage } from './loops.ts'
import type { ResponseContext } from './response.ts'
import { scriptsStage } from './scripts/stage.ts'
import type { Output, Stage } from './stage.ts'
import { thoughtsStage } from './thoughts.ts'

/** A stage gives `undefined` if the settings leave it no work. Calls are recovered and repaired before they are judged. */
const STAGES = [thoughtsStage, loopsStage, recoveryStage, repairStage, scriptsStage, leaksStage]

/** Translates between a host's stream and the core's events. */
export interface Translator<Chunk> {
  read(chunk: Chunk): StreamEvent[]
  /** A finish with no `source` stands for a stream that ended, or threw, without one. */
  write(event: StreamEvent): Chunk[]
}

export async function* filterStream<Chunk>(
  upstream: AsyncIterable<Chunk>,
  translator: Translator<Chunk>,
  response: ResponseContext,
): AsyncGenerator<Chunk, void> {
  const pipeline = new Pipeline(upstream[Symbol.asyncIterator](), translator, response)
  try {
    while (!pipeline.closed) {
      let output: Output
      try {
        output = pipeline.read(await pipeline.source.next())
      } catch (error) {
        output = pipeline.fail(error)
      }
      const chunks = pipeline.write(Array.isArray(output) ? output : await output)
      for (let at = 0; at < chunks.length; at++) yield chunks[at] as Chunk
    }
  } finally {
    await pipeline.close()
  }
}

class Pipeline<Chunk> {
  readonly source: AsyncIterator<Chunk>
  /** Set once the upstream is read no more. If it rejects, that error is thrown after the last chunk. */
  closed: Promise<unknown> | undefined
  private readonly translator: Translator<Chunk>
  private readonly response: ResponseContext
  private readonly stages: Stage[]

  constructor(source: AsyncIterator<Chunk>, translator: Translator<Chunk>, response: ResponseContext) {
    this.source = source
    this.translator = translator
    this.response = response
    this.stages = STAGES.flatMap(make => make(response) ?? [])
  }

  read(next: IteratorResult<Chunk>): Output {
    if (next.done) this.closed = Promise.resolve()
    if (next.done) return this.pass([{ type: 'finish', reason: 'done' }], 0)
    const events = this.translator.read(next.value)
    this.response.noteAnswer(events)
    return this.pass(events, 0)
  }

  fail(error: unknown): Output {
    this.closed = deferred(Promise.reject(error))
    return this.pass([{ type: 'finish', reason: 'failed' }], 0)
  }

  write(events: StreamEvent[]): Chunk[] {
    const last = events[events.length - 1]
    if (last?.type === 'abort') {
      this.closed ??= deferred(Promise.resolve(this.source.return?.()))
      // What is still held is dropped, but what was found in it is reported before the decision.
      for (const stage of this.stages) this.flush(stage)
      return this.write([...events.slice(0, -1), last.decide()])
    }
    if (last && events.length === 1) return this.translator.write(last)
    const chunks: Chunk[] = []
    for (const event of events) for (const chunk of this.translator.write(event)) chunks.push(chunk)
    return chunks
  }

  async close(): Promise<void> {
    for (const stage of this.stages) this.flush(stage)
    this.response.reporter.close()
    await (this.closed ?? this.source.return?.())
  }

  /** Takes events through the stages from `first` on. It gives a promise only if one of them does. */
  private pass(given: StreamEvent[], first: number): Output {
    let events = given
    for (let at = first; at < this.stages.length && events.length > 0; at++) {
      const stage = this.stages[at] as Stage
      const output =
        events.length === 1 ? this.push(stage, events[0] as StreamEvent) : this.pushAll(stage, events, 0, [])
      if (!Array.isArray(output)) return this.passLater(output, at + 1)
      events = output
    }
    return events
  }

  private async passLater(events: Output, first: number): Promise<StreamEvent[]> {
    return this.pass(await events, first)
  }

  /** A stage is given nothing after an abort of its own. `output` is what the events before `from` gave. */
  private pushAll(stage: Stage, events: StreamEvent[], from: number, output: StreamEvent[]): Output {
    for (let at = from; at < events.length && output.at(-1)?.type !== 'abort'; at++) {
      const pushed = this.push(stage, events[at] as StreamEvent)
      if (!Array.isArray(pushed)) return this.pushLater(stage, events, at + 1, output, pushed)
      for (const event of pushed) output.push(event)
    }
    return output
  }

  private async pushLater(stage: Stage, events: StreamEvent[], from: number, output: StreamEvent[], pushed: Output) {
    return this.pushAll(stage, events, from, output.concat(await pushed))
  }

  private push(stage: Stage, event: StreamEvent): Output {
    try {
      const output = stage.push(event)
      return Array.isArray(output) ? output : output.catch(this.letThrough.bind(this, stage, event))
    } catch (error) {
      return this.letThrough(stage, event, error)
    }
  }

  /** A fault of ours must not cost the user a response: it is logged, and what the stage held goes on, then the event. */
  private letThrough(stage: Stage, event: StreamEvent, error: unknown): StreamEvent[] {
    this.response.reporter.fault('llm/stream', error)
    return [...this.flush(stage), event]
  }

  private flush(stage: Stage): StreamEvent[] {
    try {
      return stage.flush()
    } catch (error) {
      this.response.reporter.fault('llm/stream', error)
      return []
    }
  }
}

/** Marks a rejection as handled for now. The reader may never ask for another chunk, and the process must not end. */
function deferred(promise: Promise<unknown>): Promise<unknown> {
  promise.catch(() => {})
  return promise
}
