import fs from 'node:fs'
import path from 'node:path'
import { isInside } from '../../storage/paths.ts'
import { say } from '../../core/messages/command/scan.ts'
import type { Text } from '../../core/messages/message.ts'
import { requireCallersFolder } from '../callers-folder.ts'
import { filesSince, stagedFiles } from '../git/changes.ts'
import { history } from '../git/history.ts'
import { EXIT, note, print, showProgress } from '../terminal.ts'
import { Baseline } from './baseline.ts'
import type { Versions } from './content.ts'
import { countFiles, filesAt, messagesAt, STANDARD_INPUT } from './files.ts'
import type { OutputFormat } from './formats/format.ts'
import { jsonFormat } from './formats/json.ts'
import { sarifFormat } from './formats/sarif.ts'
import { textFormat } from './formats/text.ts'
import { type ScanArguments, scanArguments } from './options.ts'
import { ScanRun } from './scanner.ts'
import { Scopes } from './scope.ts'
import { settingsLine, type Summary, summaryLine } from './summary.ts'

function formatFor({ format, explain = false, fix = false, 'no-fold': unfolded }: ScanArguments): OutputFormat {
  if (format === 'text') return textFormat({ explain, fix, fold: !unfolded })
  return format === 'json' ? jsonFormat(explain) : sarifFormat()
}

function versionsFor(options: ScanArguments, scopes: Scopes): Versions {
  const { paths } = options
  if (options.history) return history(paths, options.afterDashes, scopes)
  if (options.staged) return { versions: stagedFiles(paths, scopes) }
  if (options.diff !== undefined) return { versions: filesSince(options.diff, paths, scopes) }
  if (options.message) return { versions: messagesAt(paths, scopes) }
  return { versions: filesAt(paths, options['stdin-filename'], scopes), count: () => countFiles(paths, scopes) }
}

async function scanAll(scanner: ScanRun, { versions, count }: Versions, unit: 'files' | 'commits'): Promise<void> {
  let done = 0
  let total: number | undefined
  for await (const version of versions) {
    await scanner.scan(version)
    if (unit === 'files' || version.isMessage) done++
    showProgress(() => {
      const summary = summaryLine(scanner.summary)
      total ??= count?.()
      return total ? say(`scan.progress-${unit}`, { done, total, summary }) : say('scan.progress', { summary })
    })
  }
}

/** An update replaces the entries of the files that it reads, and keeps the others. A change only adds entries. */
function forgetScanned(baseline: Baseline, { paths, isChange }: ScanArguments, scopes: Scopes): void {
  for (const given of isChange ? [] : paths.filter(one => one !== STANDARD_INPUT)) {
    const target = path.resolve(given)
    const { top } = fs.statSync(target, { throwIfNoEntry: false })?.isDirectory()
      ? scopes.at(target)
      : scopes.ofFile(target)
    baseline.forget(file => isInside(target, path.join(top, file)))
  }
}

/** What was done, or can be done next. */
function outcome(
  { fixable, fixed = 0, filesFixed = 0, findings, errors }: Summary,
  options: ScanArguments,
): Text | undefined {
  if (options['update-baseline'])
    return say(errors > 0 ? 'baseline.kept' : 'baseline.saved', { file: options.baseline! })
  if (options.fix)
    return say(options['dry-run'] ? 'fix.would' : 'fix.did', { fixed, files: filesFixed, left: findings })
  return fixable ? say('fix.hint', { count: fixable }) : undefined
}

export async function scan(args: string[]): Promise<number> {
  const options = scanArguments(args)
  const { paths, isChange, config, ruleSet, ignore = [], 'update-baseline': isUpdate = false } = options
  const files = [options.baseline, config, ...paths].filter(given => given !== undefined && given !== STANDARD_INPUT)
  requireCallersFolder(files as string[], isChange)
  const baseline = options.baseline === undefined ? undefined : new Baseline(options.baseline, isUpdate)
  const format = formatFor(options)
  const scanner = new ScanRun(options, format, baseline)
  const { summary } = scanner
  const scopes = new Scopes({ ruleSet, config, ignore, onProblem: scanner.fail })
  if (baseline && isUpdate) forgetScanned(baseline, options, scopes)

  await scanAll(scanner, versionsFor(options, scopes), options.history ? 'commits' : 'files')
  if (isUpdate && summary.errors === 0) await baseline?.save()
  summary.settings = [...scopes.used.values()]
  await print(format.close(summary))
  for (const line of [...summary.settings.map(settingsLine), summaryLine(summary), outcome(summary, options)]) {
    if (line) note(line)
  }
  if (summary.errors > 0) return EXIT.error
  // A dry run leaves what it would fix.
  return summary.findings > 0 || (options['dry-run'] && summary.fixed) ? EXIT.findings : EXIT.clean
}
