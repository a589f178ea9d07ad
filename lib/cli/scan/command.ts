// `scan`: its options, and a run from start to exit status.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/scan.ts'
import { Explained, type Text } from '../../core/messages/message.ts'
import { isInside } from '../../storage/paths.ts'
import { oneOf, optionsIn, parseArguments } from '../arguments.ts'
import { requireCallersFolder } from '../callers-folder.ts'
import { filesSince, history, stagedFiles } from '../git/changes.ts'
import { EXIT, note, print, showProgress } from '../terminal.ts'
import { Baseline } from './baseline.ts'
import type { Versions } from './content.ts'
import { countFiles, filesAt, messagesAt, STANDARD_INPUT } from './files.ts'
import { jsonFormat } from './formats/json.ts'
import { sarifFormat } from './formats/sarif.ts'
import { settingsLine, summaryLine, textFormat } from './formats/text.ts'
import { type OutputFormat, ScanRun, type Summary } from './scanner.ts'
import { Scopes } from './scope.ts'

const FLAG = { type: 'boolean' } as const
const TEXT = { type: 'string' } as const
const OPTIONS = {
  staged: FLAG,
  history: FLAG,
  diff: TEXT,
  message: FLAG,
  'stdin-filename': TEXT,
  fix: FLAG,
  'dry-run': FLAG,
  baseline: TEXT,
  'update-baseline': FLAG,
  config: TEXT,
  ignore: { type: 'string', multiple: true },
  rules: TEXT,
  format: TEXT,
  explain: FLAG,
  'no-fold': FLAG,
} as const

/** Of each list, only one may be given. */
const EXCLUSIVE: (keyof typeof OPTIONS)[][] = [
  ['staged', 'history', 'diff', 'message', 'stdin-filename', 'fix'],
  ['fix', 'update-baseline'],
]

/** The first of each pair makes sense only with the second. */
const NEEDS = [
  ['dry-run', 'fix'],
  ['update-baseline', 'baseline'],
] as const

/** `--history=RANGE` as `--history RANGE`: `parseArgs` knows no option whose value may be left out. */
function withRange(args: string[]): string[] {
  const range = optionsIn(args).find(word => word.startsWith('--history='))
  return range ? [...range.split(/=(.+)/, 2), ...args.filter(word => word !== range)] : args
}

function checkTogether(isGiven: (name: keyof typeof OPTIONS) => boolean): void {
  for (const names of EXCLUSIVE) {
    const [one, other] = names.filter(isGiven)
    if (one && other) throw new Explained(say('option.together', { one: `--${one}`, other: `--${other}` }))
  }
  for (const [one, other] of NEEDS) {
    if (isGiven(one) && !isGiven(other))
      throw new Explained(say('option.needs', { one: `--${one}`, other: `--${other}` }))
  }
}

function scanArguments(args: string[]) {
  const { values, positionals } = parseArguments(withRange(args), OPTIONS)
  checkTogether(name => values[name] !== undefined)
  const format = oneOf('--format', values.format ?? 'text', ['text', 'json', 'sarif'])
  const ruleSet = oneOf('--rules', values.rules ?? 'contextual', ['contextual', 'classic'])
  const isChange = values.staged === true || values.history === true || values.diff !== undefined
  const isNamedInput = values['stdin-filename'] !== undefined
  const paths =
    positionals.length > 0 || isChange ? positionals : [isNamedInput || values.message ? STANDARD_INPUT : '.']
  if (isNamedInput && !paths.includes(STANDARD_INPUT)) {
    throw new Explained(say('option.needs', { one: '--stdin-filename', other: STANDARD_INPUT }))
  }
  if (values.fix && paths.includes(STANDARD_INPUT) && !values['dry-run']) throw new Explained(say('fix.stdin'))
  if (values['dry-run'] && format !== 'text') {
    throw new Explained(say('option.together', { one: '--dry-run', other: `--format ${format}` }))
  }
  const afterDashes = Math.max(0, args.length - optionsIn(args).length - 1)
  return { ...values, format, ruleSet, paths, afterDashes, isChange }
}

export type ScanArguments = ReturnType<typeof scanArguments>

function formatFor(options: ScanArguments): OutputFormat {
  if (options.format === 'text') return textFormat(options)
  return options.format === 'json' ? jsonFormat(options.explain) : sarifFormat()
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
  const { paths, isChange, config, 'update-baseline': isUpdate = false } = options
  const files = [options.baseline ?? [], config ?? [], paths].flat().filter(given => given !== STANDARD_INPUT)
  requireCallersFolder(files, isChange)
  const baseline = options.baseline === undefined ? undefined : new Baseline(options.baseline, isUpdate)
  const format = formatFor(options)
  const scanner = new ScanRun(options, format, baseline)
  const { summary } = scanner
  const scopes = new Scopes(options, scanner.fail)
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
