// Gives each tool's result to the core, and puts what comes back into dsh's decision.
import type { ToolOutput } from '../../../core/actions/review/input.ts'
import { awaitsImage, hostTrailer, isHostsError, withImages } from '../compat/tools.ts'
import { callOf, mapText, textOf } from '../content.ts'
import type { Context, HostBlock, HostMessage, ToolExecution, ToolResult } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { isWatching, listenOutermost, type SessionWatch } from '../watch.ts'

export interface ResultDecision {
  readonly kind: string
  readonly content?: readonly HostBlock[]
  readonly additionalContexts?: readonly HostMessage[]
}

/** A program gets the values of its calls. Their content reaches the model only along with an image. */
function reachesModel(exec: ToolExecution, result: ToolResult): boolean {
  return exec.parent === undefined || awaitsImage(result) || result.content.some(block => block.type === 'image')
}

function changeableIn(decision: ResultDecision, result: ToolResult): ToolOutput['changeable'] {
  // The host takes no content beside a value that another plugin has set.
  if ('value' in decision) return 'nothing'
  return decision.content === undefined && awaitsImage(result) ? 'hidden' : undefined
}

export function mountToolResults(ctx: Context, runtime: Runtime, watch: SessionWatch): void {
  const started = new WeakSet<ToolExecution>()

  async function reviewed(exec: ToolExecution, result: ToolResult, decision: ResultDecision): Promise<ResultDecision> {
    const content = decision.content ?? result.content
    const output = {
      call: callOf(exec),
      text: textOf(content),
      isError: result.isError ?? false,
      program: exec.parent === undefined ? undefined : exec.rootCallId,
      changeable: changeableIn(decision, result),
      isShown: decision.kind === 'accept' && reachesModel(exec, result),
    }
    const review = await runtime.engine.reviewResult(output, await watch.contextOf(exec.agent))
    const notices = watch.deliver(exec.agent, review)
    const additionalContexts = [...(decision.additionalContexts ?? []), ...notices]
    const warned = notices.length > 0 ? { ...decision, additionalContexts } : decision
    const { rewrite } = review
    if (!rewrite) return warned
    const rewriteBody = (text: string): string => {
      const trailer = hostTrailer(exec.name, text, textOf(result.content))
      return rewrite(text.slice(0, text.length - trailer.length)) + trailer
    }
    const shown = output.changeable === 'hidden' ? withImages(ctx, exec, result) : content
    return { ...warned, content: mapText(shown, rewriteBody) }
  }

  async function afterCall(
    exec: ToolExecution,
    result: ToolResult,
    next: () => Promise<ResultDecision>,
  ): Promise<ResultDecision> {
    const decision = await next()
    // The error of a call that never ran is worded by the host or a plugin, for the model to act on.
    const neverRan = result.isError && (!started.has(exec) || isHostsError(result))
    if (neverRan || !isWatching(runtime.settings())) return decision
    return (await runtime.attempt('tools/post-execute', exec.agent, () => reviewed(exec, result, decision))) ?? decision
  }

  // Outermost, so that the spill policy stores the tool's own text, and never cuts an enclosure.
  const moveOutside = listenOutermost(ctx, 'tools/post-execute', afterCall)

  function onCall(exec: ToolExecution, next: () => unknown): unknown {
    started.add(exec)
    moveOutside()
    return next()
  }

  ctx.on('tools/execute', onCall, { prepend: true })
}
