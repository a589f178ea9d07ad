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
import type { Version } from './content.ts'
import { filesAt, STANDARD_INPUT } from './files.ts'
import type { Format } from './formats/format.ts'
import { jsonFormat } from './formats/json.ts'
import { sarifFormat } from './formats/sarif.ts'
import { textFormat } from './formats/text.ts'
import { type ScanOptions, scanOptions } from './options.ts'
import { Scanner } from './scanner.ts'
import { Scopes } from './scope.ts'
import { settingsLine, type Summary, summaryLine } from './summary.ts'

function formatFor({ format, explain = false, fix = false, 'no-fold': unfolded }: ScanOptions): Format {
  if (format === 'text') return textFormat({ explain, fix, fold: !unfolded })
  return format === 'json' ? jsonFormat(explain) : sarifFormat()
}

function versionsFor(options: ScanOptions, scopes: Scopes): AsyncIterable<Version> {
  const { paths } = options
  if (options.staged) return stagedFiles(paths, scopes)
  if (options.history) return history(paths, options.afterDashes, scopes)
  if (options.diff !== undefined) return filesSince(options.diff, paths, scopes)
  return filesAt(paths, options['stdin-filename'], scopes)
}

/** An update replaces the entries of the files that it reads, and keeps the others. A change only adds entries. */
function forgetScanned(baseline: Baseline, { paths, isChange }: ScanOptions, scopes: Scopes): void {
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
  options: ScanOptions,
): Text | undefined {
  if (options['update-baseline'])
    return say(errors > 0 ? 'baseline.kept' : 'baseline.saved', { file: options.baseline! })
  if (options.fix)
    return say(options['dry-run'] ? 'fix.would' : 'fix.did', { fixed, files: filesFixed, left: findings })
  return fixable ? say('fix.hint', { count: fixable }) : undefined
}

export async function scan(args: string[]): Promise<number> {
  const options = scanOptions(args)
  const { paths, isChange, config, ruleSet, ignore = [], 'update-baseline': isUpdate = false } = options
  const files = [options.baseline, config, ...paths].filter(given => given !== undefined && given !== STANDARD_INPUT)
  requireCallersFolder(files as string[], isChange)
  const baseline = options.baseline === undefined ? undefined : new Baseline(options.baseline, isUpdate)
  const format = formatFor(options)
  const scanner = new Scanner(options, format, baseline)
  const { summary } = scanner
  const scopes = new Scopes({ ruleSet, config, ignore, onProblem: scanner.fail })
  if (baseline && isUpdate) forgetScanned(baseline, options, scopes)

  for await (const version of versionsFor(options, scopes)) {
    await scanner.scan(version)
    showProgress(() => say('scan.progress', { summary: summaryLine(summary) }))
  }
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
