// A response goes through the stages in order, and what comes out of the last one goes back to the host.
import { recoveryStage } from './calls/recovery.ts'
import { repairStage } from './calls/repair.ts'
import type { Abort, StreamEvent } from './events.ts'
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
  const stages = STAGES.flatMap(make => make(response) ?? []).map(stage => guarded(stage, response))
  const source = upstream[Symbol.asyncIterator]()
  /** Set once the upstream is read no more. If it rejects, that error is thrown after the last chunk. */
  let closed: Promise<unknown> | undefined
  try {
    while (!closed) {
      let events: StreamEvent[]
      try {
        const next = await source.next()
        if (next.done) closed = Promise.resolve()
        events = next.done ? [{ type: 'finish', reason: 'done' }] : translator.read(next.value)
      } catch (error) {
        closed = deferred(Promise.reject(error))
        events = [{ type: 'finish', reason: 'failed' }]
      }
      response.noteAnswer(events)

      let abort: Abort | undefined
      for (const stage of stages) {
        const input = events
        events = []
        for (const event of input) {
          const pushed = stage.push(event)
          const output = Array.isArray(pushed) ? pushed : await pushed
          if (events.length === 0) events = output
          else for (const made of output) events.push(made)
          if (output.at(-1)?.type !== 'abort') continue
          abort = events.pop() as Abort
          break
        }
      }
      if (abort) {
        closed ??= deferred(Promise.resolve(source.return?.()))
        // What is still held is dropped, but what was found in it is reported before the decision.
        for (const stage of stages) stage.flush()
        events.push(abort.decide())
      }
      for (const event of events) for (const chunk of translator.write(event)) yield chunk
    }
  } finally {
    for (const stage of stages) stage.flush()
    response.reporter.close()
    await (closed ?? source.return?.())
  }
}

/** A fault of ours must not cost the user a response: it is logged, and what the stage held goes on, then the event. */
function guarded(stage: Stage, { reporter }: ResponseContext): Stage {
  function flush(): StreamEvent[] {
    try {
      return stage.flush()
    } catch (error) {
      reporter.fault('llm/stream', error)
      return []
    }
  }
  function letThrough(event: StreamEvent, error: unknown): StreamEvent[] {
    reporter.fault('llm/stream', error)
    return [...flush(), event]
  }
  function push(event: StreamEvent): Output {
    try {
      const output = stage.push(event)
      return Array.isArray(output) ? output : output.catch(letThrough.bind(undefined, event))
    } catch (error) {
      return letThrough(event, error)
    }
  }
  return { push, flush }
}

/** Marks a rejection as handled for now. The reader may never ask for another chunk, and the process must not end. */
function deferred(promise: Promise<unknown>): Promise<unknown> {
  promise.catch(() => {})
  return promise
}
