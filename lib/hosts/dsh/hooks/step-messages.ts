import { randomBytes } from 'node:crypto'
import type { Settings } from '../../../core/settings/settings.ts'
import { defend } from '../../../core/input/stack.ts'
import { treatmentOf } from '../../../core/input/treatment.ts'
import { senderOf } from '../compat/log.ts'
import { mapText, type Message, screenedAs, textOf } from '../content.ts'
import type { Agent, Context } from '../dsh.ts'
import { listenOutermost } from '../outermost.ts'
import type { Runtime } from '../runtime.ts'
import { flag } from '../screening.ts'
import { Descriptions } from './tool-descriptions.ts'
import { isWatching, type Watch } from '../watch.ts'

/** Without `messages`, the step is refused. */
interface Decision {
  messages?: readonly Message[]
}

/** What reaches the model at the start of a step: the user's words, subagents' reports, AGENTS.md and skills. */
export function mountStepMessages(ctx: Context, runtime: Runtime, watch: Watch): void {
  function hear(message: Message, agent: Agent): void {
    const session = watch.sessionOf(agent)
    if (senderOf(message, session.isSubagent) !== 'user') return
    watch.surroundingsOf(agent).seen.hear(textOf(message.content), session.isSubagent ? undefined : session.turn)
  }

  function guard(message: Message, agent: Agent, settings: Settings): Message[] {
    const { user } = settings.defenses
    const from = senderOf(message, watch.sessionOf(agent).isSubagent)
    if (user.length > 0 && from === 'user') {
      return [{ ...message, content: mapText(message.content, text => defend(user, text, randomBytes)) }]
    }
    const about = isWatching(settings) && screenedAs(from)
    if (!about) return [message]
    const input = { ...about, text: textOf(message.content), trust: 'trusted' } as const
    const screens = settings.screenToolResults && watch.checks(agent, settings)
    const treatment = treatmentOf(input, { screens, defenses: [], random: randomBytes })
    const { rewrite, warns } = treatment
    watch.surroundingsOf(agent).seen.read(input.text, { name: about.name, isUntrusted: warns })
    const shown = rewrite ? { ...message, content: mapText(message.content, rewrite) } : message
    return [shown, ...flag(runtime, agent, input, treatment)]
  }

  /** Notices about the tools' descriptions, which come with no message of their own. */
  function aboutTools(agent: Agent): Message[] {
    return watch
      .sessionOf(agent)
      .recall(Descriptions)
      .unreported.splice(0)
      .flatMap(([screened, treatment]) => {
        watch.surroundingsOf(agent).seen.read(screened.text, { name: screened.name, isUntrusted: true })
        return flag(runtime, agent, screened, treatment)
      })
  }

  async function beforeStep({ agent }: { agent: Agent }, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    const settings = runtime.settings()
    if (!settings.enabled || !decision.messages) return decision
    const safely = <Result>(work: () => Result): Result | undefined => {
      try {
        return work()
      } catch (error) {
        return void runtime.fault('agent/pre-step', error, agent)
      }
    }
    // The user's words first: they begin the turn in which the other messages count.
    if (isWatching(settings)) for (const message of decision.messages) safely(() => hear(message, agent))
    const messages = decision.messages.flatMap(message => safely(() => guard(message, agent, settings)) ?? message)
    return { ...decision, messages: [...messages, ...(safely(() => aboutTools(agent)) ?? [])] }
  }

  // Outermost, so that the host's own listeners find skill names and mentions in the words as typed.
  const moveOutside = listenOutermost(ctx, 'agent/pre-step', beforeStep)
  ctx.on('agent/inbox/claimed', moveOutside)
}
