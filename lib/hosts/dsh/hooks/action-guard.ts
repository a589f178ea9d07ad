// `guardActions`: a call that an injection would make runs only after a yes.
import { type Concern, concernsOf } from '../../../core/actions/concerns.ts'
import { denialOf, remedyFor, shownCall } from '../../../core/actions/denial.ts'
import type { Seen } from '../../../core/actions/seen.ts'
import { weakeningOf } from '../../../core/actions/weakening.ts'
import { callOf } from '../../../core/judge/actions.ts'
import { rejectionIn } from '../../../core/judge/rejection.ts'
import { fileOf } from '../../../core/session/tools.ts'
import { PLUGIN } from '../../../core/messages/endings.ts'
import { explain } from '../../../core/messages/explained.ts'
import { say } from '../../../core/messages/guard.ts'
import { sentences, type Text } from '../../../core/messages/message.ts'
import { escapeUnsafe } from '../../../core/text/escape.ts'
import { sampleAround } from '../../../core/text/sample.ts'
import { maskSecrets } from '../../../core/text/secrets.ts'
import { askUser } from '../ask-user.ts'
import type { Context, ToolExecution } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import type { Watch } from '../watch.ts'

interface Decision {
  readonly kind: string
  readonly reason?: string
}

/** How a concern was settled, and the words for it. */
interface Outcome {
  readonly isAllowed: boolean
  readonly words: Text
  /** Whether it was denied with nobody asked, so that the user has yet to hear of it. */
  readonly isUnasked?: boolean
}

export function mountActionGuard(ctx: Context, runtime: Runtime, watch: Watch): void {
  function pendingConcerns(exec: ToolExecution): Concern[] {
    const settings = runtime.settings()
    if (settings.guardActions === 'off' || !watch.checks(exec.agent, settings)) return []
    if (rejectionIn(exec.arguments) !== undefined) return []
    const { root } = watch.sessionOf(exec.agent)
    return concernsOf(watch.effectsOf(exec), root.isSubagent ? [] : root.requests)
  }

  async function allowHost(host: string): Promise<Text> {
    try {
      await runtime.save({ allowedHosts: [...new Set([...runtime.settings().allowedHosts, host])] })
      return say('outcome.always')
    } catch (error) {
      return say('outcome.unsaved', { why: explain(error) })
    }
  }

  async function settle(exec: ToolExecution, concern: Concern, call: string, seen: Seen): Promise<Outcome> {
    const question = { concern, call, language: runtime.language() }
    const answer = runtime.settings().guardActions === 'deny' ? 'deny' : await askUser(ctx, exec, question)
    if (answer === 'deny' || answer === 'nobody') {
      return { isAllowed: false, isUnasked: true, words: sentences(say(`outcome.${answer}`), remedyFor(concern)) }
    }
    if (answer === 'session' || answer === 'always') seen.grants.set(concern.grant, true)
    const words = answer === 'always' && concern.host ? await allowHost(concern.host) : say(`outcome.${answer}`)
    return { isAllowed: answer !== 'no', words }
  }

  function report(exec: ToolExecution, { rule, host }: Concern, call: string, isAllowed: boolean, words: Text): void {
    const start = host ? Math.max(0, call.indexOf(host)) : 0
    const hit = { start, end: host && call.includes(host) ? start + host.length : 0 }
    runtime.reporter(exec.agent).scored({
      callId: exec.callId,
      toolName: exec.name,
      file: fileOf(exec.name, exec.arguments),
      action: isAllowed ? 'allowed' : 'denied',
      rules: [{ id: rule, family: 'GUARD' }],
      reason: { code: rule, en: escapeUnsafe(words.en), zh: escapeUnsafe(words.zh) },
      ...sampleAround(call, hit, runtime.settings().maxSampleLen),
    })
  }

  async function beforeCall(exec: ToolExecution, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    // Once there is a concern, only a yes lets the call run, whatever goes wrong.
    let denial: Decision | undefined
    try {
      for (const concern of decision.kind === 'deny' ? [] : pendingConcerns(exec)) {
        denial = { kind: 'deny', reason: denialOf(concern.reason) }
        const { seen } = watch.surroundingsOf(exec.agent)
        const call = shownCall(callOf(exec), seen)
        const { isAllowed, isUnasked, words } = await settle(exec, concern, call, seen)
        const reason = sentences(concern.reason, words)
        report(exec, concern, call, isAllowed, reason)
        if (isAllowed) continue
        watch.sessionOf(exec.agent).budget.denied({ reason })
        if (isUnasked) runtime.print(`${PLUGIN}: ${escapeUnsafe(maskSecrets(reason[runtime.language()]))}`)
        return { kind: 'deny', reason: denialOf(reason) }
      }
      return decision
    } catch (error) {
      runtime.fault('tools/pre-execute', error, exec.agent)
      return denial ?? decision
    }
  }

  ctx.on('tools/pre-execute', beforeCall, { prepend: true })
  runtime.onSettingsChange((before, after) => {
    const finding = weakeningOf(before, after)
    if (finding) runtime.reporter().scored(finding)
  })
}
