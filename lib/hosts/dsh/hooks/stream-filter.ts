// Runs each response through the core's pipeline, and carries out its decision to ask the model again.
import { setImmediate as pause, setTimeout as sleep } from 'node:timers/promises'
import { FILTERED } from '../../../core/messages/endings.ts'
import { applies } from '../../../core/settings/applies.ts'
import { isBroken } from '../compat/adapters.ts'
import { noteFor } from '../compat/messages.ts'
import type { Context, RequestError } from '../dsh.ts'
import { fileReader } from '../files.ts'
import type { Runtime } from '../runtime.ts'
import { serviceOf } from '../services.ts'
import type { Chunk, Request } from '../stream/chunks.ts'
import { Pending, withEarlierParts } from '../stream/pending.ts'

async function* streamOf(chunks: Chunk[]): AsyncGenerator<Chunk> {
  yield* chunks
}

/** Whether the host's own retry policy covers the failure. If it has given up, so do we. */
const isHostsToRetry = ({ failure, retryPolicy }: RequestError): boolean =>
  retryPolicy?.mode === 'always' || retryPolicy?.retryableCodes?.includes(failure.code) === true

export function mountStreamFilter(ctx: Context, runtime: Runtime): void {
  /** How to answer the request. It is worked out first, so that a fault of ours cannot make the host ask twice. */
  function plan(request: Request): (next: () => AsyncIterable<Chunk>) => AsyncIterable<Chunk> {
    const agent = runtime.sessions.agentOf(request.sessionId)
    const session = agent && runtime.sessions.located(agent)
    const policy = runtime.policy(session?.workspace)
    const { settings } = policy
    if (!settings.enabled) return next => next()
    // A title is requested beside the turn's own response, under the same session.
    const turn = request.purpose ? undefined : session
    const pending = turn?.recallInTurn(Pending) ?? new Pending()
    pending.decision = pending.response = undefined
    pending.denials.clear()
    const translator = new runtime.engine.ChunkTranslator({
      request,
      pending,
      resumes: settings.resumeTurns && turn !== undefined,
      language: () => runtime.language(),
      tell: ({ note, reason }) => agent?.inject?.(noteFor(agent, note, reason[runtime.language()])),
    })
    const stop = turn && runtime.engine.stopBeforeRequest(turn)
    if (stop) return () => streamOf(translator.write(stop))
    if (!applies(settings, request)) return next => next()
    const response = (pending.response = new runtime.engine.ResponseContext(policy, runtime.engine.requestOf(request), {
      sink: runtime,
      session,
      readFile: fileReader(ctx, session?.directory, request.signal),
      sandboxMode: () => agent && serviceOf(ctx, 'sandboxPolicy')?.resolve({ session: agent.session }).mode,
      pause,
      onAnswer: () => runtime.answered(request),
    }))
    const showsLastOnly = pending.cutReply !== '' && (session?.isSubagent || !ctx.get('webServer'))
    return next => {
      const stream = runtime.engine.filterStream(next(), translator, response)
      return showsLastOnly ? withEarlierParts(stream, pending) : stream
    }
  }

  function onStream(request: Request, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk> {
    let answer: ReturnType<typeof plan> = make => make()
    try {
      answer = plan(request)
    } catch (error) {
      runtime.fault('llm/stream', error)
    }
    return answer(next)
  }

  function retriesOurFailure({ agent, signal }: RequestError): boolean {
    const pending = runtime.sessions.of(agent).recallInTurn(Pending)
    const { decision } = pending
    pending.decision = undefined
    if (decision?.do === 'stop') runtime.ended(runtime.sessions.originOf(agent), decision.reason)
    if (decision?.do !== 'retry' || signal?.aborted) return false
    // The note goes straight into the log: one that is sent to the agent would come a step too late.
    const note = decision.note && noteFor(agent, decision.note, decision.reason[runtime.language()])
    if (note) agent.session.append?.('user/message', note, { surfaceOp: 'append' })
    return true
  }

  async function retriesBrokenStream({ agent, failure, signal }: RequestError): Promise<boolean> {
    const { response } = runtime.sessions.of(agent).recallInTurn(Pending)
    const wait = response && !signal?.aborted ? runtime.engine.pauseAfterBreak(response, failure.message) : undefined
    return wait !== undefined && sleep(wait, true, { signal }).catch(() => false)
  }

  /** Our own failure is never left to the host, whose retry policy may ask again without end. */
  async function onRequestError(error: RequestError, next: () => unknown): Promise<unknown> {
    const isOurs = error.failure.code === FILTERED
    const hosts = isOurs ? undefined : await next()
    if (!isOurs && (hosts || !isBroken(error.failure) || isHostsToRetry(error))) return hosts
    const retries = isOurs ? retriesOurFailure : retriesBrokenStream
    return (await runtime.attempt('agent/request-error', error.agent, () => retries(error)))
      ? { kind: 'retry' }
      : undefined
  }

  ctx.on('llm/stream', onStream)
  // Outside the host's own retry listener, or that one would answer first.
  ctx.on('agent/request-error', onRequestError, { prepend: true })
}
