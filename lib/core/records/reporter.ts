import type { Message } from '../messages/message.ts'
import type { Settings } from '../settings/settings.ts'
import { codePointLabel } from '../text/escape.ts'
import { maskSecrets } from '../text/secrets.ts'
import { Log, type Origin, safeName, type ScoredFinding, type ScriptFinding } from './log.ts'
import type { NewRecord } from './record.ts'

/** Where lines and records go. */
export interface Sink {
  print(line: string): void
  keep(record: NewRecord): void
  /** The hook `where` threw, and let its input through. */
  faulted?(where: string, message: string): void
}

/** A finding with its reason, from which a record is made. */
export type Report<Finding = ScoredFinding> = Finding & { readonly reason: Message }

/** Turns the findings of one stream, or of one hook call, into log lines and records. */
export class Reporter extends Log {
  private readonly sink: Sink

  constructor(sink: Sink, origin: Origin, settings: Settings) {
    super(line => sink.print(line), origin, settings)
    this.sink = sink
  }

  override scored(finding: Report): void {
    super.scored(finding)
    this.keep(finding, { rules: finding.rules.map(rule => rule.id), score: finding.score })
  }

  override script(finding: Report<ScriptFinding>): void {
    super.script(finding)
    this.keep(finding, { script: finding.script, codePoint: codePointLabel(finding.char.codePointAt(0) ?? 0) })
  }

  override fault(where: string, error: unknown): void {
    super.fault(where, error)
    this.sink.faulted?.(where, safeName(String(error)) ?? '')
  }

  private keep(finding: Report<ScoredFinding | ScriptFinding>, cause: Partial<NewRecord>): void {
    const { provider, model, sessionId, rootSessionId, turn, purpose } = this.origin
    const { action, sample, hit, reason } = finding
    const origin = { sessionId, rootSessionId, turn, purpose, provider, model }
    const place = { toolName: safeName(finding.toolName), file: safeName(finding.file) }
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
