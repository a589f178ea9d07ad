// Rebuilds a session's memory from its transcript, when it is resumed or the guard is switched on.
import { screen } from '../../input/screen.ts'
import { isSkill } from '../../session/tool-kinds.ts'
import type { MessageEntry, ResultEntry, TranscriptEntry } from '../../session/transcript.ts'
import { HIDDEN_PLACEHOLDER } from '../../text/placeholders.ts'
import { effectsOf } from '../effects/call.ts'
import { finishedCall, learnFrom, trustIn } from '../memory/results.ts'
import { effectContextOf, type GuardContext, memoryOf } from './context.ts'
import { screenedAs } from './input.ts'

/** The transcript has each text as the model got it, with a placeholder where hidden text was. */
const wasFlagged = (text: string, { settings }: GuardContext, find: () => unknown[]): boolean =>
  settings.screenToolResults && (text.includes(HIDDEN_PLACEHOLDER) || find().length > 0)

function replayResult({ call, text }: ResultEntry, context: GuardContext): void {
  const finished = finishedCall(call, context.session, effectsOf(call, effectContextOf(context)))
  const isUntrusted =
    trustIn(finished) !== 'trusted' || wasFlagged(text, context, () => screen(text, isSkill(call.name)))
  learnFrom(finished, text, isUntrusted)
}

function replayMessage({ from, text }: MessageEntry, turn: number, context: GuardContext): void {
  const memory = memoryOf(context)
  const { source, kind } = screenedAs(from) ?? {}
  if (from === 'user') memory.noteUserWords(text, context.session.isSubagent ? undefined : turn)
  if (source)
    memory.noteText(text, { name: source, isUntrusted: wasFlagged(text, context, () => (kind ? [] : screen(text))) })
}

/** It makes no records and asks nothing. */
export async function replayTranscript(entries: Iterable<TranscriptEntry>, live: GuardContext): Promise<void> {
  const context = { ...live, disk: undefined }
  const memory = memoryOf(context)
  const { untrustedInTurn } = memory
  let turn = 0
  for (const entry of entries) {
    if (entry.type === 'turn-start') turn = entry.turn
    else if (entry.type === 'result') replayResult(entry, context)
    else if (entry.type === 'message') replayMessage(entry, turn, context)
  }
  // A subagent's log holds earlier turns, and a fork's holds its parent's too. They say nothing of the current turn.
  if (context.session.parent) memory.untrustedInTurn = untrustedInTurn
}
