// How far a tool's result can be trusted, and what a session learns from it, live or from its log.
import type { Call } from '../../calls/schema.ts'
import type { Trust } from '../../input/treatment.ts'
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import {
  asksUser,
  isListedAsUntrusted,
  jobOf,
  jobsStartedBy,
  spillFilesIn,
  typedAnswersIn,
} from '../../session/tool-kinds.ts'
import { fileOf } from '../../session/tools.ts'
import { piecesOf } from '../../text/encodings.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { head } from '../../text/sample.ts'
import type { Effects } from '../effects/effects.ts'
import { CLEAN } from '../effects/taint.ts'
import { hostOf } from './hosts.ts'

interface ExecutedCall {
  readonly tool: string
  /** Its parsed arguments. */
  readonly input: unknown
  /** The file that it works on, or the file that its command prints if that is all it does. */
  readonly file?: string
  readonly effects: Effects
}

export function executedCall(call: Call, effects: Effects): ExecutedCall {
  const input = tryParseJson(call.arguments)
  return { tool: call.name, input, effects, file: fileOf(call.name, input) ?? effects.printedFile }
}

const MAX_NAME = 80

/** Reads as in "the result of read". It holds nothing but the tool's name, so it can be shown to the model. */
export const resultOf = (tool: string): Text => say('source.result', { tool: escapeUnsafe(head(tool, MAX_NAME)) })

function describe({ tool, file, effects }: ExecutedCall): Text {
  const [host] = effects.connects ?? effects.output.fetchedFrom
  const detail = effects.memory.secrets.mask(hostOf(host ?? '') ?? file?.slice(-MAX_NAME) ?? '')
  return detail ? say('source.detailed', { source: resultOf(tool), detail: escapeUnsafe(detail) }) : resultOf(tool)
}

export function trustIn({ tool, input, effects }: ExecutedCall): Trust {
  const { memory, context } = effects
  const isListed = isListedAsUntrusted(context.settings.untrustedTools, tool, input)
  if (isListed || memory.untrustedJobs.peek(`${context.session.id} ${jobOf(tool, input)}`)) return 'untrusted'
  const { untrusted } = effects.output
  return untrusted === 'output' ? 'untrusted' : untrusted === 'file' ? 'untrusted-file' : 'trusted'
}

/** Remembers the result `text` of a call that ran. */
export async function learnFrom(call: ExecutedCall, text: string, isUntrusted: boolean): Promise<void> {
  const { tool, input, file, effects } = call
  const { memory, context } = effects
  if (asksUser(tool)) return memory.noteUserWords(typedAnswersIn(tryParseJson(text)))
  const name = describe(call)
  const isCredentials = effects.output.secrets.length > 0
  for (const [path, facts] of effects.files.made) memory.files.set(path, facts)
  // A host in the user's own credentials file is the user's choice.
  const isOwnChoice = isCredentials && !isUntrusted && file !== undefined
  for (const piece of piecesOf(text)) {
    await context.pause?.()
    memory.secrets.learn(piece, say('secret.value', { source: name }), isCredentials)
    if (!isOwnChoice) memory.noteText(piece, { name, isUntrusted })
  }
  await context.pause?.()
  if (!isUntrusted) return
  for (const job of [...jobsStartedBy(text), jobOf(tool, input)]) {
    if (job) memory.untrustedJobs.set(`${context.session.id} ${job}`, true)
  }
  for (const path of spillFilesIn(text)) memory.files.set(effects.files.locate(path), { ...CLEAN, untrusted: 'file' })
}
