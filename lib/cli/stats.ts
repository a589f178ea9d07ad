import { readStats } from '../storage/counts-file.ts'
import { dataFolder } from '../storage/paths.ts'
import { say } from '../core/messages/command/records.ts'
import { Explained, type Text } from '../core/messages/message.ts'
import { dayOf, type Figures, type Stats } from '../core/records/stats.ts'
import { inertJson, quote } from '../core/text/escape.ts'
import { parseArguments } from './arguments.ts'
import { inForce } from './saved.ts'
import { table } from './table.ts'
import { EXIT, note, print, printLine, PROGRAM, words } from './terminal.ts'

const OPTIONS = { since: { type: 'string' }, json: { type: 'boolean' } } as const

const HOURS = { h: 1, d: 24, w: 7 * 24 }

/** The day of a date, of a time, or of `7d` ago. Counts are kept by the day, so all of that day counts. */
function firstDay(given: string): string {
  const [, amount, unit] = /^(\d{1,4})([hdw])$/.exec(given) ?? []
  if (amount) return dayOf(new Date(Date.now() - Number(amount) * HOURS[unit as keyof typeof HOURS] * 3_600_000))
  const [, day, time] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(given) ?? []
  const date = new Date(time ? given : `${day}T12:00`)
  // The engine takes the 30th of February for a day in March.
  if (Number.isNaN(date.getTime()) || !day || (!time && dayOf(date) !== day)) {
    throw new Explained(say('stats.since', { given: quote(given) }))
  }
  return dayOf(date)
}

const rateOf = (per1000: number | null): string => per1000?.toFixed(1) ?? '-'

function section<Row extends Figures>(heading: Text, rows: Row[], nameOf: (row: Row) => string): string[][] {
  const columns = [heading, say('stats.responses'), say('stats.findings'), say('stats.rate'), say('stats.recoveries')]
  const cellsOf = (row: Row): string[] =>
    [nameOf(row) || words(say('stats.unknown')), row.responses, row.findings, rateOf(row.per1000), row.recoveries].map(
      String,
    )
  return [[''], columns.map(words), ...rows.map(cellsOf)]
}

function tables({ byModel, byProvider, byRule, byDay }: Stats): string {
  const rules = [
    [''],
    [words(say('stats.rule')), '', words(say('stats.findings')), words(say('stats.rate'))],
    ...byRule.map(({ rule, findings, per1000 }) => [rule, '', String(findings), rateOf(per1000)]),
  ]
  const rows = [
    ...section(say('stats.model'), byModel, ({ provider, model }) => [provider, model].filter(Boolean).join('/')),
    ...section(say('stats.provider'), byProvider, row => row.provider),
    ...(byRule.length > 0 ? rules : []),
    ...section(say('stats.day'), byDay, row => row.day),
  ]
  return `\n${table(rows.slice(1), { firstFigure: 1 })}`
}

export async function stats(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS, false)
  const figures = readStats(dataFolder(), { since: values.since === undefined ? undefined : firstDay(values.since) })
  const { total, byDay } = figures
  if (values.json) await print(`${inertJson(figures)}\n`)
  else if (byDay[0] === undefined) await printLine(say('stats.none'))
  else {
    const { responses, findings, recoveries } = total
    await printLine(say('stats.total', { day: figures.since ?? byDay[0].day, responses, findings, recoveries }))
    await print(tables(figures))
    if (byDay.some(day => day.findings > 0 && day.responses === 0)) note(say('stats.uncounted'))
  }
  if (!inForce().auditFile) note(say('stats.off', { program: PROGRAM }))
  return EXIT.clean
}
