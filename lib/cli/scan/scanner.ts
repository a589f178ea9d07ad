// What `scan` does with each version: judges it, and then reports, accepts or repairs what was found.
import path from 'node:path'
import { say } from '../../core/messages/command/scan.ts'
import { explain, type Text } from '../../core/messages/message.ts'
import { isLogName } from '../../hosts/dsh/saved/files.ts'
import { diffOf } from '../fix/diff.ts'
import { repaired, writeRepair } from '../fix/repair.ts'
import { EXIT, note, print, PROGRAM, warn } from '../terminal.ts'
import type { Baseline } from './baseline.ts'
import type { ScanArguments } from './command.ts'
import { MAX_MEGABYTES, nameOf, type Version } from './content.ts'
import { byFingerprint, type ExemptHit, type FileFinding } from './findings.ts'
import { inspector, type Inspection, withOldCopies } from './inspection.ts'
import type { SettingsSource } from './scope.ts'

/** As `--format json` gives it. A count that is optional is absent until there is one. */
export interface Summary {
  findings: number
  /** How many were scanned. In a history, each version of a file counts. */
  files: number
  skipped: { binary: number; large: number }
  errors: number
  filesWithFindings: number
  messagesWithFindings?: number
  /** Of `findings`, those that `--fix` would repair. */
  fixable?: number
  /** These are not among `findings`. */
  fixed?: number
  filesFixed?: number
  accepted?: number
  /** Missing blobs and submodules, which were not scanned. */
  missing?: number
  submodules?: number
  settings: SettingsSource[]
}

/** A report is written as the scan goes, so that findings never pile up in memory. Each method gives its next piece. */
export interface OutputFormat {
  add(version: Version, findings: FileFinding[], excused: ExemptHit[]): string
  close(summary: Summary): string
}

const isSessionLog = ({ file, content }: Version): boolean =>
  'text' in content ? content.text.startsWith('{"type":"session","version":') : isLogName(file)

export class ScanRun {
  readonly summary: Summary = {
    findings: 0,
    files: 0,
    skipped: { binary: 0, large: 0 },
    errors: 0,
    filesWithFindings: 0,
    settings: [],
  }
  private readonly options: ScanArguments
  private readonly format: OutputFormat
  private readonly baseline: Baseline | undefined
  private hasSuggestedSessions = false

  constructor(options: ScanArguments, format: OutputFormat, baseline?: Baseline) {
    this.options = options
    this.format = format
    this.baseline = baseline
  }

  /** Reports an error that does not keep the other files from being scanned. */
  readonly fail = (problem: Text): void => {
    this.count('errors')
    warn(problem)
  }

  async scan(version: Version): Promise<void> {
    const { file, content } = version
    if ('error' in content) return this.fail(say('scan.unreadable', { file, cause: content.error }))
    if (isSessionLog(version)) this.suggestSessions(version)
    if ('text' in content) return this.examine(version, content.text, content.bytes)
    const { skipped } = content
    if (skipped === 'binary' || skipped === 'large') this.summary.skipped[skipped]++
    else this.count(skipped === 'missing' ? 'missing' : 'submodules')
    if (skipped !== 'binary') warn(say(`skipped.${skipped}`, { file, megabytes: MAX_MEGABYTES }))
  }

  private count(key: Exclude<keyof Summary, 'skipped' | 'settings'>, more = 1): void {
    if (more > 0) this.summary[key] = (this.summary[key] ?? 0) + more
  }

  /** A compressed log cannot be scanned, so one that was named outright must not pass for clean. */
  private suggestSessions({ file, content, location }: Version): void {
    const hint = say('scan.session-log', { file, program: PROGRAM })
    if (!('text' in content) && this.options.paths.some(given => path.resolve(given) === location)) this.fail(hint)
    else if (!this.hasSuggestedSessions) warn(hint)
    this.hasSuggestedSessions = true
  }

  private async examine(version: Version, text: string, bytes?: Buffer): Promise<void> {
    const { baseline, options } = this
    if (!version.isMessage) this.count('files')
    const inspect = await inspector(version, text, baseline, options.explain)
    const first = inspect(text)
    if (options['update-baseline']) {
      const all = [...first.findings, ...first.accepted]
      baseline?.accept(nameOf(version), withOldCopies(version, text, all))
      return this.count('accepted', all.length)
    }
    this.count('accepted', first.accepted.length)
    const mayFix = options.fix && bytes && first.findings.length > 0
    const left = mayFix ? await this.fix(version, bytes, first, inspect) : first.findings
    await this.report(version, left, first.excused)
  }

  /** Repairs what can be, and returns what is left. */
  private async fix(
    version: Version,
    before: Buffer,
    first: Inspection,
    inspect: (text: string) => Inspection,
  ): Promise<FileFinding[]> {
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
    this.count('fixed', fixed)
    this.count('filesFixed')
    if (!isDry) note(say('fix.file', { file, count: fixed }))
    // A dry run leaves the file as it is, so that is where a person will look.
    return isDry ? atOriginalPositions(left, first.findings) : left
  }

  private async report(version: Version, findings: FileFinding[], excused: ExemptHit[]): Promise<void> {
    if (findings.length > 0) {
      // Set now, as a reader that stops early ends the process.
      process.exitCode = EXIT.findings
      this.count('findings', findings.length)
      this.count(version.isMessage ? 'messagesWithFindings' : 'filesWithFindings')
      if (version.location) this.count('fixable', findings.filter(finding => finding.repair).length)
    }
    if (findings.length + excused.length > 0) await print(this.format.add(version, findings, excused))
  }
}

/** The findings that are left, each at its position in the unrepaired file, where a fingerprint identifies it. */
function atOriginalPositions(left: FileFinding[], before: FileFinding[]): FileFinding[] {
  const originals = byFingerprint(before.slice().reverse())
  return left.map(finding => ({ ...(originals.get(finding.fingerprint)?.pop() ?? finding), repair: undefined }))
}
