// Counts of responses and records, and the figures that `stats` and the page make of them.
import { type FilterRecord, RECORD_ACTIONS } from './record.ts'

/** What happened on one day with one model. It holds no text that a user or a model wrote. */
export interface Count {
  /** `2026-03-09`, by the local clock. */
  day: string
  provider: string
  model: string
  responses: number
  /** Records by their action. */
  actions: Record<string, number>
  /** Records by each rule that counted in them. */
  rules: Record<string, number>
}

export interface Figures {
  responses: number
  /** What was blocked, rejected, stripped or logged in a model's output. */
  findings: number
  /** Calls recovered from text, and responses asked for again. */
  recoveries: number
  /** Findings for each 1,000 responses; `null` where no response was counted. */
  per1000: number | null
  /** All records by their action, those about input and guarded calls too. */
  actions: Record<string, number>
}

export interface Stats {
  /** The first day that counts, if one was asked for. */
  since?: string
  total: Figures
  /** Oldest first. A day on which nothing happened is absent. */
  byDay: (Figures & { day: string })[]
  /** Like the lists below, the most findings first. */
  byModel: (Figures & { provider: string; model: string })[]
  byProvider: (Figures & { provider: string })[]
  byRule: { rule: string; findings: number; per1000: number | null }[]
}

export function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

type Route = Pick<FilterRecord, 'provider' | 'model'>

export function responseCount({ provider = '', model = '' }: Route, time: Date): Count {
  return { day: dayOf(time), provider, model, responses: 1, actions: {}, rules: {} }
}

export function recordCount(record: Route & Pick<FilterRecord, 'action' | 'rules' | 'script'>, time: Date): Count {
  const isFinding = RECORD_ACTIONS[record.action].kind === 'finding'
  const rules = isFinding ? (record.rules ?? (record.script ? ['HARD_BLOCK'] : [])) : []
  const once = Object.fromEntries(rules.map(rule => [rule, 1]))
  return { ...responseCount(record, time), responses: 0, actions: { [record.action]: 1 }, rules: once }
}

type Combine = (a: number, b: number) => number

const add: Combine = (a, b) => a + b

function combined(tables: Record<string, number>[], combine: Combine): Record<string, number> {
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

function totalOf(counts: readonly Count[], combine = add): Pick<Count, 'responses' | 'actions' | 'rules'> {
  const tables = (key: 'actions' | 'rules'): Record<string, number>[] => counts.map(count => count[key])
  return {
    responses: counts.reduce((total, count) => combine(total, count.responses), 0),
    actions: combined(tables('actions'), combine),
    rules: combined(tables('rules'), combine),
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

function figuresOf(counts: readonly Count[]): Figures {
  const { responses, actions } = totalOf(counts)
  const per1000 = rate(ofKind(totalOf(measured(counts)).actions, 'finding'), responses)
  return { responses, findings: ofKind(actions, 'finding'), recoveries: ofKind(actions, 'recovery'), per1000, actions }
}

const mostFirst = <Row extends { findings: number }>(rows: Row[]): Row[] => rows.sort((a, b) => b.findings - a.findings)

/** `counts` are merged already. */
export function statsOf(counts: readonly Count[]): Stats {
  const { responses, rules } = totalOf(measured(counts))
  // A change of settings is a record too, and has no model.
  const ofModels = counts.filter(count => count.provider || count.model || figuresOf([count]).findings > 0)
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
    byRule: mostFirst(
      Object.entries(totalOf(counts).rules).map(([rule, findings]) => {
        return { rule, findings, per1000: rate(rules[rule] ?? 0, responses) }
      }),
    ),
  }
}
