// What `scan` does with each version: judges it, and then reports, accepts or repairs what was found.
import { say } from '../../messages/command/scan.ts'
import { explain } from '../../messages/explained.ts'
import type { Text } from '../../messages/message.ts'
import { diffOf } from '../fix/diff.ts'
import { type Inspection, repaired } from '../fix/repair.ts'
import { writeRepair } from '../fix/write.ts'
import { lossesIn, pastsOf } from '../git/losses.ts'
import { EXIT, note, print, warn } from '../terminal.ts'
import type { Baseline } from './baseline.ts'
import { type Content, MAX_MEGABYTES, type Version } from './content.ts'
import { type Excused, excusedIn, type Finding, findingsIn } from './findings.ts'
import type { Format } from './formats/format.ts'
import { judged, leaksIn } from './leaks.ts'
import type { ScanOptions } from './options.ts'
import { count, newSummary } from './summary.ts'

type Readable = Extract<Content, { text: string }>

const nameOf = (version: Version): string => version.path ?? version.file

export class Scanner {
  readonly summary = newSummary()
  private readonly options: ScanOptions
  private readonly format: Format
  private readonly baseline: Baseline | undefined

  constructor(options: ScanOptions, format: Format, baseline?: Baseline) {
    this.options = options
    this.format = format
    this.baseline = baseline
  }

  /** Reports an error that does not keep the other files from being scanned. */
  readonly fail = (problem: Text): void => {
    count(this.summary, 'errors')
    warn(problem)
  }

  async scan(version: Version): Promise<void> {
    const { file, content } = version
    if ('error' in content) return this.fail(say('scan.unreadable', { file, cause: content.error }))
    if ('text' in content) return this.examine(version, content)
    const { skipped } = content
    if (skipped === 'binary' || skipped === 'large') this.summary.skipped[skipped]++
    else count(this.summary, skipped === 'missing' ? 'missing' : 'submodules')
    if (skipped !== 'binary') warn(say(`skipped.${skipped}`, { file, megabytes: MAX_MEGABYTES }))
  }

  private async examine(version: Version, content: Readable): Promise<void> {
    const { summary, baseline, options } = this
    const { earlier } = version
    if (!version.isMessage) count(summary, 'files')
    const pasts = await pastsOf(version, content.text)
    const inspect = (text: string): Inspection & { all: Finding[]; excused: Excused[] } => {
      const { leaks, excused } = leaksIn(version, text, options.explain === true)
      const all = findingsIn(text, [...leaks, ...lossesIn(version, text, pasts, leaks)], earlier)
      const inWholeFile = (): Finding[] => (earlier ? findingsIn(text, judged(version, text).leaks) : all)
      const findings = baseline?.unaccepted(nameOf(version), all, inWholeFile) ?? all
      const open = new Set(findings)
      const accepted = all.filter(finding => !open.has(finding)).map(finding => finding.span)
      return { all, findings, accepted, excused: excusedIn(text, excused, earlier) }
    }
    const first = inspect(content.text)
    if (options['update-baseline']) {
      baseline?.accept(nameOf(version), first.all)
      if (earlier && first.all.length > 0) baseline?.accept(nameOf(version), this.copiesOf(version, content, first.all))
      return count(summary, 'accepted', first.all.length)
    }
    count(summary, 'accepted', first.accepted.length)
    const mayFix = options.fix && content.bytes && first.findings.length > 0
    await this.report(
      version,
      mayFix ? await this.fix(version, content.bytes!, first, inspect) : first.findings,
      first.excused,
    )
  }

  /** All the findings of the whole file that read like those of a change. */
  private copiesOf(version: Version, { text }: Readable, findings: Finding[]): Finding[] {
    const fingerprints = new Set(findings.map(finding => finding.fingerprint))
    return findingsIn(text, judged(version, text).leaks).filter(finding => fingerprints.has(finding.fingerprint))
  }

  /** Repairs what can be, and returns what is left. */
  private async fix(
    version: Version,
    before: Buffer,
    first: Inspection,
    inspect: (text: string) => Inspection,
  ): Promise<Finding[]> {
    const { file, location } = version
    const { bytes, left } = repaired(before, first, inspect)
    if (bytes === before) return left
    const isDry = this.options['dry-run']
    try {
      if (isDry) await print(diffOf(file, before, bytes))
      else await writeRepair(location ?? file, before, bytes)
    } catch (error) {
      this.fail(say('fix.unwritten', { file, cause: explain(error) }))
      return first.findings
    }
    const fixed = Math.max(1, first.findings.length - left.length)
    count(this.summary, 'fixed', fixed)
    count(this.summary, 'filesFixed')
    if (!isDry) note(say('fix.file', { file, count: fixed }))
    // A dry run leaves the file as it is, so that is where a person will look.
    return isDry ? asTheyStand(left, first.findings) : left
  }

  private async report(version: Version, findings: Finding[], excused: Excused[]): Promise<void> {
    const { summary } = this
    if (findings.length > 0) {
      // Set now, as a reader that stops early ends the process.
      process.exitCode = EXIT.findings
      count(summary, 'findings', findings.length)
      count(summary, version.isMessage ? 'messagesWithFindings' : 'filesWithFindings')
      if (version.location) count(summary, 'fixable', findings.filter(finding => finding.repair).length)
    }
    if (findings.length + excused.length > 0) await print(this.format.add(version, findings, excused))
  }
}

/** Each of `left` at the place that it had before the repairs, where that can be told. */
function asTheyStand(left: Finding[], before: Finding[]): Finding[] {
  const byFingerprint = new Map<string, Finding[]>()
  for (const finding of before.slice().reverse()) {
    if (!byFingerprint.get(finding.fingerprint)?.push(finding)) byFingerprint.set(finding.fingerprint, [finding])
  }
  return left.map(finding => ({ ...(byFingerprint.get(finding.fingerprint)?.pop() ?? finding), repair: undefined }))
}
