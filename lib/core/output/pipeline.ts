// A response goes through the stages in order, and what comes out of the last one goes back to the host.
import { recoveryStage } from './calls/recovery.ts'
import { repairStage } from './calls/repair.ts'
import type { StreamEvent } from './events.ts'
import { leaksStage } from './leaks/text.ts'
import { loopsStage } from './loops.ts'
import type { ResponseContext } from './response.ts'
import { scriptsStage } from './scripts/stage.ts'
import { GuardedStage, type Output } from './stage.ts'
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
        output = pipeline.push(await pipeline.source.next())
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
  private readonly stages: GuardedStage[]

  constructor(source: AsyncIterator<Chunk>, translator: Translator<Chunk>, response: ResponseContext) {
    this.source = source
    this.translator = translator
    this.response = response
    this.stages = STAGES.flatMap(make => make(response) ?? []).map(stage => new GuardedStage(stage, response))
  }

  push(next: IteratorResult<Chunk>): Output {
    if (next.done) {
      this.closed = Promise.resolve()
      return pass(this.stages, [{ type: 'finish', reason: 'done' }])
    }
    const events = this.translator.read(next.value)
    this.response.noteAnswer(events)
    return pass(this.stages, events)
  }

  fail(error: unknown): Output {
    this.closed = deferred(Promise.reject(error))
    return pass(this.stages, [{ type: 'finish', reason: 'failed' }])
  }

  write(events: StreamEvent[]): Chunk[] {
    const last = events[events.length - 1]
    if (last?.type === 'abort') {
      this.closed ??= deferred(Promise.resolve(this.source.return?.()))
      // What is still held is dropped, but what was found in it is reported before the decision.
      for (const stage of this.stages) stage.flush()
      return this.write([...events.slice(0, -1), last.decide()])
    }
    if (last && events.length === 1) return this.translator.write(last)
    const chunks: Chunk[] = []
    for (const event of events) for (const chunk of this.translator.write(event)) chunks.push(chunk)
    return chunks
  }

  async close(): Promise<void> {
    for (const stage of this.stages) stage.flush()
    this.response.reporter.close()
    await (this.closed ?? this.source.return?.())
  }
}

/** Takes events through the stages. It gives a promise only if one of them does. */
function pass(stages: readonly GuardedStage[], given: StreamEvent[]): Output {
  let events = given
  for (let at = 0; at < stages.length && events.length > 0; at++) {
    const output = (stages[at] as GuardedStage).pushAll(events)
    if (!Array.isArray(output)) return passLater(stages.slice(at + 1), output)
    events = output
  }
  return events
}

const passLater = async (stages: GuardedStage[], events: Output): Promise<StreamEvent[]> => pass(stages, await events)

/** Marks a rejection as handled for now. The reader may never ask for another chunk, and the process must not end. */
function deferred(promise: Promise<unknown>): Promise<unknown> {
  promise.catch(() => {})
  return promise
}
