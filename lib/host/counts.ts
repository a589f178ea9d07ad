import { applies } from '../config/applies.ts'
import { appendCounts } from '../disk/counts-file.ts'
import { messageOf } from '../disk/errors.ts'
import { logLine } from '../records/reporter.ts'
import { type Count, recordCount, responseCount } from '../records/stats.ts'
import type { Chunk, Request } from '../stream/chunks.ts'
import type { Context } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { Soon } from './soon.ts'

/** A flood of records costs one write for this many, and never holds more. */
const BATCH = 1000

/** Gives the function that takes counts. They are written soon, and never in the way of a stream. */
function counter(ctx: Context, runtime: Runtime): (count: Count) => void {
  const unwritten: Count[] = []
  let isFailing = false
  const write = new Soon(() => {
    if (unwritten.length === 0) return
    try {
      appendCounts(runtime.folder, unwritten.splice(0))
      isFailing = false
    } catch (error) {
      // A run of failures is reported once.
      if (!isFailing) runtime.print(logLine({ event: 'counts-problem', message: messageOf(error) }))
      isFailing = true
    }
  })
  ctx.effect(() => write.now)
  return count => (unwritten.push(count) >= BATCH ? write.now() : write.request())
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
  const add = counter(ctx, runtime)
  runtime.onRecord(record => {
    if (runtime.live.latest().auditFile) add(recordCount(record, new Date()))
  })
  ctx.on('llm/stream', (request: Request, next: () => AsyncIterable<Chunk>) => {
    const settings = runtime.live.latest()
    if (!settings.auditFile || !applies(settings, request)) return next()
    return counted(next(), () => add(responseCount(request, new Date())))
  })
}
