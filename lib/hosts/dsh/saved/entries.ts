// Reads what only a saved session needs on top of `LogReader`: the streams, failed ones too, the tools and the files.
import * as v from 'valibot'
import type { Call, Tool } from '../../../core/calls/schema.ts'
import type { LoggedFailure, ResponseEntry, TranscriptEntry } from '../../../core/session/transcript.ts'
import { isBroken, isOnlyBadArguments } from '../compat/adapters.ts'
import { LogReader } from '../compat/log.ts'

/** The newest format that has been seen. A later one could hold a fault where we do not look. */
export const NEWEST_FORMAT = 4

const text = v.optional(v.string())

/** A log's first line. `seedLength`, and later `isSeeded`, mark a fork, which begins with a copy of its parent's events. */
export const logHeader = v.object({
  type: v.literal('session'),
  version: v.number(),
  id: v.string(),
  createdAt: v.optional(v.number()),
  cwd: text,
  origin: text,
  parentSession: text,
  seedLength: v.optional(v.number()),
  isSeeded: v.optional(v.boolean()),
})

export type LogHeader = v.InferOutput<typeof logHeader>

/** A chunk of a stream, or a run of deltas that the host packed into one row. */
interface StreamRow {
  readonly type: string
  readonly index: number
  readonly chunk?: StreamRow
  readonly text?: string
  readonly texts?: string[]
  readonly argumentsDelta?: string
  readonly args?: string[]
  readonly id?: string
  readonly name?: string
  readonly reason?: { kind: string; failure?: LoggedFailure }
}

const FINISHES: Readonly<Record<string, ResponseEntry['finish']>> = {
  'max-tokens': 'token-limit',
  aborted: 'cancelled',
}

/** What the deltas of one request add up to. */
class LoggedStream {
  private readonly words = { text: '', reasoning: '' }
  private readonly calls = new Map<number, Call>()
  reason: StreamRow['reason']

  add(given: StreamRow): void {
    const row = given.chunk ?? given
    const kind = /^(text|reasoning|tool-call)-(?:delta|chunks)$/.exec(row.type)?.[1]
    const piece = (row.texts ?? row.args)?.join('') ?? row.text ?? row.argumentsDelta ?? ''
    if (row.type === 'finish') this.reason = row.reason
    else if (kind === 'text' || kind === 'reasoning') this.words[kind] += piece
    else if (kind) {
      const { id = '', name = '', arguments: earlier = '' } = this.calls.get(row.index) ?? {}
      this.calls.set(row.index, { id: row.id || id, name: row.name || name, arguments: earlier + piece })
    }
  }

  /** A request that left no message. Without a finish, the user or a crash stopped it. */
  asAttempt(): ResponseEntry {
    const { kind = 'aborted', failure } = this.reason ?? {}
    const failed = isOnlyBadArguments(failure) ? 'done' : isBroken(failure) ? 'broken' : 'failed'
    const finish = FINISHES[kind] ?? (failure ? failed : 'done')
    return { type: 'response', ...this.words, calls: [...this.calls.values()], finish, failure }
  }

  /** `kept` as the model sent it. The host silently completes arguments that were cut, and drops a call at the token limit. */
  asSent(kept: ResponseEntry): ResponseEntry {
    const { calls: sent, finish } = this.asAttempt()
    const spelled = kept.calls.map((call, at) => ({ ...call, arguments: sent[at]?.arguments || call.arguments }))
    const isDropped = finish === 'token-limit' && sent.length > kept.calls.length
    const calls = isDropped ? sent : sent.length === kept.calls.length ? spelled : kept.calls
    return { ...kept, calls, finish: this.reason && finish }
  }
}

interface SavedData extends Partial<StreamRow> {
  readonly stream?: StreamRow[]
  readonly interrupted?: boolean
  readonly header?: { config?: { provider?: string; model?: string }; tools?: Tool[] }
  readonly meta?: { path?: string; lines?: { text: string }[]; totalLines?: number }
}

/** Up to format 1, each chunk is an event. Later formats have them in the `stream` of a message or an attempt. */
const CHUNK_EVENT = /^assistant\/chunk$|-chunks$/
const ENDS_STREAM = /^(?:step\/end|turn\/end|user\/message)$/
const EXIT_CODE = /\[exit code: (\d+)\]\s*$/

export class SavedLogReader {
  private readonly reader: LogReader
  private stream: LoggedStream | undefined
  private route: Pick<ResponseEntry, 'provider' | 'model'> = {}
  private time: number | undefined

  constructor(isSubagent: boolean) {
    this.reader = new LogReader(isSubagent)
  }

  /** Throws if the row is no event, or its data has an unknown shape. */
  read(row: object): TranscriptEntry[] {
    const event = row as { type: string; time?: number; data: SavedData }
    const { type, data } = event
    if (typeof type !== 'string') throw new TypeError('an event has no type')
    const isChunk = CHUNK_EVENT.test(type)
    const entries = (isChunk ? this.stream?.reason : ENDS_STREAM.test(type)) ? this.end() : []
    this.time = event.time ?? this.time
    if (isChunk) this.open().add({ ...data, type } as StreamRow)
    if (type.startsWith('assistant/')) for (const part of data.stream ?? []) this.open().add(part)
    if (type === 'assistant/attempt') return this.end()
    if (type === 'request/header') {
      const { config, tools = [] } = data.header ?? {}
      this.route = { provider: config?.provider, model: config?.model }
      return [{ type: 'tools', tools, time: this.time }]
    }
    return [...entries, ...this.reader.read(event).flatMap(entry => this.completed(entry, data))]
  }

  /** The response that is still open, if there is one. Call it at the end of the log too. */
  end(): TranscriptEntry[] {
    const attempt = this.stream?.asAttempt()
    this.stream = undefined
    return attempt ? [{ ...attempt, ...this.route, time: this.time }] : []
  }

  private open(): LoggedStream {
    return (this.stream ??= new LoggedStream())
  }

  private completed(entry: TranscriptEntry, { meta, interrupted }: SavedData): TranscriptEntry[] {
    const { time } = entry
    if (entry.type === 'response') {
      const sent = this.open().asSent(entry)
      this.stream = undefined
      return [{ ...sent, finish: interrupted ? 'cancelled' : sent.finish, time }]
    }
    if (entry.type !== 'result') return [entry]
    const result = { ...entry, exitCode: Number(EXIT_CODE.exec(entry.text.slice(-40))?.[1]) || undefined }
    const { path, lines, totalLines } = meta ?? {}
    if (typeof path !== 'string' || !Array.isArray(lines)) return [result]
    const text = lines.map(line => `${line.text}\n`).join('')
    return [result, { type: 'file', path, text, isWhole: lines.length === totalLines, time }]
  }
}
