// Putting one of the guard's concerns to the user.
import type { GuardAnswer, GuardQuestion } from '../../core/actions/review/call.ts'
import { PLUGIN } from '../../core/messages/endings.ts'
import { say } from '../../core/messages/guard.ts'
import { type Language, sentences } from '../../core/messages/message.ts'
import { escapeUnsafe } from '../../core/text/escape.ts'
import type { Context, ToolExecution } from './dsh.ts'
import { serviceOf, type Services } from './services.ts'

/** The page reads a question's detail as Markdown, and a model wrote this text. */
function asCodeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${text.split('\n').map(escapeUnsafe).join('\n')}\n${fence}`
}

/** Buttons of our own, which the host shows under full access too. */
async function askWithButtons(
  service: Services['userQuestions'],
  exec: ToolExecution,
  question: GuardQuestion,
  language: Language,
): Promise<GuardAnswer> {
  const { reason, excerpt, host } = question
  const answers = host ? (['once', 'session', 'always', 'no'] as const) : (['once', 'session', 'no'] as const)
  const hints = { no: say('answer.no.hint'), always: say('answer.always.hint', { host: host ?? '' }) }
  const options = answers.map(answer => ({
    label: say(`answer.${answer}`)[language],
    ...(answer === 'no' || answer === 'always' ? { description: hints[answer][language] } : {}),
  }))
  const item = {
    id: PLUGIN,
    header: say('question.header')[language],
    question: escapeUnsafe(sentences(reason, say('question.ask'))[language]),
    detail: asCodeBlock(excerpt),
    options,
  }
  const reply = await service.ask({ agent: exec.agent, signal: exec.signal, questions: [item] })
  const { selected = [], custom } = reply.answers[0] ?? {}
  // Words of the user's own, or a skipped question, are no yes.
  const choice = answers[options.findIndex(({ label }) => label === selected[0])] ?? 'no'
  return { choice, words: custom?.trim() }
}

/** The host's yes or no, which a client with no question form may still have. */
async function askForApproval(
  service: Services['approval'] | undefined,
  exec: ToolExecution,
  question: GuardQuestion,
  language: Language,
): Promise<GuardAnswer> {
  const { agent, name: toolName, callId, signal } = exec
  // Under this policy the host says no without asking anyone.
  if (!service || !agent || (service.overrideOf?.(agent.session) ?? service.config?.policy) === 'never')
    return { choice: 'nobody' }
  const reason = escapeUnsafe(question.reason[language])
  const outcome = await service.request({ agent, toolName, callId, reason, signal })
  return { choice: outcome === 'allowed-once' ? 'once' : outcome === 'unavailable' ? 'nobody' : 'no' }
}

const NOBODY_TO_ASK = ['NO_PROVIDER', 'DELEGATED_CALLER', 'CALLER_NOT_LIVE']

/** It never throws: a question that is dismissed, or that breaks, must not let the call through. */
export async function askUser(
  ctx: Context,
  exec: ToolExecution,
  question: GuardQuestion,
  language: Language,
): Promise<GuardAnswer> {
  const questions = serviceOf(ctx, 'userQuestions')
  try {
    if (questions) return await askWithButtons(questions, exec, question, language)
  } catch (error) {
    if (!NOBODY_TO_ASK.includes((error as { code?: string } | undefined)?.code ?? '')) return { choice: 'no' }
  }
  return askForApproval(serviceOf(ctx, 'approval'), exec, question, language).catch(() => ({
    choice: 'nobody',
  }))
}
