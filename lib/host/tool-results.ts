import { randomBytes } from 'node:crypto'
import { matchesTool } from '../config/globs.ts'
import type { Settings } from '../config/settings.ts'
import { removeHidden } from '../defenses/hidden.ts'
import { defangForgeries, type Forgery, screen } from '../defenses/screen.ts'
import { defend } from '../defenses/stack.ts'
import { escapeUnsafe } from '../text/escape.ts'
import { head } from '../text/sample.ts'
import { type Block, mapText, type Message, textOf } from './content.ts'
import type { Context, ToolExecution } from './dsh.ts'
import { listenOutermost } from './outermost.ts'
import { awaitsImage, hostTrailer, type ToolResult, withImages } from './result-parts.ts'
import type { Runtime } from './runtime.ts'
import { flag, isHidden, notice, type Source } from './screening.ts'
import { ToolCalls } from './tool-calls.ts'

interface Decision {
  readonly kind: string
  readonly content?: readonly Block[]
  readonly additionalContexts?: readonly Message[]
}

/** A finished call. `tools` names every tool whose output the result may hold. */
interface Call {
  exec: ToolExecution
  result: ToolResult
  tools: string[]
}

const MAX_TOOL_NAME = 80

function sourceOf({ name, callId, arguments: input }: ToolExecution): Source {
  const { file_path, path } = (input ?? {}) as Record<string, unknown>
  const file = [file_path, path].find(value => typeof value === 'string')
  return { name: `the result of ${escapeUnsafe(head(name, MAX_TOOL_NAME))}`, callId, toolName: name, file }
}

/** A program gets the values of its calls. Their content reaches the model only along with an image. */
function reachesModel({ exec, result }: Call): boolean {
  return exec.parent === undefined || awaitsImage(result) || result.content.some(block => block.type === 'image')
}

/** `defenses.toolResult` and `screenToolResults`. */
export function mountToolResults(ctx: Context, runtime: Runtime): void {
  const calls = new ToolCalls()

  /** An untrusted result, defanged and under the defenses. */
  function harden({ exec, result, tools }: Call, content: readonly Block[], settings: Settings): Block[] {
    const request = exec.agent && runtime.sessions.of(exec.agent).requests[0]
    return mapText(content, text => {
      const trailer = hostTrailer(exec.name, text, textOf(result.content))
      const body = text.slice(0, text.length - trailer.length)
      const data = settings.screenToolResults ? defangForgeries(body, tools.includes('skill')) : body
      return defend(settings.defenses.toolResult, data, randomBytes, request) + trailer
    })
  }

  function guard(call: Call, decision: Decision, settings: Settings): Decision {
    const { exec, result, tools } = call
    const content = decision.content ?? result.content
    const text = textOf(content)
    const found = settings.screenToolResults ? screen(text, tools.includes('skill')) : []
    const isUntrusted = tools.some(tool => settings.untrustedTools.some(pattern => matchesTool(pattern, tool)))
    const wantsDefense = isUntrusted && settings.defenses.toolResult.length > 0
    if (found.length === 0 && !wantsDefense) return decision

    // The host takes no content beside a value that another plugin has set.
    const isFixed = 'value' in decision
    const hasImage = decision.content === undefined && awaitsImage(result)
    const isRewritten = isUntrusted && !isFixed && !hasImage
    const isRemoved = (forgery: Forgery): boolean => isHidden(forgery) && !isFixed
    const source = sourceOf(exec)
    const screened = { text, source, maxSampleLen: settings.maxSampleLen }
    flag(runtime.reporter(exec.agent), screened, found, forgery => {
      if (isRemoved(forgery)) return 'removed'
      return isRewritten ? 'defanged' : 'left as it is, with a notice to the model'
    })
    if (isRewritten) return { ...decision, content: harden(call, content, settings) }

    const kept = found.filter(forgery => !isRemoved(forgery))
    const additionalContexts = [...(decision.additionalContexts ?? []), notice(exec.agent, source, kept)]
    const warned = kept.length > 0 || wantsDefense ? { ...decision, additionalContexts } : decision
    if (!found.some(isRemoved)) return warned
    return { ...warned, content: mapText(hasImage ? withImages(ctx, exec, result) : content, removeHidden) }
  }

  async function afterCall(exec: ToolExecution, result: ToolResult, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    const settings = runtime.settings()
    try {
      // The error of a call that never ran is a denial, worded by the host or a plugin for the model to act on.
      if (result.isError && !calls.ran(exec)) return decision
      const call = { exec, result, tools: calls.end(exec) }
      if (!settings.enabled || decision.kind !== 'accept' || !reachesModel(call)) return decision
      return guard(call, decision, settings)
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
