// Runs each response through the core's pipeline, and carries out its decision to ask the model again.
import { FILTERED } from '../../../core/messages/endings.ts'
import { stopBeforeRequest } from '../../../core/output/decisions.ts'
import { filterStream } from '../../../core/output/pipeline.ts'
import { Response } from '../../../core/output/response.ts'
import { applies } from '../../../core/settings/applies.ts'
import type { Chunk, Request } from '../chunks.ts'
import { noteFor } from '../compat/messages.ts'
import type { Context, RequestError } from '../dsh.ts'
import { fileReader } from '../files.ts'
import { Pending } from '../pending.ts'
import type { Runtime } from '../runtime.ts'
import { ChunkTranslator, requestOf } from '../translate.ts'

type Next = () => AsyncIterable<Chunk>

async function* streamOf(chunks: Chunk[]): AsyncGenerator<Chunk> {
  yield* chunks
}

export function mountStreamFilter(ctx: Context, runtime: Runtime): void {
  /** How to answer the request. It is worked out first, so that a fault of ours cannot make the host ask twice. */
  function plan(request: Request): (next: Next) => AsyncIterable<Chunk> {
    const session = runtime.sessions.byId(request.sessionId)
    const policy = runtime.policy(session?.workspace)
    // A title is requested beside the turn's own response, under the same session.
    const turn = request.purpose ? undefined : session
    const pending = turn?.recall(Pending) ?? new Pending()
    pending.decision = undefined
    pending.denials.clear()
    const translator = new ChunkTranslator(pending, () => runtime.language(), request.signal)
    const stop = policy.settings.enabled && turn && stopBeforeRequest(turn)
    if (stop) return () => streamOf(translator.write(stop))
    if (!applies(policy.settings, request)) return next => next()
    const response = new Response(policy, requestOf(request), {
      sink: runtime,
      session,
      readFile: fileReader(ctx, session?.workspace, request.signal),
      onAnswer: () => runtime.answered(request),
    })
    return next => filterStream(next(), translator, response)
  }

  function onStream(request: Request, next: Next): AsyncIterable<Chunk> {
    let answer: ReturnType<typeof plan> = make => make()
    try {
      answer = plan(request)
    } catch (error) {
      runtime.fault('llm/stream', error)
    }
    return answer(next)
  }

  /** Our own failure is never left to the host, whose retry policy may ask again without end. */
  async function onRequestError({ agent, failure, signal }: RequestError, next: () => unknown): Promise<unknown> {
    if (failure.code !== FILTERED) return next()
    try {
      const pending = runtime.sessions.of(agent).recall(Pending)
      const { decision } = pending
      pending.decision = undefined
      if (decision?.do !== 'retry' || signal?.aborted) return undefined
      // The note goes straight into the log: one that is sent to the agent would come a step too late.
      const note = decision.note && noteFor(agent, decision.note, decision.reason[runtime.language()])
      if (note) agent.session.append?.('user/message', note, { surfaceOp: 'append' })
      return { kind: 'retry' }
    } catch (error) {
      return void runtime.fault('agent/request-error', error, agent)
    }
  }

  ctx.on('llm/stream', onStream)
  // Outside the host's own retry listener, or that one would answer first.
  ctx.on('agent/request-error', onRequestError, { prepend: true })
}
