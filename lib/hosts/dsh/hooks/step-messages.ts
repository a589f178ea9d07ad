// What reaches the model at the start of a step: the user's words, subagents' reports, AGENTS.md and skills.
import type { IncomingMessage } from '../../../core/actions/review/input.ts'
import { senderOf } from '../compat/log.ts'
import { mapText, textOf } from '../content.ts'
import type { Agent, Context, HostMessage } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { isWatching, listenOutermost, type SessionWatch } from '../watch.ts'

/** dsh joins several instruction files into one message, each under a line that names it. */
const FILE_HEADING = /^(?:Additional |Updated )?instructions from: (.+)/gim

function incomingOf(message: HostMessage, isSubagent: boolean): IncomingMessage {
  const [from, text] = [senderOf(message, isSubagent), textOf(message.content)]
  const fileAt = (offset: number): string | undefined => [...text.slice(0, offset).matchAll(FILE_HEADING)].at(-1)?.[1]
  return { from, text, fileAt: from === 'instructions' ? fileAt : undefined }
}

export function mountStepMessages(ctx: Context, runtime: Runtime, watch: SessionWatch): void {
  async function reviewed(messages: readonly HostMessage[], agent: Agent): Promise<HostMessage[]> {
    const context = await watch.contextOf(agent)
    const { isSubagent } = context.session
    const incoming = messages.map(message => incomingOf(message, isSubagent))
    const shown = runtime.engine.reviewMessages(incoming, context).flatMap((review, at) => {
      const message = messages[at] as HostMessage
      const rewritten = review.rewrite ? { ...message, content: mapText(message.content, review.rewrite) } : message
      return [rewritten, ...watch.deliver(agent, review)]
    })
    return [...shown, ...watch.deliverQueued(agent)]
  }

  /** A decision without `messages` refuses the step. */
  async function beforeStep(
    { agent }: { agent: Agent },
    next: () => Promise<{ messages?: HostMessage[] }>,
  ): Promise<object> {
    const decision = await next()
    const settings = runtime.settings()
    const given = decision.messages
    const isNeeded = isWatching(settings) || (settings.enabled && settings.defenses.user.length > 0)
    const messages = isNeeded && given && (await runtime.attempt('agent/pre-step', agent, () => reviewed(given, agent)))
    return messages ? { ...decision, messages } : decision
  }

  // Outermost, so that the host's own listeners find skill names and mentions in the words as typed.
  const moveOutside = listenOutermost(ctx, 'agent/pre-step', beforeStep)
  ctx.on('agent/inbox/claimed', moveOutside)
}
