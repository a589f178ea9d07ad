// Rebuilding what a session has seen from its log, when it is resumed or the guard is switched on.
import { HIDDEN_PLACEHOLDER } from '../../core/input/hidden.ts'
import { screen } from '../../core/input/screen.ts'
import { effectsOf } from '../../core/actions/call-effects.ts'
import type { Surroundings } from '../../core/actions/effects.ts'
import { learnFrom, trustIn } from '../../core/actions/results.ts'
import { callOf, type ToolCall } from '../../core/judge/actions.ts'
import type { Session } from '../../core/session/session.ts'
import { isSkill } from '../../core/session/tool-kinds.ts'
import { tryParseJson } from '../../core/text/json-value.ts'
import { type Block, isTyped, type Message, screenedAs, textOf } from './content.ts'
import type { SessionEvent } from './dsh.ts'

interface LoggedResult {
  readonly message: { readonly content: readonly { readonly toolCallId: string; readonly content: readonly Block[] }[] }
}

/** A call of a code-mode program, with its result. */
interface LoggedDispatch {
  readonly name: string
  readonly arguments: unknown
  readonly content: readonly Block[]
}

export function replaySeen(events: readonly SessionEvent[], session: Session, surroundings: Surroundings): void {
  const { seen, settings } = surroundings
  const waiting = new Map<string, ToolCall>()
  const { untrustedInTurn } = seen
  let turn = 0

  /** The log has each text as the model got it, with a placeholder where hidden text was. */
  const wasFlagged = (text: string, find: () => unknown[]): boolean =>
    settings.screenToolResults && (text.includes(HIDDEN_PLACEHOLDER) || find().length > 0)

  function result(call: ToolCall, content: readonly Block[]): void {
    const text = textOf(content)
    const effects = effectsOf(call, surroundings)
    const finished = { sessionId: session.id, tool: call.name, input: tryParseJson(call.arguments), effects }
    learnFrom(
      finished,
      text,
      trustIn(finished) !== 'trusted' || wasFlagged(text, () => screen(text, isSkill(call.name))),
    )
  }

  function message(logged: Message): void {
    const text = textOf(logged.content)
    if (isTyped(logged, session)) return seen.hear(text, session.isSubagent ? undefined : turn)
    const { name, kind } = screenedAs(logged) ?? {}
    if (name) seen.read(text, { name, isUntrusted: wasFlagged(text, () => (kind ? [] : screen(text))) })
  }

  for (const { type, data } of events) {
    if (type === 'turn/start') turn = (data as { turn: number }).turn
    else if (type === 'user/message') message(data as Message)
    else if (type === 'tool/call') waiting.set((data as { callId: string }).callId, data as ToolCall)
    else if (type === 'tool/code-dispatch') {
      const dispatch = data as LoggedDispatch
      result(callOf(dispatch), dispatch.content)
    } else if (type === 'tool/result') {
      for (const { toolCallId, content } of (data as LoggedResult).message.content) {
        const call = waiting.get(toolCallId)
        if (call) result(call, content)
        waiting.delete(toolCallId)
      }
    }
  }
  // A subagent's log holds earlier turns, its parent's too if it is a fork, and they say nothing of the user's turn now.
  if (session.parent) seen.untrustedInTurn = untrustedInTurn
}
