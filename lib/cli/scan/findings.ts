// The judge's leaks as a person reads them: by line and column, and one for each place.
import type { Exemption } from '../../core/detect/examine.ts'
import type { Message, Text } from '../../core/messages/message.ts'
import type { Rule } from '../../core/detect/rule.ts'
import type { Sample } from '../../core/text/sample.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { Edit, Span } from '../../core/text/span.ts'
import type { Leak } from './leaks.ts'
import { Lines, type Region, SAMPLE_LENGTH } from './lines.ts'

/** A run of hits. */
export interface Finding extends Region, Sample {
  span: Span
  /** The heaviest of `rules`. */
  rule: Rule
  rules: string[]
  score: number
  fingerprint: string
  /** Absent if it needs a person. */
  repair?: Edit[]
  detail?: Text
  lastCommit?: string
}

export interface Excused extends Region, Sample {
  rule: string
  why: Message
}

interface Hit extends Span {
  rule: Rule
  leak: Leak
}

interface Run extends Span {
  hits: Hit[]
}

/** Joins the hits that lie close together on a line: one leak trips many rules, and should be read once. */
function runsOf(hits: Hit[], lines: Lines): Run[] {
  const runs: Run[] = []
  for (const hit of hits.sort((a, b) => a.start - b.start)) {
    const run = runs.at(-1)
    if (run && hit.start - run.end <= SAMPLE_LENGTH && lines.lineAt(hit.start) <= lines.lineAt(run.end - 1)) {
      run.hits.push(hit)
      run.end = Math.max(run.end, hit.end)
    } else runs.push({ start: hit.start, end: hit.end, hits: [hit] })
  }
  return runs
}

/** A repair of only some of a run's hits could take away the evidence, and leave the rest unseen. */
function repairOf(hits: Hit[], leaks: Leak[]): Edit[] | undefined {
  const edits = leaks.flatMap(leak => leak.repair ?? [])
  const isMended = (hit: Hit): boolean =>
    !!hit.leak.repair || edits.some(edit => edit.start <= hit.start && hit.end <= edit.end)
  return edits.length > 0 && hits.every(isMended) ? edits : undefined
}

function findingOf({ hits, ...span }: Run, lines: Lines): Finding {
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

export function findingsIn(text: string, leaks: readonly Leak[]): Finding[] {
  if (leaks.length === 0) return []
  const lines = new Lines(text)
  const hits = leaks.flatMap(leak => leak.hits.map(({ start, end, rule }) => ({ start, end, rule, leak })))
  return runsOf(hits, lines).map(run => findingOf(run, lines))
}

export function excusedIn(text: string, excuses: readonly Exemption[]): Excused[] {
  if (excuses.length === 0) return []
  const lines = new Lines(text)
  return excuses
    .map(excuse => ({ ...lines.regionOf(excuse), rule: excuse.rule.id, why: excuse.why, ...lines.sampleOf(excuse) }))
    .sort((a, b) => a.line - b.line || a.column - b.column)
}
