// When a subagent fails, the host hands its parent every delta that it streamed, discarded or not.
import { PLUGIN } from '../../../core/messages/endings.ts'
import type { Session } from '../../../core/session/session.ts'
import { senderOf } from '../compat/log.ts'
import { mapText, textOf } from '../content.ts'
import type { Agent, Context, HostBlock, HostMessage, ToolExecution } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

/** The host's words before what the subagent said. */
const LEAD_IN = /^[^]*?(?:Partial output before the run ended:\n|Its closing message:)/

const IN_ITS_PLACE = `(Discarded by ${PLUGIN}: the subagent kept repeating itself.)`

function withoutLoop(content: readonly HostBlock[], { subagentLoops }: Session): HostBlock[] | undefined {
  const isLoop = (text: string): boolean => LEAD_IN.test(text) && subagentLoops.some(sample => text.includes(sample))
  if (subagentLoops.length === 0 || !isLoop(textOf(content))) return undefined
  return mapText(content, text => (isLoop(text) ? `${LEAD_IN.exec(text)?.[0]}${IN_ITS_PLACE}` : text))
}

/** Keeps a loop that was cut in a subagent from reaching its parent's model. */
export function mountSubagentLoops(ctx: Context, runtime: Runtime): void {
  function cleaned(agent: Agent | undefined, content: readonly HostBlock[]): HostBlock[] | undefined {
    try {
      return agent && withoutLoop(content, runtime.sessions.of(agent))
    } catch (error) {
      return void runtime.fault('subagent output', error, agent)
    }
  }

  type Result = { content?: readonly HostBlock[]; isError?: boolean }
  ctx.on('tools/post-execute', async (exec: ToolExecution, result: Result, next: () => Promise<Result>) => {
    const decision = await next()
    const content = result.isError && cleaned(exec.agent, decision.content ?? result.content ?? [])
    return content ? { ...decision, content } : decision
  })

  ctx.on('agent/pre-step', async ({ agent }: { agent: Agent }, next: () => Promise<{ messages?: HostMessage[] }>) => {
    const decision = await next()
    const messages = decision.messages?.map(message => {
      const content = senderOf(message, false) === 'agent' && cleaned(agent, message.content)
      return content ? { ...message, content } : message
    })
    return messages ? { ...decision, messages } : decision
  })
}
