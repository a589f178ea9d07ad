// The one reader of dsh's session events. It takes every log format, and tells them apart by shape.
import type { Call } from '../../../core/calls/schema.ts'
import { PLUGIN } from '../../../core/messages/endings.ts'
import type { LoggedFailure, Sender, TranscriptEntry } from '../../../core/session/transcript.ts'
import { textOf } from '../content.ts'
import type { HostBlock, HostMessage, SessionEvent } from '../dsh.ts'

const SENDERS: Readonly<Record<string, Sender>> = {
  'user-question-reply': 'answer',
  'subagent-report': 'agent',
  'subagent-settled': 'agent',
  'agent-message': 'agent',
  'team-message': 'agent',
  'agent-instructions': 'instructions',
  'skill-catalog': 'skill-catalog',
  'skill-invocation': 'skill',
  [`plugin:${PLUGIN}`]: 'filter',
}

/** dsh marks a subagent's prompt as the user's too. Only a prompt that came from the web page has an `rpcId`. */
export function senderOf({ source }: Pick<HostMessage, 'source'>, isSubagent: boolean): Sender {
  if (source.kind === 'user') return isSubagent && !('rpcId' in source) ? 'parent' : 'user'
  if (source.kind === 'plugin' && source.plugin === PLUGIN) return 'filter'
  return (Object.hasOwn(SENDERS, source.kind) ? SENDERS[source.kind] : undefined) ?? 'host'
}

interface LoggedOutput {
  readonly toolCallId?: string
  readonly content: readonly HostBlock[]
  readonly isError?: boolean
}

/** The events that are read. */
type KnownEvent =
  | { type: 'turn/start'; data: { turn: number } }
  | { type: 'turn/end'; data: { turn: number; reason: { kind: string; error?: LoggedFailure } } }
  | { type: 'agent/inbox/spliced'; data: { inserted?: readonly HostMessage[] } }
  | { type: 'user/message'; data: HostMessage }
  | { type: 'assistant/message'; data: { message: HostMessage } }
  | { type: 'tool/call'; data: { callId: string; name: string; arguments: string } }
  | { type: 'tool/result'; data: { message: LoggedOutput } }
  // A call of a code-mode program, with its result. The second name is used from format 3.
  | {
      type: 'tool/code-dispatch' | 'tool/ptc-dispatch'
      data: LoggedOutput & { rootCallId: string; subCallId: string; name: string; arguments: unknown }
    }
  | { type: 'working-directory/change'; data: { cwd: string } }

/** Reads the events of one log, in order. An event whose data has an unknown shape throws. */
export class LogReader {
  private readonly isSubagent: boolean
  private readonly waiting = new Map<string, Call>()
  /** The inbox has each message as it was sent. `user/message` has what plugins made of it. */
  private readonly inbox = new Map<string, HostMessage>()

  constructor(isSubagent: boolean) {
    this.isSubagent = isSubagent
  }

  /** Most events give no entry: deltas, steps, settings, and kinds that a later host adds. */
  read(event: SessionEvent & { readonly time?: number }): TranscriptEntry[] {
    return this.entriesOf(event as KnownEvent).map(entry => ({ ...entry, time: event.time }))
  }

  private entriesOf({ type, data }: KnownEvent): TranscriptEntry[] {
    switch (type) {
      case 'turn/start':
        return [{ type: 'turn-start', turn: data.turn }]
      case 'turn/end':
        return [{ type: 'turn-end', turn: data.turn, reason: data.reason.kind, failure: data.reason.error }]
      case 'agent/inbox/spliced':
        for (const message of data.inserted ?? []) this.inbox.set(message.id, message)
        return []
      case 'user/message':
        return [this.message(data)]
      case 'assistant/message':
        return [responseOf(data.message)]
      case 'tool/call':
        this.waiting.set(data.callId, { id: data.callId, name: data.name, arguments: data.arguments })
        return []
      case 'tool/result': {
        // Before format 4, the message wraps each result in a block.
        const outputs = 'toolCallId' in data.message ? [data.message] : (data.message.content as unknown)
        return (outputs as LoggedOutput[]).flatMap(output => this.result(output))
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch': {
        const call = { id: data.subCallId, name: data.name, arguments: JSON.stringify(data.arguments ?? {}) }
        return [{ type: 'result', call, text: textOf(data.content), isError: !!data.isError, program: data.rootCallId }]
      }
      case 'working-directory/change':
        return [{ type: 'directory', path: data.cwd }]
      default:
        return []
    }
  }

  private message(message: HostMessage): TranscriptEntry {
    const text = textOf(message.content)
    const sent = textOf((this.inbox.get(message.id) ?? message).content)
    const summary = message.source.summary as string | undefined
    this.inbox.delete(message.id)
    const from = senderOf(message, this.isSubagent)
    return { type: 'message', from, text, original: sent === text ? undefined : sent, summary }
  }

  /** When the host prunes a long result, it logs a second copy. That copy has no waiting call, and is skipped. */
  private result({ toolCallId = '', content, isError = false }: LoggedOutput): TranscriptEntry[] {
    const call = this.waiting.get(toolCallId)
    this.waiting.delete(toolCallId)
    return call ? [{ type: 'result', call, text: textOf(content), isError }] : []
  }
}

function responseOf({ content, source }: HostMessage): TranscriptEntry {
  const reasoning = content.map(block => (block.type === 'reasoning' ? block.text : '')).join('')
  const calls = content
    .filter((block): block is HostBlock & Call => block.type === 'tool-call')
    .map(({ id, name, arguments: input }) => ({ id, name, arguments: input }))
  return { type: 'response', provider: source?.provider, model: source?.model, text: textOf(content), reasoning, calls }
}

/** The entries of a whole log. They are made as they are asked for, so a long log is never held twice. */
export function* transcriptOf(events: Iterable<SessionEvent>, isSubagent: boolean): Generator<TranscriptEntry> {
  const reader = new LogReader(isSubagent)
  for (const event of events) yield* reader.read(event)
}
