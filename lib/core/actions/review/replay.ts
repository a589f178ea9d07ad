// Rebuilds a session's memory from its transcript, when it is resumed or the guard is switched on.
import { screen, type InputKind } from '../../input/screen.ts'
import { isSkill } from '../../session/tool-kinds.ts'
import type { MessageEntry, ResultEntry, TranscriptEntry } from '../../session/transcript.ts'
import { HIDDEN_PLACEHOLDER } from '../../text/placeholders.ts'
import { atOnce } from '../../text/steps.ts'
import { type GuardContext, memoryOf } from '../context.ts'
import { effectsOf } from '../effects/call.ts'
import { executedCall, learnFrom, trustIn } from '../memory/results.ts'
import { readDenial } from '../policy/wording.ts'
import { incomingTextOf, noteUsersPart } from './input.ts'

/** The transcript has each text as the model got it, with a placeholder where hidden text was. */
function wasFlagged(text: string, kind: InputKind | undefined, { settings }: GuardContext): boolean {
  if (!settings.screenToolResults) return false
  return text.includes(HIDDEN_PLACEHOLDER) || atOnce(screen(text, kind)).some(({ isMention }) => !isMention)
}

async function replayResult({ call, text, isError }: ResultEntry, context: GuardContext): Promise<void> {
  const executed = executedCall(call, await effectsOf(call, context))
  const denial = isError ? readDenial(text) : undefined
  if (denial?.refusedHost) memoryOf(context).refuse(denial.refusedHost)
  // A call that we denied never ran, and its error is our own text. But an untrusted tool could imitate that text.
  if (denial && (executed.effects.acts.length > 0 || trustIn(executed) === 'trusted')) return
  const kind = isSkill(call.name) ? 'skill' : undefined
  await learnFrom(executed, text, trustIn(executed) !== 'trusted' || wasFlagged(text, kind, context))
}

function replayMessage(entry: MessageEntry, turn: number, context: GuardContext): void {
  const message = { from: entry.from, text: entry.original ?? entry.text }
  noteUsersPart(message, turn, context)
  const input = incomingTextOf(message, context)
  if (!input) return
  const isUntrusted = input.trust !== 'trusted' || wasFlagged(input.text, input.kind, context)
  memoryOf(context).noteText(input.text, { name: input.source, isUntrusted })
}

/** Teaches the session's memory all that `entries` hold. It makes no records and asks nothing. */
export async function replayTranscript(entries: Iterable<TranscriptEntry>, live: GuardContext): Promise<void> {
  let context = { ...live, disk: undefined, folders: { ...live.folders, current: live.folders.workspace } }
  const memory = memoryOf(context)
  const { untrustedInTurn } = memory
  let turn = 0
  for (const entry of entries) {
    if (entry.type === 'turn-start') turn = entry.turn
    else if (entry.type === 'directory') context = { ...context, folders: { ...context.folders, current: entry.path } }
    else if (entry.type === 'result') await replayResult(entry, context)
    else if (entry.type === 'message') replayMessage(entry, turn, context)
    await live.pause?.()
  }
  // A subagent's log holds earlier turns, and a fork's holds its parent's too. They say nothing of the current turn.
  if (context.session.parent) memory.untrustedInTurn = untrustedInTurn
}
