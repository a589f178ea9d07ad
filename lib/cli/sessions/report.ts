// One saved session as a report: its turns, what the filter did in them, and what it would have done.
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as v from 'valibot'
import { say } from '../../core/messages/command/sessions.ts'
import { explain, type Text } from '../../core/messages/message.ts'
import type { Origin } from '../../core/records/log.ts'
import type { FilterRecord } from '../../core/records/record.ts'
import { Session } from '../../core/session/session.ts'
import type { LoggedFailure, ResponseEntry, TranscriptEntry } from '../../core/session/transcript.ts'
import type { Policy } from '../../core/settings/policy.ts'
import { Playback, type PlayedRecord } from '../../core/turn/playback.ts'
import { logHeader, type LogHeader, NEWEST_FORMAT, SavedLogReader } from '../../hosts/dsh/saved/entries.ts'
import { type LogGap, type LogFile, rowsOf } from '../../hosts/dsh/saved/files.ts'
import { tracesIn } from '../../hosts/dsh/saved/traces.ts'
import { dshHome } from '../../storage/paths.ts'
import { readFile } from '../scan/files.ts'

export interface SessionFinding extends Omit<PlayedRecord, 'isStillIn'> {
  /** Whether the filter would have done it, and did not. */
  replayed: boolean
  /** For debris in a write. It is `null` if the file cannot be read here. */
  stillThere?: boolean | null
  /** The number of the turn's step that it belongs to, from 0. */
  step: number
}

export interface TurnReport {
  turn: number
  /** The host's reason, or `unfinished` if the log has no end for it. */
  ending: string
  failure?: LoggedFailure
  /** The model of its last request. */
  route: Origin
  /** The model of each response. */
  responses: Origin[]
  findings: SessionFinding[]
  /** Kept only if they were asked for. */
  steps: TranscriptEntry[]
}

export interface LogProblem {
  kind: 'damaged' | 'unfinished' | 'unknown'
  why: Text
}

export interface SessionReport {
  id: string
  log: string
  header?: LogHeader
  turns: TurnReport[]
  problem?: LogProblem
}

export interface ReportOptions {
  /** Turns that began earlier are played, for what they leave in memory, but not reported. */
  since: number
  keepsSteps: boolean
  policyAt(workspace?: string): Policy
  /** What the audit file beside a log holds for a session, oldest first. */
  audited(log: string, id: string): FilterRecord[]
  onProgress(): void
}

const isAnswer = ({ text, reasoning, calls, finish = 'done' }: ResponseEntry): boolean =>
  finish === 'done' || text !== '' || reasoning !== '' || calls.length > 0

const isStep = ({ type }: TranscriptEntry): boolean => type === 'message' || type === 'response' || type === 'result'

/**
 * What the filter did, and what it would have done besides. Playback finds again what the filter left in place, and
 * that counts once. Where the filter only logged it, playback says more.
 */
function combined(done: SessionFinding[], replayed: SessionFinding[]): SessionFinding[] {
  const unmatched = new Set(done)
  const all = new Set(done)
  for (const finding of replayed) {
    const isSame = (other: SessionFinding): boolean =>
      !['rejected', 'stripped'].includes(other.action) && !!other.rules?.some(rule => finding.rules?.includes(rule))
    const same = [...unmatched].find(isSame)
    if (same) unmatched.delete(same)
    if (same && (same.action !== 'logged' || finding.action === 'logged')) continue
    if (same) all.delete(same)
    all.add(finding)
  }
  return [...all].sort((a, b) => a.step - b.step)
}

/** A turn while its entries are read. */
interface OpenTurn extends TurnReport {
  isReported: boolean
  traces: SessionFinding[]
  /** The time of each step. */
  times: number[]
}

class SessionReading {
  readonly turns: TurnReport[] = []
  private readonly playback: Playback
  private readonly header: LogHeader
  private readonly options: ReportOptions
  private readonly audited: FilterRecord[]
  private open: OpenTurn | undefined
  private route: Origin = {}

  constructor(log: string, header: LogHeader, options: ReportOptions) {
    const { id, cwd: workspace, origin } = header
    const session = new Session(id, { workspace, isSubagent: origin === 'subagent' })
    const folders = { workspace: workspace ?? '/', home: os.homedir(), dshHome: dshHome() }
    this.header = header
    this.options = options
    this.audited = options.audited(log, id)
    this.playback = new Playback(options.policyAt(workspace), { session, folders, random: randomBytes })
  }

  /** Reads the rows after the header. It goes on past whatever is damaged, and gives the first such problem. */
  async read(rows: Iterable<object>): Promise<LogProblem | undefined> {
    const reader = new SavedLogReader(this.header.origin === 'subagent')
    let problem: LogProblem | undefined
    let line = 1
    for (const row of rows) {
      const { gap } = row as Partial<LogGap>
      line++
      if (gap) problem ??= { kind: gap, why: say(`log.${gap}`, { line }) }
      try {
        for (const entry of gap ? [] : reader.read(row)) await this.add(entry)
      } catch {
        problem ??= { kind: 'damaged', why: say('log.damaged', { line }) }
      }
      this.options.onProgress()
    }
    for (const entry of reader.end()) await this.add(entry)
    this.close(Infinity)
    const { fault: cause } = this.playback
    if (cause) problem ??= { kind: 'damaged', why: say('log.unchecked', { cause }) }
    const isOpen = this.turns.some(turn => turn.ending === 'unfinished')
    return problem ?? (isOpen ? { kind: 'unfinished', why: say('log.open') } : undefined)
  }

  private async add(entry: TranscriptEntry): Promise<void> {
    const { time = Infinity } = entry
    if (entry.type === 'turn-start') this.close(time)
    // A response opens a turn too, as the line that began it may be damaged. A message may stand between turns.
    const turn =
      entry.type === 'turn-start' || entry.type === 'response' ? (this.open ??= this.begin(entry)) : this.open
    const { records, rest } = tracesIn(entry)
    const played = rest ? await this.playback.play(rest) : []
    if (!turn) return
    if (entry.type === 'response') {
      turn.route = this.route = { provider: entry.provider, model: entry.model }
      if (isAnswer(entry)) turn.responses.push(this.route)
    }
    if (isStep(entry)) turn.times.push(time)
    if (isStep(entry) && this.options.keepsSteps) turn.steps.push(entry)
    const place = { ...this.route, turn: turn.turn, step: Math.max(0, turn.times.length - 1) }
    for (const record of records) turn.traces.push({ ...record, ...place, replayed: false })
    for (const { isStillIn, ...record } of turn.isReported ? played : []) {
      const stillThere = isStillIn && this.checkFile(record.file ?? '', isStillIn)
      turn.findings.push({ ...record, ...place, replayed: true, stillThere })
    }
    if (entry.type !== 'turn-end') return
    Object.assign(turn, { ending: entry.reason, failure: entry.failure })
    this.close(time)
  }

  /** Ends the open turn. The audit file's records of it are exact, so the traces in the log count only without them. */
  private close(time: number): void {
    if (!this.open) return
    const { isReported, traces, times, ...turn } = this.open
    const later = this.audited.findIndex(record => Date.parse(record.time) > time)
    const audited = this.audited.splice(0, later < 0 ? Infinity : later).map(record => {
      const step = times.findIndex(stepTime => stepTime >= Date.parse(record.time))
      return { ...record, turn: turn.turn, replayed: false, step: step < 0 ? times.length - 1 : step }
    })
    if (isReported)
      this.turns.push({ ...turn, findings: combined(audited.length > 0 ? audited : traces, turn.findings) })
    this.open = undefined
  }

  private begin(entry: TranscriptEntry): OpenTurn {
    const { createdAt = 0, seedLength, isSeeded } = this.header
    // What a fork copied from its parent is older than the fork, and is reported with the parent.
    const isReported = (entry.time ?? Infinity) >= Math.max(this.options.since, seedLength || isSeeded ? createdAt : 0)
    const turn = entry.type === 'turn-start' ? entry.turn : 0
    return {
      turn,
      ending: 'unfinished',
      route: this.route,
      responses: [],
      findings: [],
      steps: [],
      traces: [],
      times: [],
      isReported,
    }
  }

  /** Whether debris is still in `file`, or `null` if that cannot be told here. */
  private checkFile(file: string, isStillIn: (text: string) => boolean): boolean | null {
    const { cwd } = this.header
    if (cwd === undefined || !fs.existsSync(cwd)) return null
    const expanded = file.replace(/^~(?=\/)/, () => os.homedir())
    const target = path.resolve(cwd, expanded)
    if (!fs.existsSync(target)) return /[$`]/.test(file) ? null : false
    const content = fs.statSync(target).isFile() ? readFile(target) : undefined
    return content && 'text' in content ? isStillIn(content.text) : null
  }
}

export async function reportOn({ file: log, error }: LogFile, options: ReportOptions): Promise<SessionReport> {
  const report: SessionReport = { id: path.basename(path.dirname(log)), log, turns: [] }
  try {
    if (error) throw error
    const rows = rowsOf(log)
    const { success, output: header } = v.safeParse(logHeader, rows.next().value)
    if (!success) return { ...report, problem: { kind: 'unknown', why: say('log.no-header') } }
    const { id, version } = header
    if (version > NEWEST_FORMAT)
      return { ...report, id, problem: { kind: 'unknown', why: say('log.newer', { version }) } }
    const reading = new SessionReading(log, header, options)
    const problem = await reading.read(rows)
    return { id, log, header, turns: reading.turns, problem }
  } catch (cause) {
    return { ...report, problem: { kind: 'damaged', why: say('log.unreadable', { cause: explain(cause) }) } }
  }
}
