import { randomBytes } from 'node:crypto'
import type { Settings } from '../config/settings.ts'
import { removeHidden } from '../defenses/hidden.ts'
import { screen } from '../defenses/screen.ts'
import { defend } from '../defenses/stack.ts'
import type { Reporter } from '../records/reporter.ts'
import { isSubagentReport } from './compat.ts'
import { mapText, type Message, textOf } from './content.ts'
import type { Agent, Context } from './dsh.ts'
import { listenOutermost } from './outermost.ts'
import type { Runtime } from './runtime.ts'
import { flag, isHidden, notice } from './screening.ts'

/** Without `messages`, the step is refused. */
interface Decision {
  messages?: readonly Message[]
}

/** A subagent's prompt counts as the user's too, but a model wrote it, unless it came from the web page. */
function isTyped({ source }: Message, agent: Agent): boolean {
  return source.kind === 'user' && (agent.session.header?.origin !== 'subagent' || 'rpcId' in source)
}

/** The report without hidden text, followed by a notice if it holds another forgery. */
function screenReport(report: Message, agent: Agent, { maxSampleLen }: Settings, reporter: Reporter): Message[] {
  const text = textOf(report.content)
  const source = { name: "a subagent's report" }
  const found = screen(text)
  flag(reporter, { text, source, maxSampleLen }, found, forgery =>
    isHidden(forgery) ? 'removed' : 'left as it is, with a notice to the model',
  )
  const kept = found.filter(forgery => !isHidden(forgery))
  const shown = found.some(isHidden) ? { ...report, content: mapText(report.content, removeHidden) } : report
  return kept.length > 0 ? [shown, notice(agent, source, kept)] : [shown]
}

/** `defenses.user`, and the screening of subagents' reports: both reach the model at the start of a step. */
export function mountStepMessages(ctx: Context, runtime: Runtime): void {
  function guard(message: Message, agent: Agent, settings: Settings): Message[] {
    if (settings.screenToolResults && isSubagentReport(message.source.kind)) {
      return screenReport(message, agent, settings, runtime.reporter(agent))
    }
    const { user } = settings.defenses
    if (user.length === 0 || !isTyped(message, agent)) return [message]
    return [{ ...message, content: mapText(message.content, text => defend(user, text, randomBytes)) }]
  }

  async function beforeStep({ agent }: { agent: Agent }, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    const settings = runtime.settings()
    if (!settings.enabled || !decision.messages) return decision
    const messages = decision.messages.flatMap(message => {
      try {
        return guard(message, agent, settings)
      } catch (error) {
        runtime.fault('agent/pre-step', error, agent)
        return message
      }
    })
    return { ...decision, messages }
  }

  // Outermost, so that the host's own listeners find skill names and mentions in the words as typed.
  ctx.on('agent/inbox/claimed', listenOutermost(ctx, 'agent/pre-step', beforeStep))
}
