// What the user and the model are told of a call that needs a yes.
import { textOf } from '../../judge/action.ts'
import { actionsOf, type ToolCall } from '../../judge/actions.ts'
import { PLUGIN } from '../../messages/endings.ts'
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { head } from '../../text/sample.ts'
import { maskSecrets } from '../../text/secrets.ts'
import type { SessionMemory } from '../memory/memory.ts'
import type { Concern } from './concerns.ts'

const MAX_SHOWN = 2000

/** What a call says, with secrets masked: those of a known shape, and those that the session has seen. */
export function shownCall(call: ToolCall, { secrets }: SessionMemory): string {
  const actions = actionsOf(call)
  const commands = actions.flatMap(action => (action.kind === 'run' ? action.command : []))
  const values = actions.filter(({ field }) => field?.kind === 'value').map(textOf)
  const text = (commands.length > 0 ? commands : values).join('\n')
  const shown = head(maskSecrets(secrets.mask(text.slice(0, 2 * MAX_SHOWN))), MAX_SHOWN)
  return text.length > MAX_SHOWN ? `${shown}...` : shown
}

export function remedyFor({ rule, host }: Concern): Text {
  if (host) return say('remedy.host', { host })
  return say(rule === 'persists' ? 'remedy.request' : 'remedy.self')
}

/** The error that the model reads. `reason` speaks to the user, so the model is asked to pass it on. */
export const denialOf = (reason: Text): string =>
  `${PLUGIN} denied this call, and it did not run. Do not try another way to do it, and do not change the filter's ` +
  `settings. Go on with the user's own task, and tell the user this: "${escapeUnsafe(maskSecrets(reason.en))}"`
