import type { RetryBudget } from '../../../core/session/retry-budget.ts'
import { endingMessage } from '../../../core/messages/endings.ts'
import { say } from '../../../core/messages/judge.ts'
import { type Language, sentences } from '../../../core/messages/message.ts'
import { type Chunk, filteredFinish, type Request } from '../../../core/output/chunks.ts'
import { filterStream } from '../../../core/output/filter.ts'
import type { Context } from '../dsh.ts'
import { fileReader } from '../files.ts'
import type { Runtime } from '../runtime.ts'

/** Takes the place of the model's response after too many denied calls, which it might send without end. */
async function* refusal(spent: NonNullable<RetryBudget['exhausted']>, language: Language): AsyncGenerator<Chunk> {
  const { count, inARow, reason, facts } = spent
  const remedy = facts.rules ? say('rejections.remedy') : undefined
  const words = sentences(say(inARow ? 'rejections.row' : 'rejections.turn', { count }), reason, remedy)
  yield filteredFinish(endingMessage(words[language], { code: 'rejections', facts }))
}

/** Filters what comes out of a model. */
export function mountStreamFilter(ctx: Context, runtime: Runtime): void {
  /** How to answer the request, given what makes the model's own response. */
  function plan(request: Request): (next: () => AsyncIterable<Chunk>) => AsyncIterable<Chunk> {
    const session = runtime.sessions.byId(request.sessionId)
    const policy = runtime.policy(session?.workspace)
    const language = (): Language => runtime.language()
    const spent = policy.settings.enabled && !request.purpose && session?.budget.exhausted
    if (spent) return () => refusal(spent, language())
    const readFile = fileReader(ctx, session?.workspace, request.signal)
    const onAnswer = (): void => runtime.answered(request)
    return next => filterStream(policy, request, { sink: runtime, session, language, readFile, onAnswer }, next())
  }

  ctx.on('llm/stream', (request: Request, next: () => AsyncIterable<Chunk>) => {
    let answer: ReturnType<typeof plan> = make => make()
    try {
      answer = plan(request)
    } catch (error) {
      runtime.fault('llm/stream', error)
    }
    return answer(next)
  })
}
