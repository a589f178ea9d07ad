// `sessions`: reads one log at a time, prints its report, and keeps only the totals.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/sessions.ts'
import { FILTERED, PLUGIN } from '../../core/messages/endings.ts'
import { Explained, textOf } from '../../core/messages/message.ts'
import type { FilterRecord } from '../../core/records/record.ts'
import { type Count, endedCount, merged, recordCount, responseCount, statsOf } from '../../core/records/stats.ts'
import { CFG, PRESETS } from '../../core/settings/settings.ts'
import { Recent } from '../../core/text/collections.ts'
import { inertJson, quote } from '../../core/text/escape.ts'
import { isLogName, type LogFile, logsAt } from '../../hosts/dsh/saved/files.ts'
import { AuditFile } from '../../storage/audit-file.ts'
import { dshHome, isInside } from '../../storage/paths.ts'
import { Projects } from '../../storage/projects.ts'
import { parseArguments, sinceOf } from '../arguments.ts'
import { requireCallersFolder } from '../callers-folder.ts'
import { JsonList } from '../scan/formats/json.ts'
import { statsTables } from '../stats.ts'
import { EXIT, print, printLine, PROGRAM, showProgress, totalOf, warn } from '../terminal.ts'
import { sessionJson, sessionText } from './print.ts'
import { type ReportOptions, reportOn, type SessionReport } from './report.ts'

const OPTIONS = { since: { type: 'string' }, json: { type: 'boolean' } } as const

const BALANCED = { ...CFG, ...PRESETS.balanced }

/** A word that names no file is a session's id, or part of one, unless it is written like a path. */
const isId = (word: string): boolean => !fs.existsSync(word) && /^[\w-]+$/.test(word)

/** The folders and files to read. One that lies inside another is left out, so that no session counts twice. */
function targetsOf(paths: string[]): string[] {
  const absent = paths.find(given => !fs.existsSync(given))
  if (absent !== undefined) throw new Explained(say('absent', { path: absent }))
  const inHome = [path.join(dshHome(), 'sessions')]
  const targets = [...new Set((paths.length > 0 ? paths : inHome).map(given => path.resolve(given)))]
  return targets.filter(target => !targets.some(other => other !== target && isInside(other, target)))
}

function* logsFor(targets: string[], ids: string[], since: number): Generator<LogFile> {
  for (const target of targets.filter(fs.existsSync)) {
    for (const log of logsAt(target)) {
      const name = path.basename(isLogName(log.file) ? path.dirname(log.file) : log.file)
      if (log.changed >= since && (ids.length === 0 || ids.some(id => name.includes(id)))) yield log
    }
  }
}

/** The records of a data folder by session, oldest first. The audit file is bounded, and so is this. */
function recordsBySession(folder: string): Map<string | undefined, FilterRecord[]> {
  const bySession = new Map<string | undefined, FilterRecord[]>()
  try {
    for (const record of new AuditFile(folder).latest(Infinity)) {
      if (!record.purpose && !bySession.get(record.sessionId)?.push(record)) bySession.set(record.sessionId, [record])
    }
  } catch {
    // The logs themselves still tell most of what the filter did.
  }
  return bySession
}

function auditReader(): ReportOptions['audited'] {
  const homes = new Recent<string, ReturnType<typeof recordsBySession>>(1)
  return (log, id) => {
    // A log is HOME/sessions/PROJECT/ID/FILE.
    const folder = path.resolve(log, '../../../..', PLUGIN)
    return [...(homes.get(folder, () => recordsBySession(folder)).get(id) ?? [])]
  }
}

/** The totals, as `summary` has them. */
class Totals {
  readonly figures = { sessions: 0, turns: 0, findings: 0, stillThere: 0, damaged: 0, unfinished: 0, unknown: 0 }
  private counts: Count[] = []

  add({ turns, problem }: SessionReport): void {
    const findings = turns.flatMap(turn => turn.findings)
    this.figures.sessions++
    this.figures.turns += turns.length
    this.figures.findings += findings.length
    this.figures.stillThere += findings.filter(finding => finding.stillThere).length
    if (problem) this.figures[problem.kind]++
    // Days are not told apart here, so the counts take no more room than there are models.
    const day = new Date(0)
    this.counts = merged([
      ...this.counts,
      ...turns.flatMap(turn => turn.responses).map(route => responseCount(route, day)),
      ...findings.map(finding => recordCount(finding, day)),
      ...turns.filter(turn => turn.failure?.code === FILTERED).map(turn => endedCount(turn.route, day)),
    ])
  }

  summary() {
    const { total, byModel, byProvider, byRule } = statsOf(this.counts)
    return { ...this.figures, total, byModel, byProvider, byRule }
  }
}

async function printSummary(summary: ReturnType<Totals['summary']>): Promise<void> {
  const { sessions, turns, stillThere, damaged, unfinished, unknown, total } = summary
  await printLine(say('summary', { sessions, turns, responses: total.responses, faults: total.faults }))
  if (total.responses > 0) await print(statsTables(summary))
  const count = damaged + unfinished + unknown
  if (count + stillThere > 0) await print('\n')
  if (count > 0) await printLine(say('summary.unread', { count }))
  if (stillThere > 0) await printLine(say('summary.debris', { count: stillThere, program: PROGRAM }))
}

export async function sessions(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS)
  const ids = positionals.filter(isId)
  const paths = positionals.filter(word => !ids.includes(word))
  requireCallersFolder(paths)
  const targets = targetsOf(paths)
  const since = values.since === undefined ? 0 : sinceOf(values.since).getTime()
  const where = targets.join(', ')
  const unknownId = ids.find(id => logsFor(targets, [id], 0).next().done)
  if (unknownId !== undefined) throw new Explained(say('no-such-id', { id: quote(unknownId), where }))
  if (paths.length > 0 && logsFor(targets, [], 0).next().done) throw new Explained(say('none', { where }))

  const totals = new Totals()
  const projects = new Projects(() => {})
  const list = new JsonList('{"sessions":')
  let done = 0
  let total: number | undefined
  const options: ReportOptions = {
    since,
    keepsSteps: ids.length > 0,
    policyAt: workspace => projects.policy(BALANCED, workspace),
    audited: auditReader(),
    onProgress: () =>
      showProgress(() => say('progress', { done, total: (total ??= totalOf(logsFor(targets, ids, since))) })),
  }
  for (const log of logsFor(targets, ids, since)) {
    done++
    const report = await reportOn(log, options)
    if (since > 0 && report.turns.length === 0 && !report.problem) continue
    totals.add(report)
    await print(values.json ? list.add([inertJson(sessionJson(report))]) : sessionText(report))
    if (report.problem) warn(say('problem', { log: report.log, why: report.problem.why }))
  }

  const summary = totals.summary()
  for (const problem of projects.problems()) warn(textOf(problem))
  if (values.json) await print(`${list.close()},"summary":${inertJson(summary)}}\n`)
  else if (summary.sessions > 0) await printSummary(summary)
  else await printLine(say(since > 0 ? 'none-since' : 'none', { where }))
  if (summary.damaged + summary.unknown > 0) return EXIT.error
  return summary.findings + summary.unfinished > 0 ? EXIT.findings : EXIT.clean
}
