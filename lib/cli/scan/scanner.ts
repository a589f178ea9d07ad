// What `scan` does with each version: judges it, and then reports, accepts or repairs what was found.
import path from 'node:path'
import { say } from '../../core/messages/command/scan.ts'
import { explain, type Text } from '../../core/messages/message.ts'
import { isLogName } from '../../hosts/dsh/saved/files.ts'
import { diffOf } from '../fix/diff.ts'
import { repaired, writeRepair } from '../fix/repair.ts'
import { previousVersionsOf } from '../git/losses.ts'
import { EXIT, note, print, PROGRAM, warn } from '../terminal.ts'
import type { Baseline } from './baseline.ts'
import { MAX_MEGABYTES, nameOf, type Version } from './content.ts'
import type { ExemptHit, FileFinding } from './findings.ts'
import type { OutputFormat } from './formats/format.ts'
import { type Inspection, inspect, withOldCopies } from './inspection.ts'
import type { ScanArguments } from './options.ts'
import { count, newSummary } from './summary.ts'

const isSessionLog = ({ file, content }: Version): boolean =>
  'text' in content ? content.text.startsWith('{"type":"session","version":') : isLogName(file)

export class ScanRun {
  readonly summary = newSummary()
  private readonly options: ScanArguments
  private readonly format: OutputFormat
  private readonly baseline: Baseline | undefined
  private hasPointed = false

  constructor(options: ScanArguments, format: OutputFormat, baseline?: Baseline) {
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
    if (isSessionLog(version)) this.pointToSessions(version)
    if ('text' in content) return this.examine(version, content.text, content.bytes)
    const { skipped } = content
    if (skipped === 'binary' || skipped === 'large') this.summary.skipped[skipped]++
    else count(this.summary, skipped === 'missing' ? 'missing' : 'submodules')
    if (skipped !== 'binary') warn(say(`skipped.${skipped}`, { file, megabytes: MAX_MEGABYTES }))
  }

  /** A compressed log cannot be scanned, so one that was named outright must not pass for clean. */
  private pointToSessions({ file, content, location }: Version): void {
    const hint = say('scan.session-log', { file, program: PROGRAM })
    if (!('text' in content) && this.options.paths.some(given => path.resolve(given) === location)) this.fail(hint)
    else if (!this.hasPointed) warn(hint)
    this.hasPointed = true
  }

  private async examine(version: Version, text: string, bytes?: Buffer): Promise<void> {
    const { summary, baseline, options } = this
    if (!version.isMessage) count(summary, 'files')
    const known = { previous: await previousVersionsOf(version, text), baseline, explain: options.explain === true }
    const first = inspect(version, text, known)
    if (options['update-baseline']) {
      const all = [...first.findings, ...first.accepted]
      baseline?.accept(nameOf(version), withOldCopies(version, text, all))
      return count(summary, 'accepted', all.length)
    }
    count(summary, 'accepted', first.accepted.length)
    const mayFix = options.fix && bytes && first.findings.length > 0
    const left = mayFix ? await this.fix(version, bytes, first, next => inspect(version, next, known)) : first.findings
    await this.report(version, left, first.excused)
  }

  /** Repairs what can be, and returns what is left. */
  private async fix(
    version: Version,
    before: Buffer,
    first: Inspection,
    inspectAgain: (text: string) => Inspection,
  ): Promise<FileFinding[]> {
    const { file, location } = version
    const { bytes, left } = repaired(before, first, inspectAgain)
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
    return isDry ? atOriginalPositions(left, first.findings) : left
  }

  private async report(version: Version, findings: FileFinding[], excused: ExemptHit[]): Promise<void> {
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

/** The findings that are left, each at its position in the unrepaired file, where a fingerprint identifies it. */
function atOriginalPositions(left: FileFinding[], before: FileFinding[]): FileFinding[] {
  const byFingerprint = new Map<string, FileFinding[]>()
  for (const finding of before.slice().reverse()) {
    if (!byFingerprint.get(finding.fingerprint)?.push(finding)) byFingerprint.set(finding.fingerprint, [finding])
  }
  return left.map(finding => ({ ...(byFingerprint.get(finding.fingerprint)?.pop() ?? finding), repair: undefined }))
}
