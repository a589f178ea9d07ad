// Tells the core how each call ended, and gives the model what the core has to say about a failure.
import { applies } from '../../../core/settings/applies.ts'
import { noteFor } from '../compat/messages.ts'
import { callOf, textOf } from '../content.ts'
import type { Context, ToolExecution, ToolResult } from '../dsh.ts'
import { fileReader } from '../files.ts'
import type { Runtime } from '../runtime.ts'
import type { ResultDecision } from './tool-results.ts'

export function mountFailedCalls(ctx: Context, runtime: Runtime): void {
  async function reviewed(exec: ToolExecution, result: ToolResult, decision: ResultDecision): Promise<ResultDecision> {
    const { agent } = exec
    const settings = runtime.live.latest()
    // The result of a call inside a program goes to that program, and not to the model.
    if (!agent || exec.parent !== undefined || !(settings.stopLoops || settings.resumeTurns)) return decision
    const reporter = runtime.reporter(agent)
    if (!applies(settings, reporter.origin) || exec.signal?.aborted) return decision
    const session = runtime.sessions.of(agent)
    const { exitCode } = Object(result.value) as { exitCode?: number | null }
    const call = { ...callOf(exec), result: textOf(result.content), hasFailed: Boolean(result.isError || exitCode) }
    let changed = decision

    // dsh gives this error only after its checks that the session has read the file and may change it.
    const isMissed =
      settings.resumeTurns && decision.kind === 'accept' && result.error?.info?.code === 'FS_EDIT_NOT_FOUND'
    const read = isMissed && fileReader(ctx, runtime.sessions.located(agent).directory, exec.signal)
    const help = read && (await runtime.engine.helpForEdit(call, session, read, reporter))
    if (help)
      changed = { ...changed, content: [{ type: 'text', text: textOf(decision.content ?? result.content) + help }] }

    const repeated = settings.stopLoops && runtime.engine.checkRepeats(call, session, settings, reporter)
    if (!repeated) return changed
    const note = noteFor(agent, repeated.note, repeated.reason[runtime.language()])
    return { ...changed, additionalContexts: [...(changed.additionalContexts ?? []), note] }
  }

  ctx.on('tools/post-execute', async (exec: ToolExecution, result: ToolResult, next: () => Promise<ResultDecision>) => {
    const decision = await next()
    return (await runtime.attempt('tools/post-execute', exec.agent, () => reviewed(exec, result, decision))) ?? decision
  })
}
