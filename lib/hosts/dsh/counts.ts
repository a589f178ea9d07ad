import { appendCounts } from '../../storage/counts-file.ts'
import { messageOf } from '../../storage/errors.ts'
import { logLine } from '../../core/records/reporter.ts'
import { type Count, recordCount, responseCount } from '../../core/records/stats.ts'
import type { Context } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { Soon } from '../../storage/soon.ts'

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

/** Counts responses and records for `stats`, while `auditFile` is on. */
export function mountCounts(ctx: Context, runtime: Runtime): void {
  const add = counter(ctx, runtime)
  runtime.onRecord(record => {
    if (runtime.live.latest().auditFile) add(recordCount(record, new Date()))
  })
  runtime.onResponse(request => {
    if (runtime.live.latest().auditFile) add(responseCount(request, new Date()))
  })
}
