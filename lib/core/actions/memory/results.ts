// How far a tool's result can be trusted, and what a session learns from it. A resumed session's log goes through here too.
import type { Trust } from '../../input/treatment.ts'
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import type { Session } from '../../session/session.ts'
import { asksUser, jobOf, jobStartedBy, spillFilesIn } from '../../session/tool-kinds.ts'
import { fileOf } from '../../session/tools.ts'
import type { LoggedCall } from '../../session/transcript.ts'
import { matchesTool } from '../../settings/globs.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { head } from '../../text/sample.ts'
import type { Effects } from '../effects/effects.ts'
import { CLEAN } from '../effects/taint.ts'
import { hostOf } from './hosts.ts'

export interface FinishedCall {
  /** The session that made it. Each has job ids of its own. */
  readonly sessionId: string
  readonly tool: string
  readonly input: unknown
  readonly effects: Effects
}

export function finishedCall(call: LoggedCall, { id }: Session, effects: Effects): FinishedCall {
  return { sessionId: id, tool: call.name, input: tryParseJson(call.arguments), effects }
}

const MAX_NAME = 80

/** Reads as in "the result of read". It holds nothing but the tool's name, so it can be shown to the model. */
export const resultOf = (tool: string): Text => say('source.result', { tool: escapeUnsafe(head(tool, MAX_NAME)) })

function describe({ tool, input, effects }: FinishedCall): Text {
  const [host] = effects.connects ?? effects.output.fetchedFrom
  const file = fileOf(tool, input)
  const detail = effects.context.memory.secrets.mask(file?.slice(-MAX_NAME) ?? hostOf(host ?? '') ?? '')
  return detail ? say('source.detailed', { source: resultOf(tool), detail: escapeUnsafe(detail) }) : resultOf(tool)
}

export function trustIn({ sessionId, tool, input, effects }: FinishedCall): Trust {
  const { memory, settings } = effects.context
  const isListed = settings.untrustedTools.some(pattern => matchesTool(pattern, tool))
  if (isListed || memory.untrustedJobs.peek(`${sessionId} ${jobOf(tool, input)}`)) return 'untrusted'
  const { untrusted } = effects.output
  return untrusted === 'output' ? 'untrusted' : untrusted === 'file' ? 'untrusted-file' : 'trusted'
}

/** Remembers the result `text` of a call that ran. */
export function learnFrom(call: FinishedCall, text: string, isUntrusted: boolean): void {
  const { sessionId, tool, input, effects } = call
  const { memory } = effects.context
  if (asksUser(tool)) return memory.noteUserWords(text)
  const name = describe(call)
  const isCredentials = effects.output.secrets.length > 0
  for (const [path, facts] of effects.files.made) memory.files.set(path, facts)
  memory.secrets.learn(text, say('secret.value', { source: name }), isCredentials)
  // A host in the user's own credentials file is the user's choice.
  const isOwnChoice = isCredentials && !isUntrusted && fileOf(tool, input) !== undefined
  if (!isOwnChoice) memory.noteText(text, { name, isUntrusted })
  if (!isUntrusted) return
  for (const job of [jobStartedBy(text), jobOf(tool, input)])
    if (job) memory.untrustedJobs.set(`${sessionId} ${job}`, true)
  for (const path of spillFilesIn(text)) memory.files.set(effects.files.locate(path), { ...CLEAN, untrusted: 'file' })
}
