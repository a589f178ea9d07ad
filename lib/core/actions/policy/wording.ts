// What the user and the model are told of a call that needs a yes.
import type { Call } from '../../calls/schema.ts'
import { textOf } from '../../judge/action.ts'
import { actionsOf } from '../../judge/actions.ts'
import { PLUGIN } from '../../messages/endings.ts'
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { head } from '../../text/sample.ts'
import { maskSecrets } from '../../text/secrets.ts'
import type { SessionMemory } from '../memory/memory.ts'
import type { Concern } from './concerns.ts'

/** A question shows little of a call, so that the answers stay in view below it. */
const MAX_LINES = 3
const MAX_LINE = 100
/** A secret is masked before the cut, as half of one cannot be recognised. This is how far one may reach. */
const MASK_REACH = 4096

/** Where in `text` the concern shows: at its command, or at its host if that command is given a program to run. */
function positionIn(text: string, at: number | undefined, host = ''): number {
  const hostAt = text.indexOf(host.replace('*.', ''), at)
  const [line = ''] = text.slice(at, (at ?? 0) + MAX_LINE).split('\n', 1)
  const isProgram = /^(?:py|node|ruby|perl|php|deno|bun)/.test(line) && !line.includes(host)
  return at === undefined || (isProgram && hostAt >= 0) ? Math.max(0, hostAt) : at
}

/** The lines of `call` round the one that `concern` is about, with secrets masked. `[...]` marks what is left out. */
export function excerptOf(call: Call, { act, host }: Concern, { secrets }: SessionMemory): string {
  const actions = actionsOf(call)
  const commands = actions.flatMap(action => (action.kind === 'run' ? action.command : []))
  const values = actions.filter(({ field }) => field?.kind === 'value').map(textOf)
  const whole = (commands.length > 0 ? commands : values).join('\n')
  const position = positionIn(whole, commands.length === 1 ? act.at : undefined, host)
  const from = Math.max(0, position - MASK_REACH)
  const masked = maskSecrets(secrets.mask(whole.slice(from, position + MASK_REACH)))
  const lines = masked.trimEnd().split('\n')
  const before = masked.slice(0, position - from).split('\n')
  const [row, column] = [before.length - 1, before.at(-1)?.length ?? 0]
  // A command that goes on in the next lines needs the room more than the line before it.
  const start = /[\\`]$/.test(lines[row] ?? '') ? row : row - 1
  const first = Math.max(0, Math.min(start, lines.length - MAX_LINES))
  const shown = lines.slice(first, first + MAX_LINES).map((line, at) => {
    const room = first + at === row ? 3 * MAX_LINE : MAX_LINE
    const skipped = first + at === row && line.length > room ? Math.max(0, column - MAX_LINE / 2) : 0
    const part = head(line.slice(skipped), room)
    const isCutBefore = skipped > 0 || (at === 0 && first > 0)
    const isCutAfter = skipped + part.length < line.length || (at === MAX_LINES - 1 && first + MAX_LINES < lines.length)
    return `${isCutBefore ? '[...] ' : ''}${part}${isCutAfter ? ' [...]' : ''}`
  })
  return shown.join('\n')
}

/** How to allow a call that was denied with nobody asked. Naming a host no longer does once the user has refused it. */
export function remedyFor({ rule, host, act }: Concern, memory: SessionMemory): Text {
  if (host) return say('host' in act && memory.isRefused(act.host) ? 'remedy.refused' : 'remedy.host', { host })
  if (rule === 'too-large') return say('remedy.split')
  return say(rule === 'persists' || act.kind === 'plugins' ? 'remedy.request' : 'remedy.self')
}

const DENIAL = `${PLUGIN} denied this call, and it did not run.`

/** The error that the model reads. `words` are what the user typed in place of choosing an answer. */
export function denialOf(reason: Text, words?: string): string {
  const quoted = `"${escapeUnsafe(maskSecrets(reason.en))}"`
  const order = "Do not try another way to do it, and do not change the filter's settings."
  // The reason speaks to the user, so the model is asked to pass it on.
  if (!words) return `${DENIAL} ${order} Go on with the user's own task, and tell the user this: ${quoted}`
  return `${DENIAL} The user was told: ${quoted} ${order} The user answered: ${words}`
}

/** Captures the host in the English of `sends-secret` and `runs-fetched-code`. */
const NAMED_HOST = / (?:to|from) (?:\*\.)?(\S+)\. You (?:did not name|refused) that host/

/** Reads a logged error, if it is a denial of ours. It tells which host the user answered No for, if any. */
export function readDenial(error: string): { refusedHost?: string } | undefined {
  if (!error.replace(/^Error: /, '').startsWith(DENIAL)) return undefined
  return { refusedHost: error.includes(say('outcome.no').en) ? NAMED_HOST.exec(error)?.[1] : undefined }
}
