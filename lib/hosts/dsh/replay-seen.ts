// Rebuilding what a session has seen from its log, when it is resumed or the guard is switched on.
import { HIDDEN_PLACEHOLDER } from '../../core/text/placeholders.ts'
import { screen } from '../../core/input/screen.ts'
import { effectsOf } from '../../core/actions/call-effects.ts'
import type { Surroundings } from '../../core/actions/effects.ts'
import { learnFrom, trustIn } from '../../core/actions/results.ts'
import type { ToolCall } from '../../core/judge/actions.ts'
import type { Session } from '../../core/session/session.ts'
import { isSkill } from '../../core/session/tool-kinds.ts'
import { tryParseJson } from '../../core/text/json-value.ts'
import { transcriptOf } from './compat/log.ts'
import { screenedAs } from './content.ts'
import type { SessionEvent } from './dsh.ts'

export function replaySeen(events: readonly SessionEvent[], session: Session, surroundings: Surroundings): void {
  const { seen, settings } = surroundings
  const { untrustedInTurn } = seen
  let turn = 0

  /** The log has each text as the model got it, with a placeholder where hidden text was. */
  const wasFlagged = (text: string, find: () => unknown[]): boolean =>
    settings.screenToolResults && (text.includes(HIDDEN_PLACEHOLDER) || find().length > 0)

  function result(call: ToolCall, text: string): void {
    const effects = effectsOf(call, surroundings)
    const finished = { sessionId: session.id, tool: call.name, input: tryParseJson(call.arguments), effects }
    learnFrom(
      finished,
      text,
      trustIn(finished) !== 'trusted' || wasFlagged(text, () => screen(text, isSkill(call.name))),
    )
  }

  for (const entry of transcriptOf(events, session.isSubagent)) {
    if (entry.type === 'turn-start') turn = entry.turn
    else if (entry.type === 'result') result(entry.call, entry.text)
    else if (entry.type === 'message') {
      const { from, text } = entry
      const { name, kind } = screenedAs(from) ?? {}
      if (from === 'user') seen.hear(text, session.isSubagent ? undefined : turn)
      if (name) seen.read(text, { name, isUntrusted: wasFlagged(text, () => (kind ? [] : screen(text))) })
    }
  }
  // A subagent's log holds earlier turns, its parent's too if it is a fork, and they say nothing of the user's turn now.
  if (session.parent) seen.untrustedInTurn = untrustedInTurn
}
