// `stats`: the counts of one or more data folders, as tables or as JSON.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../core/messages/command/records.ts'
import { PLUGIN } from '../core/messages/endings.ts'
import { Explained, type Text } from '../core/messages/message.ts'
import { type Count, dayOf, type Figures, type Stats } from '../core/records/stats.ts'
import { inertJson } from '../core/text/escape.ts'
import { countsIn, readCounts, statsSince, type StoredCounts } from '../storage/counts-file.ts'
import { dataFolder } from '../storage/paths.ts'
import { parseArguments, sinceOf } from './arguments.ts'
import { requireCallersFolder } from './callers-folder.ts'
import { inForce } from './saved.ts'
import { EXIT, note, print, printLine, PROGRAM, table, warn, words } from './terminal.ts'

const OPTIONS = { since: { type: 'string' }, json: { type: 'boolean' } } as const

const COLUMNS = ['responses', 'faults', 'faultsPer1000', 'findings', 'recoveries', 'endedTurns'] as const

function section<Row extends Partial<Figures>>(heading: Text, rows: Row[], nameOf: (row: Row) => string): string[][] {
  const cellOf = (row: Row, key: (typeof COLUMNS)[number]): string =>
    key === 'faultsPer1000' ? (row[key]?.toFixed(1) ?? '-') : String(row[key] ?? '')
  const [first] = rows
  if (!first) return []
  return [
    [''],
    [words(heading), ...COLUMNS.map(key => (key in first ? words(say(`stats.${key}`)) : ''))],
    ...rows.map(row => [nameOf(row) || words(say('stats.unknown')), ...COLUMNS.map(key => cellOf(row, key))]),
  ]
}

/** The tables of the figures, after an empty line. */
export function statsTables({
  byModel,
  byProvider,
  byRule,
  byDay = [],
}: Omit<Stats, 'byDay'> & Partial<Stats>): string {
  const rows = [
    ...section(say('stats.model'), byModel, ({ provider, model }) => [provider, model].filter(Boolean).join('/')),
    ...section(say('stats.provider'), byProvider, row => row.provider),
    ...section(say('stats.rule'), byRule, row => row.rule),
    ...section(say('stats.day'), byDay, row => row.day),
  ]
  return `\n${table(rows.slice(1), { firstFigure: 1 })}`
}

/** The file of counts, or the data folder, that `given` stands for. It may also be a dsh home. */
function sourceAt(given: string): string {
  if (!fs.existsSync(given)) throw new Explained(say('tail.absent', { file: given }))
  const inHome = path.join(given, PLUGIN)
  return fs.realpathSync(fs.existsSync(inHome) ? inHome : given)
}

function countsFrom(paths: string[], since?: string): Count[] {
  const sources = new Set(paths.map(sourceAt))
  const read = (source: string): StoredCounts => {
    const isFolder = fs.statSync(source).isDirectory()
    const stored = isFolder ? countsIn(source, since) : readCounts(source)
    if (stored.counts.length + stored.newerLines > 0) return stored
    if (!isFolder) throw new Explained(say('stats.no-counts', { source }))
    warn(say('stats.no-counts', { source }))
    return stored
  }
  // A folder's own file, named beside it, would count twice.
  const isInAnother = (source: string): boolean =>
    path.basename(source) === 'counts.jsonl' && sources.has(path.dirname(source))
  const stored =
    paths.length > 0 ? [...sources].filter(source => !isInAnother(source)).map(read) : [countsIn(dataFolder(), since)]
  const count = stored.reduce((total, { newerLines }) => total + newerLines, 0)
  if (count > 0) warn(say('stats.newer', { count }))
  return stored.flatMap(({ counts }) => counts)
}

export async function stats(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS)
  requireCallersFolder(positionals)
  // Counts are kept by the day, so all of the first day counts.
  const since = values.since === undefined ? undefined : dayOf(sinceOf(values.since))
  const figures = statsSince(countsFrom(positionals, since), since)
  const { total, byDay } = figures
  if (values.json) await print(`${inertJson(figures)}\n`)
  else if (byDay[0] === undefined) await printLine(say('stats.none'))
  else {
    const { responses, findings, recoveries, endedTurns } = total
    await printLine(say('stats.total', { day: since ?? byDay[0].day, responses, findings, recoveries, endedTurns }))
    await print(statsTables(figures))
    if (byDay.some(day => day.faults > 0 && day.responses === 0)) note(say('stats.uncounted'))
  }
  if (positionals.length === 0 && !inForce().auditFile) note(say('stats.off', { program: PROGRAM }))
  return EXIT.clean
}
