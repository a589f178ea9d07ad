// `stopLoops` across steps: the same call keeps failing in the same way, and nothing changes in between.
import { SessionMemory } from '../actions/memory/memory.ts'
import type { Call } from '../calls/schema.ts'
import { actionsOf } from '../judge/actions.ts'
import { say } from '../messages/turns.ts'
import { callKey } from '../output/calls/duplicates.ts'
import { noticeFor } from '../output/decisions.ts'
import type { Continue } from '../output/events.ts'
import type { Reporter } from '../records/reporter.ts'
import type { Session } from '../session/session.ts'
import { fileOf } from '../session/tools.ts'
import type { Settings } from '../settings/settings.ts'
import { Recent } from '../text/collections.ts'
import { escapeUnsafe } from '../text/escape.ts'
import { tryParseJson } from '../text/json-value.ts'
import { head, sampleAround } from '../text/sample.ts'

/** A call that has run, with what the model is told of it. */
export interface FinishedCall extends Call {
  readonly result: string
  /** An error, or a command's exit status other than 0. */
  readonly hasFailed: boolean
}

const NOTE_AT = 4
const STOP_AT = 8

/** A command that sleeps is waiting for something outside the workspace, so it gets this many times the tries. */
const PATIENCE = 4
const WAITS = /\b(?:sleep|Start-Sleep|timeout \/t)\b/i

const ADVICE =
  'You have made the same failing call several times, with the same result and no change in between. It will fail ' +
  'again. Read the error, then do something else or tell the user what is in the way. If it goes on, the turn ends.'

const READING_TOOL = /(?:^|_)(?:read|get|list|ls|view|grep|glob|find|search|fetch|todo|output)(?:_|$)/i
const READING_COMMAND =
  /^\s*(?:(?:cd|ls|dir|cat|head|tail|wc|pwd|echo|which|grep|rg|stat|tree|true|Get-\w+|git (?:status|diff|log|show))\b[^;&|>\n`$]*(?:[;&|\n]+\s*|$))+$/

/** Whether a call may have changed the workspace. `isNew`: it has not run with this result before in the turn. */
function mayChange(call: FinishedCall, isNew: boolean): boolean {
  if (READING_TOOL.test(call.name)) return false
  const actions = actionsOf(call)
  const runs = actions.filter(action => action.kind === 'run')
  const writes = actions.filter(action => action.kind === 'write')
  if (runs.length > 0 && runs.every(({ command }) => command.length < 2000 && READING_COMMAND.test(command)))
    return false
  if (call.hasFailed) return runs.length > 0 && (isNew || writes.some(write => write.fragment))
  // To write the same whole file again changes nothing.
  return isNew || runs.length > 0 || writes.length === 0 || writes.some(write => write.fragment)
}

/** How often each recent call has failed since the workspace last changed. */
class Failures {
  readonly calls = new Recent<string, { times: number; step: number }>(32)
}

/** Call it after every call. It gives a note at the fourth identical failure, and spends the turn's budget at the eighth. */
export function checkRepeats(
  call: FinishedCall,
  session: Session,
  settings: Settings,
  reporter: Reporter,
): Continue | undefined {
  const { budget } = session
  const { calls } = session.recallInTurn(Failures)
  const key = `${callKey(call)}\n${call.result}`
  const isNew = !calls.peek(key)
  const count = calls.get(key, () => ({ times: 0, step: -1 }))
  if (mayChange(call, isNew)) for (const other of calls.values()) other.times = 0
  // Copies of a call in one response count once, as the model has not seen any of them fail.
  if (!call.hasFailed || count.step === budget.steps) return undefined
  count.step = budget.steps
  const times = ++count.times
  const patience = WAITS.test(call.arguments) ? PATIENCE : 1
  const isLast = times >= STOP_AT * patience
  if (times !== NOTE_AT * patience && !isLast) return undefined

  const file = fileOf(call.name, tryParseJson(call.arguments))
  const command = actionsOf(call).find(action => action.kind === 'run')?.command
  const { secrets } = session.root.recall(SessionMemory)
  const target = sampleAround(secrets.mask(head(file ?? command ?? '', 4096)), { start: 0, end: 80 }, 80).sample
  const named = escapeUnsafe(head(call.name, 80) + (target && ` (${target})`))
  const cause = say('repeated-call', { call: named, count: times })
  const reason = { ...say(isLast ? 'gave-up' : 'told', { cause }), code: 'repeated-call' }
  reporter.scored({
    sample: head(target, settings.maxSampleLen),
    hit: { start: 0, end: 0 },
    action: isLast ? 'blocked' : 'retried',
    rules: [{ id: 'repeated-call', family: 'LOOP' }],
    reason,
    callId: call.id,
    toolName: call.name,
    file,
  })
  if (!isLast) return { type: 'continue', reason, note: noticeFor(ADVICE) }
  budget.stuckOn = reason
  return undefined
}
