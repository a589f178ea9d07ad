// Counts of responses and records, and the figures that `stats` and the page make of them.
import type { Origin } from './log.ts'
import { type FilterRecord, RECORD_ACTIONS } from './record.ts'

/** What happened on one day with one model. It holds no text that a user or a model wrote. */
export interface Count {
  /** `2026-03-09`, by the local clock. */
  day: string
  provider: string
  model: string
  responses: number
  /** Records by their action, and under `ended` the turns that the filter ended. */
  actions: Record<string, number>
  /** Findings by each rule that counted in them. */
  rules: Record<string, number>
  /** The same for recoveries. Version 2.1.0 did not count them. */
  recoveryRules?: Record<string, number>
}

export interface Figures {
  responses: number
  /** What was blocked, rejected, stripped or logged in a model's output. */
  findings: number
  /** Calls recovered from text, and responses asked for again. */
  recoveries: number
  /** Findings for each 1,000 responses; `null` where no response was counted. */
  per1000: number | null
  /** Findings and recoveries together. */
  faults: number
  faultsPer1000: number | null
  /** Turns that the filter ended with a failure. */
  endedTurns: number
  /** All records by their action, those about input and guarded calls too. */
  actions: Record<string, number>
}

export interface Stats {
  /** The first day that counts, if one was asked for. */
  since?: string
  total: Figures
  /** Oldest first. A day on which nothing happened is absent. */
  byDay: (Figures & { day: string })[]
  /** Like the lists below, the most faults first. */
  byModel: (Figures & { provider: string; model: string })[]
  byProvider: (Figures & { provider: string })[]
  byRule: (Pick<Figures, 'findings' | 'recoveries' | 'per1000' | 'faults' | 'faultsPer1000'> & { rule: string })[]
}

export function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export function responseCount({ provider = '', model = '' }: Origin, time: Date): Count {
  return { day: dayOf(time), provider, model, responses: 1, actions: {}, rules: {} }
}

export function recordCount(record: Origin & Pick<FilterRecord, 'action' | 'rules' | 'script'>, time: Date): Count {
  const { kind } = RECORD_ACTIONS[record.action]
  const once = Object.fromEntries((record.rules ?? (record.script ? ['HARD_BLOCK'] : [])).map(rule => [rule, 1]))
  const count = { ...responseCount(record, time), responses: 0, actions: { [record.action]: 1 } }
  if (kind === 'finding') return { ...count, rules: once }
  return kind === 'recovery' ? { ...count, recoveryRules: once } : count
}

/** The count of a turn that the filter ended. */
export function endedCount(route: Origin, time: Date): Count {
  return { ...responseCount(route, time), responses: 0, actions: { ended: 1 } }
}

const add = (a: number, b: number): number => a + b

function combined(tables: Record<string, number>[], combine = add): Record<string, number> {
  const totals = new Map<string, number>()
  for (const [name, count] of tables.flatMap(Object.entries)) totals.set(name, combine(totals.get(name) ?? 0, count))
  return Object.fromEntries(totals)
}

function groups(counts: readonly Count[], keys: readonly ('day' | 'provider' | 'model')[]): [Count, ...Count[]][] {
  const byKey = new Map<string, [Count, ...Count[]]>()
  for (const count of counts) {
    const key = keys.map(name => count[name]).join('\n')
    if (!byKey.get(key)?.push(count)) byKey.set(key, [count])
  }
  return [...byKey.values()]
}

type CountTotals = Required<Omit<Count, 'day' | 'provider' | 'model'>>

function totalOf(counts: readonly Count[], combine = add): CountTotals {
  const tables = (key: 'actions' | 'rules' | 'recoveryRules'): Record<string, number>[] =>
    counts.map(count => count[key] ?? {})
  return {
    responses: counts.reduce((total, count) => combine(total, count.responses), 0),
    actions: combined(tables('actions'), combine),
    rules: combined(tables('rules'), combine),
    recoveryRules: combined(tables('recoveryRules'), combine),
  }
}

/** One count for each day and model. */
export function merged(counts: readonly Count[], combine = add): Count[] {
  return groups(counts, ['day', 'provider', 'model']).map(group => ({ ...group[0], ...totalOf(group, combine) }))
}

function ofKind(actions: Record<string, number>, wanted: string): number {
  const names = Object.entries(RECORD_ACTIONS).filter(([, { kind }]) => kind === wanted)
  return names.reduce((total, [name]) => total + (actions[name] ?? 0), 0)
}

const rate = (count: number, responses: number): number | null =>
  responses === 0 ? null : Math.round((count / responses) * 10_000) / 10

/** Findings from a time when responses were not counted would inflate a rate. */
const measured = (counts: readonly Count[]): Count[] => counts.filter(count => count.responses > 0)

/** The figures for the findings and recoveries that `pick` takes, from all counts and from those that can be rated. */
function rated(
  all: CountTotals,
  ratable: CountTotals,
  pick: (totals: CountTotals) => [findings: number, recoveries: number],
) {
  const [findings, recoveries] = pick(all)
  const [found, recovered] = pick(ratable)
  return {
    findings,
    recoveries,
    per1000: rate(found, ratable.responses),
    faults: findings + recoveries,
    faultsPer1000: rate(found + recovered, ratable.responses),
  }
}

function figuresOf(counts: readonly Count[]): Figures {
  const all = totalOf(counts)
  const { ended: endedTurns = 0, ...actions } = all.actions
  const figures = rated(all, totalOf(measured(counts)), totals => [
    ofKind(totals.actions, 'finding'),
    ofKind(totals.actions, 'recovery'),
  ])
  return { responses: all.responses, ...figures, endedTurns, actions }
}

function ruleFigures(counts: readonly Count[]): Stats['byRule'] {
  const [all, ratable] = [totalOf(counts), totalOf(measured(counts))]
  return Object.keys({ ...all.rules, ...all.recoveryRules }).map(rule => ({
    rule,
    ...rated(all, ratable, ({ rules, recoveryRules }) => [rules[rule] ?? 0, recoveryRules[rule] ?? 0]),
  }))
}

const mostFirst = <Row extends { faults: number }>(rows: Row[]): Row[] => rows.sort((a, b) => b.faults - a.faults)

/** `counts` are merged already. */
export function statsOf(counts: readonly Count[]): Stats {
  // A change of settings is a record too, and has no model.
  const ofModels = counts.filter(count => count.provider || count.model || figuresOf([count]).faults > 0)
  return {
    total: figuresOf(counts),
    byDay: groups(counts, ['day'])
      .map(group => ({ day: group[0].day, ...figuresOf(group) }))
      .sort((a, b) => a.day.localeCompare(b.day)),
    byModel: mostFirst(
      groups(ofModels, ['provider', 'model']).map(group => {
        const { provider, model } = group[0]
        return { provider, model, ...figuresOf(group) }
      }),
    ),
    byProvider: mostFirst(
      groups(ofModels, ['provider']).map(group => ({ provider: group[0].provider, ...figuresOf(group) })),
    ),
    byRule: mostFirst(ruleFigures(counts)),
  }
}
