// `counts.jsonl`, to which any number of processes append what they have counted since their last line.
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { type Count, merged, recordCount, type Stats, statsOf } from '../core/records/stats.ts'
import { inertJson } from '../core/text/escape.ts'
import { tryParseJson } from '../core/text/json-value.ts'
import { AuditFile } from './audit-file.ts'
import { textIfThere } from './read.ts'
import { fill, withClaim } from './replace.ts'
import { appendLines } from './write.ts'

const VERSION = 1
/** Above this size the lines are added up, and the oldest days go until half of it is free. */
const MAX_BYTES = 1_000_000

const fileIn = (folder: string): string => path.join(folder, 'counts.jsonl')

const lineOf = (count: Count): string => `${inertJson({ version: VERSION, ...count })}\n`

export interface StoredCounts {
  counts: Count[]
  /** How many lines a later release wrote. They are not counted. */
  newerLines: number
}

/** A line that a kill cut short is skipped. Throws if the file is there but cannot be read. */
export function readCounts(file: string): StoredCounts {
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
  const table = v.record(v.string(), whole)
  const later = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) })
  const schema = v.object({
    day: v.pipe(v.string(), v.isoDate()),
    provider: v.string(),
    model: v.string(),
    responses: whole,
    actions: table,
    rules: table,
    recoveryRules: v.optional(table),
  })
  const counts: Count[] = []
  let newerLines = 0
  for (const line of textIfThere(file).split('\n')) {
    const json = tryParseJson(line.trim())
    const result = v.safeParse(schema, json)
    if (v.is(later, json)) newerLines++
    else if (result.success) counts.push(result.output)
  }
  return { counts: merged(counts), newerLines }
}

function compact(file: string): void {
  withClaim(file, claim => {
    const { size } = fs.statSync(file)
    const { counts, newerLines } = readCounts(file)
    // Only the release that can read every line may add them up.
    if (newerLines > 0) return
    const newestFirst = counts.sort((a, b) => b.day.localeCompare(a.day))
    let room = MAX_BYTES / 2
    const kept = newestFirst.map(lineOf).filter(line => (room -= Buffer.byteLength(line)) >= 0)
    fill(claim, file, kept.reverse().join(''))
    // If another process has appended meanwhile, the next append tries again.
    if (fs.statSync(file).size === size) fs.renameSync(claim.file, file)
  })
}

export function appendCounts(folder: string, counts: readonly Count[]): void {
  const file = fileIn(folder)
  appendLines(file, merged(counts).map(lineOf).join(''))
  if (fs.statSync(file).size > MAX_BYTES) compact(file)
}

/** Counts the audit file's records up to `lastDay`, as that file may be older than the file of counts. */
function* auditedCounts(folder: string, lastDay: string): Generator<Count> {
  for (const record of new AuditFile(folder).all()) {
    if (Number.isNaN(Date.parse(record.time))) continue
    const count = recordCount(record, new Date(record.time))
    if (count.day > lastDay) return
    yield count
  }
}

/** The counts of a data folder, with those that only its audit file has. `since` spares reading what is not wanted. */
export function countsIn(folder: string, since?: string): StoredCounts {
  const { counts, newerLines } = readCounts(fileIn(folder))
  const firstDay = counts.reduce((first, { day }) => (day < first ? day : first), '9999')
  const audited = since && since > firstDay ? [] : merged([...auditedCounts(folder, firstDay)])
  // On the first day both files hold the same records, so the larger figure is the whole one.
  return { counts: merged([...counts, ...audited], Math.max), newerLines }
}

/** The figures from the day `since` (`2026-03-09`) on. */
export function statsSince(counts: readonly Count[], since?: string): Stats {
  return { since, ...statsOf(merged(counts.filter(({ day }) => !since || day >= since))) }
}

/** Throws if a file is there but cannot be read. */
export function readStats(folder: string, { since }: { since?: string } = {}): Stats {
  return statsSince(countsIn(folder, since).counts, since)
}
