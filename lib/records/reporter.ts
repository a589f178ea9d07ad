import { codePointLabel, inertJson } from '../text/escape.ts'
import { head, type Sample } from '../text/sample.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Message } from '../messages/message.ts'
import { type NewRecord, PLUGIN, type RecordAction } from './record.ts'

/** Where lines and records go. */
export interface Sink {
  print(line: string): void
  keep(record: NewRecord): void
  /** The hook `where` threw, and let its input through. */
  faulted?(where: string, message: string): void
}

/** The model call, or the session, that findings belong to. */
export interface Origin {
  provider?: string
  model?: string
  sessionId?: string
  rootSessionId?: string
  turn?: number
  purpose?: string
}

/** The tool call that a finding is in, if any. */
export interface Place {
  callId?: string
  toolName?: string
  file?: string
}

/** A finding of any kind but Track A's. It prints a line for each family among its rules. */
export interface ScoredFinding extends Sample, Place {
  action: RecordAction
  score?: number
  rules: readonly { id: string; family: string }[]
  reason: Message
}

/** A finding of Track A. */
export interface ScriptFinding extends Sample, Place {
  action: RecordAction
  char: string
  script: string
  reason: Message
  block: {
    kind: 'text' | 'tool-call-arguments' | 'reasoning'
    deltaText: string
    index?: number
    accumulatedArguments?: string
  }
}

const MAX_LINES = 20
const VITAL_LINES = 2
/** Names come from the model, so they are bounded like any other text. */
const MAX_NAME = 300

const bounded = (text: string | undefined): string | undefined => (text ? head(text, MAX_NAME) : undefined)

const name = (text: string | undefined): string | undefined => bounded(text && maskSecrets(text))

/** A log line: our prefix, then JSON that is inert in a terminal. */
export function logLine(fields: object, tag = ''): string {
  return `[${PLUGIN}]${tag} ${inertJson(fields)}`
}

/** Turns the findings of one stream, or of one hook call, into log lines and records. */
export class Reporter {
  private readonly sink: Sink
  readonly origin: Origin
  private readonly settings: { mode: string; recordMaxLen: number }
  private printed = 0
  private suppressed = 0
  /** The last lines that there is room for. They wait, as a hard block would need their place. */
  private readonly waiting: string[] = []

  constructor(sink: Sink, origin: Origin, settings: { mode: string; recordMaxLen: number }) {
    this.sink = sink
    this.origin = origin
    this.settings = settings
  }

  scored(finding: ScoredFinding): void {
    const { action, score, rules } = finding
    for (const family of new Set(rules.map(rule => rule.family))) {
      const ids = rules.filter(rule => rule.family === family).map(rule => rule.id)
      this.print(this.findingLine(finding, family, { action, rules: ids, file: name(finding.file) }, score))
    }
    this.keep(finding, { rules: rules.map(rule => rule.id), score })
  }

  script(finding: ScriptFinding): void {
    const { action, char, script, sample } = finding
    const { kind, index, deltaText, accumulatedArguments } = finding.block
    const { provider, model, sessionId, purpose = 'agent-loop' } = this.origin
    const limit = this.settings.recordMaxLen
    const charCode = char.codePointAt(0) ?? 0
    const codePoint = codePointLabel(charCode)
    const masked = accumulatedArguments && maskSecrets(accumulatedArguments)
    // A delta can hold the tail of a key, which only the text before it shows to be one.
    const isTail = deltaText !== '' && accumulatedArguments?.endsWith(deltaText)
    const block = {
      kind,
      index,
      callId: bounded(finding.callId),
      toolName: name(finding.toolName),
      deltaText: head(isTail && masked ? masked.slice(-deltaText.length) : maskSecrets(deltaText), limit),
      deltaLength: deltaText.length,
      accumulatedArguments: masked && head(masked, limit),
      accumulatedLength: accumulatedArguments?.length,
    }
    const request = { provider, model, sessionId, purpose }
    const event = { event: 'llm-stream-filtered', code: 'RESPONSE_FILTERED', time: new Date().toISOString() }
    const detail = { action, kind, char, charCode, codePoint, script, file: name(finding.file) }
    this.print(this.findingLine(finding, 'HARD_BLOCK', detail), true)
    this.print(logLine({ ...event, request, block, char, charCode, script, sample }, '[RECORD]'), true)
    this.keep(finding, { script, codePoint })
  }

  /** Logs a fault of our own; `where` names the hook that let its input through. */
  fault(where: string, error: unknown): void {
    const message = name(String(error)) ?? ''
    this.print(this.eventLine('fault', { where, message }))
    this.sink.faulted?.(where, message)
  }

  /** Prints the lines that waited, and counts those that were left out. */
  close(): void {
    for (const line of this.waiting.splice(0)) {
      if (this.printed++ < MAX_LINES) this.write(line)
      else this.suppressed++
    }
    if (this.suppressed > 0) this.write(this.eventLine('lines-suppressed', { count: this.suppressed }))
    this.suppressed = 0
  }

  private eventLine(event: string, fields: object): string {
    const { provider, model, sessionId } = this.origin
    return logLine({ event, provider, model, sessionId, ...fields })
  }

  private findingLine(finding: Sample & Place, rule: string, detail: object, score?: number): string {
    const { provider, model, sessionId } = this.origin
    const call = { callId: bounded(finding.callId), toolName: name(finding.toolName) }
    const { mode } = this.settings
    return logLine({ provider, model, sessionId, ...call, rule, mode, score, detail, sample: finding.sample })
  }

  /** The two lines of a hard block are `vital`: they say why the turn ended. */
  private print(line: string, vital = false): void {
    if (vital || this.printed < MAX_LINES - VITAL_LINES) {
      this.printed++
      this.write(line)
    } else if (this.waiting.length < VITAL_LINES) this.waiting.push(line)
    else this.suppressed++
  }

  private write(line: string): void {
    try {
      this.sink.print(line)
    } catch {
      // With stderr broken there is nobody to tell, and the verdict must still stand.
    }
  }

  private keep(finding: ScoredFinding | ScriptFinding, cause: Partial<NewRecord>): void {
    const { provider, model, sessionId, rootSessionId, turn, purpose } = this.origin
    const { action, sample, hit, reason } = finding
    const origin = { sessionId, rootSessionId, turn, purpose, provider, model }
    const place = { toolName: name(finding.toolName), file: name(finding.file) }
    const words = { code: reason.code, reason: maskSecrets(reason.en), reasonZh: maskSecrets(reason.zh) }
    const record: NewRecord = { ...origin, ...place, action, ...cause, sample, hit, ...words }
    try {
      // Through JSON, to drop absent fields and any slice of a long text.
      this.sink.keep(JSON.parse(JSON.stringify(record)) as NewRecord)
    } catch (error) {
      this.fault('records', error)
    }
  }
}
