// The judge's leaks as a person reads them: by line and column, and one for each place.
import { createHash } from 'node:crypto'
import type { Exemption } from '../../core/detect/examine.ts'
import type { Finding, Rule } from '../../core/detect/rule.ts'
import type { Message, Text } from '../../core/messages/message.ts'
import { type Sample, sampleAround } from '../../core/text/sample.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { type Edit, pieceAt, type Span } from '../../core/text/span.ts'

const SAMPLE_LENGTH = 120

/** How many characters of its line, on each side, go into a finding's fingerprint. */
const FINGERPRINT_REACH = 200

/** Lines and columns count from 1, columns in UTF-16 code units. The end is just past the last character. */
export interface Region {
  line: number
  column: number
  endLine: number
  endColumn: number
}

/** A text by its lines. Secrets are masked in the whole text first, so a sample cannot show half of one. */
class Lines {
  private readonly masked: string
  /** Where each line starts, and where one more would. */
  private readonly starts = [0]

  constructor(text: string) {
    this.masked = maskSecrets(text)
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1)
    this.starts.push(text.length + 1)
  }

  lineAt(offset: number): number {
    return pieceAt(this.starts, offset) + 1
  }

  regionOf({ start, end }: Span): Region {
    const line = this.lineAt(start)
    const endLine = this.lineAt(Math.max(start, end - 1))
    return { line, column: start - this.starts[line - 1]! + 1, endLine, endColumn: end - this.starts[endLine - 1]! + 1 }
  }

  sampleOf(span: Span): Sample {
    const { start, end } = this.widened(span, SAMPLE_LENGTH)
    return sampleAround(
      this.masked.slice(start, end),
      { start: span.start - start, end: span.end - start },
      SAMPLE_LENGTH,
    )
  }

  /** The same for the same words, wherever the line moves and however it is indented. */
  fingerprintOf(span: Span): string {
    const { start, end } = this.widened(span, FINGERPRINT_REACH)
    const words = this.masked.slice(start, end).replace(/[ \t]+/g, '')
    return createHash('sha256').update(words).digest('hex').slice(0, 20)
  }

  /** `span` with up to `margin` more on each side, within its lines. */
  private widened(span: Span, margin: number): Span {
    const { line, endLine } = this.regionOf(span)
    const lineEnd = Math.max(span.end, this.starts[endLine]! - 1)
    return { start: Math.max(this.starts[line - 1]!, span.start - margin), end: Math.min(lineEnd, span.end + margin) }
  }
}

export interface Leak extends Finding {
  /** Set if it is a loss: the last commit of the file that had what is gone. */
  readonly lastCommit?: string
}

/** Hits that lie close together, which are reported as one. */
export interface FileFinding extends Region, Sample {
  span: Span
  /** The heaviest of `rules`. */
  rule: Rule
  rules: string[]
  score: number
  fingerprint: string
  /** The repairs of its leaks, or absent if it needs a person. A leak's repair is shared by all its findings. */
  repair?: (readonly Edit[])[]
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

const editStarts = new WeakMap<readonly Edit[], number[]>()

function covers(repair: readonly Edit[], hit: Span): boolean {
  const starts = editStarts.get(repair) ?? repair.map(edit => edit.start)
  editStarts.set(repair, starts)
  const edit = repair[pieceAt(starts, hit.start)]
  return edit !== undefined && edit.start <= hit.start && hit.end <= edit.end
}

/** A repair of only some of a run's hits could take away the evidence, and leave the rest unseen. */
function repairOf(hits: LeakHit[], leaks: Leak[]): FileFinding['repair'] {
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

/** The findings that have the same `key`, in their order. */
export function groupedBy(findings: FileFinding[], key: (finding: FileFinding) => string): Map<string, FileFinding[]> {
  const groups = new Map<string, FileFinding[]>()
  for (const finding of findings) {
    if (!groups.get(key(finding))?.push(finding)) groups.set(key(finding), [finding])
  }
  return groups
}

export const byFingerprint = (findings: FileFinding[]): Map<string, FileFinding[]> =>
  groupedBy(findings, finding => finding.fingerprint)
