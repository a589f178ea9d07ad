// Log lines: what every finding prints on stderr.
import { PLUGIN } from '../messages/endings.ts'
import type { Settings } from '../settings/settings.ts'
import { codePointLabel, inertJson } from '../text/escape.ts'
import { head, type Sample } from '../text/sample.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { RecordAction } from './record.ts'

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
}

/** A finding of Track A. */
export interface ScriptFinding extends Sample, Place {
  action: RecordAction
  char: string
  script: string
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

export const safeName = (text: string | undefined): string | undefined => bounded(text && maskSecrets(text))

/** A log line: our prefix, then JSON that is inert in a terminal. */
export function logLine(fields: object, tag = ''): string {
  return `[${PLUGIN}]${tag} ${inertJson(fields)}`
}

/** The lines of one stream, or of one hook call. */
export class Log {
  readonly origin: Origin
  private readonly output: (line: string) => void
  private readonly settings: Pick<Settings, 'mode' | 'recordMaxLen'>
  private printed = 0
  private suppressed = 0
  /** The last two lines under the limit are printed only at the end, in case a hard block needs their place. */
  private readonly waiting: string[] = []

  constructor(output: (line: string) => void, origin: Origin, settings: Pick<Settings, 'mode' | 'recordMaxLen'>) {
    this.output = output
    this.origin = origin
    this.settings = settings
  }

  scored(finding: ScoredFinding): void {
    const { action, score, rules } = finding
    for (const family of new Set(rules.map(rule => rule.family))) {
      const ids = rules.filter(rule => rule.family === family).map(rule => rule.id)
      this.print(this.findingLine(finding, family, { action, rules: ids, file: safeName(finding.file) }, score))
    }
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
      toolName: safeName(finding.toolName),
      deltaText: head(isTail && masked ? masked.slice(-deltaText.length) : maskSecrets(deltaText), limit),
      deltaLength: deltaText.length,
      accumulatedArguments: masked && head(masked, limit),
      accumulatedLength: accumulatedArguments?.length,
    }
    const request = { provider, model, sessionId, purpose }
    const event = { event: 'llm-stream-filtered', code: 'RESPONSE_FILTERED', time: new Date().toISOString() }
    const detail = { action, kind, char, charCode, codePoint, script, file: safeName(finding.file) }
    this.print(this.findingLine(finding, 'HARD_BLOCK', detail), true)
    this.print(logLine({ ...event, request, block, char, charCode, script, sample }, '[RECORD]'), true)
  }

  /** Logs a fault of our own; `where` names the hook that let its input through. */
  fault(where: string, error: unknown): void {
    this.print(this.eventLine('fault', { where, message: safeName(String(error)) }))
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
    const call = { callId: bounded(finding.callId), toolName: safeName(finding.toolName) }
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
      this.output(line)
    } catch {
      // With stderr broken there is nobody to tell, and the verdict must still stand.
    }
  }
}
