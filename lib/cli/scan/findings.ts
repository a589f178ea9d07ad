// The judge's leaks as a person reads them: by line and column, and one for each place.
import type { Exemption } from '../../core/detect/examine.ts'
import type { Message, Text } from '../../core/messages/message.ts'
import type { Rule } from '../../core/detect/rule.ts'
import type { Sample } from '../../core/text/sample.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { type Edit, pieceAt, type Span } from '../../core/text/span.ts'
import type { Leak } from './leaks.ts'
import { Lines, type Region, SAMPLE_LENGTH } from './lines.ts'

type Edits = readonly Edit[]

/** A run of hits. */
export interface FileFinding extends Region, Sample {
  span: Span
  /** The heaviest of `rules`. */
  rule: Rule
  rules: string[]
  score: number
  fingerprint: string
  /** The repairs of its leaks, or absent if it needs a person. A leak's repair is shared by all its findings. */
  repair?: Edits[]
  detail?: Text
  lastCommit?: string
}

export interface ExemptHit extends Region, Sample {
  rule: string
  why: Message
}

interface LeakHit extends Span {
  rule: Rule
  leak: Leak
}

interface HitRun extends Span {
  hits: LeakHit[]
}

/** Joins the hits that lie close together on a line: one leak trips many rules, and should be read once. */
function runsOf(hits: LeakHit[], lines: Lines): HitRun[] {
  const runs: HitRun[] = []
  for (const hit of hits.sort((a, b) => a.start - b.start)) {
    const run = runs.at(-1)
    if (run && hit.start - run.end <= SAMPLE_LENGTH && lines.lineAt(hit.start) <= lines.lineAt(run.end - 1)) {
      run.hits.push(hit)
      run.end = Math.max(run.end, hit.end)
    } else runs.push({ start: hit.start, end: hit.end, hits: [hit] })
  }
  return runs
}

const editStarts = new WeakMap<Edits, number[]>()

function covers(repair: Edits, hit: Span): boolean {
  if (!editStarts.has(repair))
    editStarts.set(
      repair,
      repair.map(edit => edit.start),
    )
  const edit = repair[pieceAt(editStarts.get(repair)!, hit.start)]
  return edit !== undefined && edit.start <= hit.start && hit.end <= edit.end
}

/** A repair of only some of a run's hits could take away the evidence, and leave the rest unseen. */
function repairOf(hits: LeakHit[], leaks: Leak[]): Edits[] | undefined {
  const repairs = leaks.map(leak => leak.repair ?? []).filter(repair => repair.length > 0)
  const isRepaired = (hit: LeakHit): boolean => !!hit.leak.repair || repairs.some(repair => covers(repair, hit))
  return repairs.length > 0 && hits.every(isRepaired) ? repairs : undefined
}

function findingOf({ hits, ...span }: HitRun, lines: Lines): FileFinding {
  const leaks = [...new Set(hits.map(hit => hit.leak))]
  const detail = leaks.find(leak => leak.detail)?.detail
  return {
    ...lines.regionOf(span),
    ...lines.sampleOf(span),
    span,
    rule: hits.reduce((heaviest, hit) => (hit.rule.weight > heaviest.rule.weight ? hit : heaviest)).rule,
    rules: [...new Set(hits.map(hit => hit.rule.id))],
    score: leaks.reduce((most, leak) => Math.max(most, leak.score), 0),
    fingerprint: lines.fingerprintOf(span),
    repair: repairOf(hits, leaks),
    detail: detail && { en: maskSecrets(detail.en), zh: maskSecrets(detail.zh) },
    lastCommit: leaks.find(leak => leak.lastCommit)?.lastCommit,
  }
}

export function findingsIn(text: string, leaks: readonly Leak[]): FileFinding[] {
  if (leaks.length === 0) return []
  const lines = new Lines(text)
  const hits = leaks.flatMap(leak => leak.hits.map(({ start, end, rule }) => ({ start, end, rule, leak })))
  return runsOf(hits, lines).map(run => findingOf(run, lines))
}

export function excusedIn(text: string, exemptions: readonly Exemption[]): ExemptHit[] {
  if (exemptions.length === 0) return []
  const lines = new Lines(text)
  return exemptions
    .map(exemption => ({
      ...lines.regionOf(exemption),
      rule: exemption.rule.id,
      why: exemption.why,
      ...lines.sampleOf(exemption),
    }))
    .sort((a, b) => a.line - b.line || a.column - b.column)
}
