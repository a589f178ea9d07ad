// Asks the judge about one text: as it stands, as a change, and against the history of its file.
import { standInsIn } from '../../core/detect/placeholders.ts'
import { judge } from '../../core/judge/judge.ts'
import type { Span } from '../../core/text/span.ts'
import { Blobs } from '../git/blobs.ts'
import { Git, tryGit } from '../git/git.ts'
import { changesIn, COMMIT_HEADER, parseRaw, RAW } from '../git/raw.ts'
import type { Baseline } from './baseline.ts'
import { nameOf, type Version } from './content.ts'
import { excusedIn, type ExemptHit, type FileFinding, findingsIn, type Leak } from './findings.ts'

export interface Inspection {
  /** Those that the baseline does not accept. */
  findings: FileFinding[]
  accepted: FileFinding[]
  excused: ExemptHit[]
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end

/** The verdict on `after` as the whole text of the version's file. */
function judged({ path, scope }: Version, after: string, before?: string, explain = false) {
  const write = { kind: 'write', path, after, before } as const
  const { findings, excused } = judge([write], {}, scope.policy, { mode: 'audit', stored: true, explain })
  return { leaks: findings.filter(finding => !finding.weak), excused }
}

/** How many versions of a file are looked through. */
const MAX_VERSIONS = 200

/** The last version of a file that had what `standIns` took the place of. */
interface PreviousVersion {
  commit: string
  text: string
  standIns: Set<string>
}

function lineAt(text: string, { start }: Span): string {
  const end = text.indexOf('\n', start)
  return text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end).trim()
}

/** The committed versions of a file, newest first. Any failure only ends the list. */
async function* versionsOf(top: string, path: string): AsyncGenerator<{ commit: string; text: string }> {
  const options = ['--follow', `--max-count=${MAX_VERSIONS}`, '--no-show-signature', '--root', ...COMMIT_HEADER, ...RAW]
  const log = new Git(top, ['log', ...options, '--', path])
  const blobs = new Blobs(top)
  try {
    for await (const { id, commit } of changesIn(parseRaw(log.output))) {
      const text = await blobs.text(id)
      if (text === undefined || !commit) return
      yield { commit: commit.id, text }
    }
  } finally {
    log.stop()
    blobs.close()
  }
}

const hasCommits = new Map<string, boolean>()

function isRepository(top: string): boolean {
  if (!hasCommits.has(top)) hasCommits.set(top, tryGit(top, ['rev-parse', '--verify', '--quiet', 'HEAD']) !== undefined)
  return hasCommits.get(top)!
}

/**
 * A file on the disk does not show what it has lost, so its history is searched. Gives, for each placeholder line, the
 * version before it was added, if content was lost in that change.
 */
async function previousVersionsOf(version: Version, text: string): Promise<PreviousVersion[]> {
  const { location, path, scope } = version
  if (location === undefined || path === undefined) return []
  const waiting = new Set(standInsIn(text, path).map(span => lineAt(text, span)))
  if (waiting.size === 0 || !isRepository(scope.top)) return []
  const previous: PreviousVersion[] = []
  let newer = text
  for await (const older of versionsOf(scope.top, path)) {
    const lines = new Set(older.text.split('\n').map(line => line.trim()))
    const added = [...waiting].filter(line => !lines.has(line))
    const after = newer
    const lost = added.length > 0 ? judged(version, after, older.text).leaks.flatMap(leak => leak.hits) : []
    const standIns = new Set(lost.map(hit => lineAt(after, hit)).filter(line => added.includes(line)))
    if (standIns.size > 0) previous.push({ ...older, standIns })
    for (const line of added) waiting.delete(line)
    if (waiting.size === 0) break
    newer = older.text
  }
  return previous
}

/** What `text` still lacks of its previous versions, less what is among `known` already. */
function lossesIn(version: Version, text: string, previous: PreviousVersion[], known: readonly Leak[]): Leak[] {
  return previous.flatMap(older =>
    judged(version, text, older.text)
      .leaks.filter(leak => leak.hits.some(hit => older.standIns.has(lineAt(text, hit))))
      .filter(leak => leak.detail !== undefined || !known.some(other => overlap(other, leak)))
      .map(leak => ({ ...leak, lastCommit: older.commit })),
  )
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

/** Makes the function that inspects a version: first its `original` text, and then what each repair makes of it. */
export async function inspector(
  version: Version,
  original: string,
  baseline: Baseline | undefined,
  explain = false,
): Promise<(text: string) => Inspection> {
  const previous = await previousVersionsOf(version, original)
  const [firstParent, ...otherParents] = version.earlier ?? []
  const file = nameOf(version)
  return text => {
    const { leaks: found, excused } = judged(version, text, firstParent, explain)
    // In a merge, a leak must be new against every parent.
    const againstOthers = found.length > 0 ? otherParents.map(before => judged(version, text, before).leaks) : []
    const leaks = found.filter(leak => againstOthers.every(others => others.some(other => overlap(other, leak))))
    const all = findingsIn(text, [...leaks, ...lossesIn(version, text, previous, leaks)])
    const accepted = baseline?.knows(file, all)
      ? baseline.acceptedAmong(file, withOldCopies(version, text, all))
      : undefined
    return {
      findings: all.filter(finding => !accepted?.has(finding)),
      accepted: all.filter(finding => accepted?.has(finding)),
      excused: excusedIn(text, excused),
    }
  }
}
