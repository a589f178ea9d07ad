import { randomBytes } from 'node:crypto'
import type { Settings } from '../../../core/settings/settings.ts'
import { type Input, treatmentOf } from '../../../core/input/treatment.ts'
import { learnFrom, resultOf, trustIn } from '../../../core/actions/results.ts'
import type { Session } from '../../../core/session/session.ts'
import { isSkill } from '../../../core/session/tool-kinds.ts'
import { fileOf } from '../../../core/session/tools.ts'
import { type Block, mapText, type Message, textOf } from '../content.ts'
import type { Context, ToolExecution } from '../dsh.ts'
import { listenOutermost } from '../outermost.ts'
import { awaitsImage, hostTrailer, isHostsError, type ToolResult, withImages } from '../result-parts.ts'
import type { Runtime } from '../runtime.ts'
import { flag } from '../screening.ts'
import { ToolCalls } from '../tool-calls.ts'
import { isWatching, type Watch } from '../watch.ts'

interface Decision {
  readonly kind: string
  readonly content?: readonly Block[]
  readonly additionalContexts?: readonly Message[]
}

/** A program gets the values of its calls. Their content reaches the model only along with an image. */
function reachesModel(exec: ToolExecution, result: ToolResult): boolean {
  return exec.parent === undefined || awaitsImage(result) || result.content.some(block => block.type === 'image')
}

function changeableIn(decision: Decision, result: ToolResult): Input['changeable'] {
  // The host takes no content beside a value that another plugin has set.
  if ('value' in decision) return 'nothing'
  return decision.content === undefined && awaitsImage(result) ? 'hidden' : undefined
}

/** Work in a cloned repository reads many files, and one notice in a turn is enough for all that came from one host. */
class Downloads {
  private readonly session: Session
  private last = ''

  constructor(session: Session) {
    this.session = session
  }

  wasAnnounced(hosts: readonly string[]): boolean {
    const before = this.last
    this.last = `${this.session.turn} ${hosts}`
    return hosts.length > 0 && this.last === before
  }
}

/** `defenses.toolResult` and `screenToolResults`. It is also where a session learns what its tools brought. */
export function mountToolResults(ctx: Context, runtime: Runtime, watch: Watch): void {
  const calls = new ToolCalls()

  function guard(exec: ToolExecution, result: ToolResult, decision: Decision, settings: Settings): Decision {
    const { name: tool, agent, callId } = exec
    const session = watch.sessionOf(agent)
    const call = { sessionId: session.id, tool, input: exec.arguments, effects: watch.effectsOf(exec) }
    const { trust, hasSkill } = calls.end(exec, { trust: trustIn(call), hasSkill: isSkill(tool) })
    const content = decision.content ?? result.content
    const kind = hasSkill ? 'skill' : result.isError ? 'error' : undefined
    const input = { text: textOf(content), trust, kind, changeable: changeableIn(decision, result) } as const
    const screens = settings.screenToolResults && watch.checks(agent, settings)
    const protection = {
      screens,
      defenses: settings.defenses.toolResult,
      random: randomBytes,
      request: session.requests[0],
    }
    const treatment = treatmentOf(input, protection)
    learnFrom(call, input.text, trust !== 'trusted' || treatment.findings.length > 0)
    if (decision.kind !== 'accept' || !reachesModel(exec, result)) return decision

    const place = { name: resultOf(tool), callId, toolName: tool, file: fileOf(tool, exec.arguments) }
    const isOldNews =
      trust === 'untrusted-file' &&
      treatment.findings.length === 0 &&
      session.recall(Downloads).wasAnnounced(call.effects.output.fetchedFrom)
    const notices = isOldNews ? [] : flag(runtime, agent, { ...input, ...place }, treatment)
    const additionalContexts = [...(decision.additionalContexts ?? []), ...notices]
    const warned = notices.length > 0 ? { ...decision, additionalContexts } : decision
    const { rewrite } = treatment
    if (!rewrite) return warned
    const rewriteBody = (text: string): string => {
      const trailer = hostTrailer(tool, text, textOf(result.content))
      return rewrite(text.slice(0, text.length - trailer.length)) + trailer
    }
    const shown = input.changeable === 'hidden' ? withImages(ctx, exec, result) : content
    return { ...warned, content: mapText(shown, rewriteBody) }
  }

  async function afterCall(exec: ToolExecution, result: ToolResult, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    const settings = runtime.settings()
    try {
      // The error of a call that never ran is worded by the host or a plugin, for the model to act on.
      const neverRan = result.isError && (!calls.ran(exec) || isHostsError(result))
      return neverRan || !isWatching(settings) ? decision : guard(exec, result, decision, settings)
    } catch (error) {
      runtime.fault('tools/post-execute', error, exec.agent)
      return decision
    }
  }

  // Outermost, so that the spill policy stores the tool's own text, and never cuts an enclosure.
  const moveOutside = listenOutermost(ctx, 'tools/post-execute', afterCall)

  function onCall(exec: ToolExecution, next: () => unknown): unknown {
    calls.start(exec)
    moveOutside()
    return next()
  }

  ctx.on('tools/execute', onCall, { prepend: true })
}
