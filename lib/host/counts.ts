import { applies } from '../config/applies.ts'
import { appendCounts } from '../disk/counts-file.ts'
import { messageOf } from '../disk/errors.ts'
import { logLine } from '../records/reporter.ts'
import { type Count, recordCount, responseCount } from '../records/stats.ts'
import type { Chunk, Request } from '../stream/chunks.ts'
import type { Context } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** A flood of records costs one write for this many, and never holds more. */
const BATCH = 1000

/** Writes counts soon after they are made, and never in the way of a stream. */
class Counter {
  private readonly runtime: Runtime
  private unwritten: Count[] = []
  private scheduled: NodeJS.Immediate | undefined
  private isFailing = false

  constructor(runtime: Runtime) {
    this.runtime = runtime
  }

  add(count: Count): void {
    if (this.unwritten.push(count) >= BATCH) return this.flush()
    if (this.scheduled) return
    this.scheduled = setImmediate(this.flush)
    // A headless run may call `process.exit` before the event loop turns again.
    process.on('exit', this.flush)
  }

  /** Leaves no timer or listener. A run of failures is reported once. */
  readonly flush = (): void => {
    clearImmediate(this.scheduled)
    process.off('exit', this.flush)
    this.scheduled = undefined
    const counts = this.unwritten.splice(0)
    if (counts.length === 0) return
    try {
      appendCounts(this.runtime.folder, counts)
      this.isFailing = false
    } catch (error) {
      if (!this.isFailing) this.runtime.print(logLine({ event: 'counts-problem', message: messageOf(error) }))
      this.isFailing = true
    }
  }
}

/**
 * Calls `count` once the model has answered. A request that fails outright is no response, or a gateway that is often
 * down would seem to leak less. Only the first chunk is looked at, so the others cost no promise.
 */
function counted(stream: AsyncIterable<Chunk>, count: () => void): AsyncIterable<Chunk> {
  const isFailure = (chunk: Chunk): boolean =>
    chunk.type === 'finish' && ['error', 'aborted'].includes(chunk.reason.kind)
  return {
    [Symbol.asyncIterator]() {
      const chunks = stream[Symbol.asyncIterator]()
      let isFirst = true
      const look = (first: IteratorResult<Chunk>): IteratorResult<Chunk> => {
        if (!first.done && !isFailure(first.value)) count()
        return first
      }
      return {
        next() {
          if (!isFirst) return chunks.next()
          isFirst = false
          return chunks.next().then(look)
        },
        return: chunks.return?.bind(chunks),
        throw: chunks.throw?.bind(chunks),
      }
    },
  }
}

/** Counts responses and records for `stats`, while `auditFile` is on. */
export function mountCounts(ctx: Context, runtime: Runtime): void {
  const counter = new Counter(runtime)
  ctx.effect(() => counter.flush)
  runtime.onRecord(record => {
    if (runtime.live.latest().auditFile) counter.add(recordCount(record, new Date()))
  })
  ctx.on('llm/stream', (request: Request, next: () => AsyncIterable<Chunk>) => {
    const settings = runtime.live.latest()
    if (!settings.auditFile || !applies(settings, request)) return next()
    return counted(next(), () => counter.add(responseCount(request, new Date())))
  })
}
