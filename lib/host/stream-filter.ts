import { endingMessage } from '../messages/endings.ts'
import { say } from '../messages/judge.ts'
import { sentences } from '../messages/message.ts'
import { type Chunk, filteredFinish, type Request } from '../stream/chunks.ts'
import { filterStream } from '../stream/filter.ts'
import type { Context } from './dsh.ts'
import { mountRetry } from './retry.ts'
import type { Runtime } from './runtime.ts'
import { mountToolGuard } from './tool-guard.ts'

async function* only(chunk: Chunk): AsyncGenerator<Chunk> {
  yield chunk
}

/** Everything that guards what comes out of a model. */
export function mountStreamFilter(ctx: Context, runtime: Runtime): void {
  mountRetry(ctx, () => runtime.settings().maxResamples)
  mountToolGuard(ctx, runtime)
  ctx.on('llm/stream', (request: Request, next: () => AsyncIterable<Chunk>) => {
    const session = runtime.sessions.byId(request.sessionId)
    const policy = runtime.policy(session?.workspace)
    if (!policy.settings.enabled) return next()
    const language = runtime.language()
    const spent = request.purpose ? undefined : session?.effort.exhausted
    if (!spent) return filterStream(policy, request, { sink: runtime, session, language }, next())
    const words = sentences(
      say(spent.inARow ? 'rejections.row' : 'rejections.turn', spent),
      spent.reason,
      say('rejections.remedy'),
    )
    return only(filteredFinish(endingMessage(words[language], { code: 'rejections', facts: spent.facts ?? {} })))
  })
}
