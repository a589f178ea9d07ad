// All that `scan` learns about one text.
import { lossesIn, type PreviousVersion } from '../git/losses.ts'
import type { Baseline } from './baseline.ts'
import { nameOf, type Version } from './content.ts'
import { type ExemptHit, excusedIn, type FileFinding, findingsIn } from './findings.ts'
import { judged, leaksIn } from './leaks.ts'

export interface Inspection {
  /** Those that the baseline does not accept. */
  findings: FileFinding[]
  accepted: FileFinding[]
  excused: ExemptHit[]
}

interface Known {
  previous: PreviousVersion[]
  baseline?: Baseline
  explain: boolean
}

/** Adds the identical findings that the file had before this change, because they use up the baseline's count first. */
export function withOldCopies(version: Version, text: string, findings: FileFinding[]): FileFinding[] {
  if (!version.earlier || findings.length === 0) return findings
  const fingerprints = new Set(findings.map(finding => finding.fingerprint))
  const starts = new Set(findings.map(finding => finding.span.start))
  const isOldCopy = ({ fingerprint, span }: FileFinding): boolean =>
    fingerprints.has(fingerprint) && !starts.has(span.start)
  return [...findingsIn(text, judged(version, text).leaks).filter(isOldCopy), ...findings]
}

/** `text` is the version's own, or what a repair has made of it. */
export function inspect(version: Version, text: string, { previous, baseline, explain }: Known): Inspection {
  const { leaks, excused } = leaksIn(version, text, explain)
  const all = findingsIn(text, [...leaks, ...lossesIn(version, text, previous, leaks)])
  const file = nameOf(version)
  const accepted = baseline?.knows(file, all)
    ? baseline.acceptedAmong(file, withOldCopies(version, text, all))
    : undefined
  return {
    findings: all.filter(finding => !accepted?.has(finding)),
    accepted: all.filter(finding => accepted?.has(finding)),
    excused: excusedIn(text, excused),
  }
}
