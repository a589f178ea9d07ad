// The report of `scan` for a person: a line for each finding, and the summary.
import { say } from '../../../core/messages/command/scan.ts'
import type { Text } from '../../../core/messages/message.ts'
import { marked, styled, words } from '../../terminal.ts'
import type { ScanArguments } from '../command.ts'
import type { Version } from '../content.ts'
import { type ExemptHit, type FileFinding, groupedBy, type Region } from '../findings.ts'
import type { OutputFormat, Summary } from '../scanner.ts'
import type { SettingsSource } from '../scope.ts'

/** This many findings of one rule in a file fold into one line. */
const MANY = 4
const LINES_NAMED = 5
const SHORT_ID = 12

const aside = (text: Text): string => styled('dim', words(text))

const placeOf = ({ file }: Version, { line, column }: Region): string => styled('bold', `${file}:${line}:${column}`)

function originOf(version: Version): string[] {
  const { commit } = version
  if (!commit) return []
  const by = say('found.commit', { id: commit.id.slice(0, SHORT_ID), author: commit.author })
  const others = commit.coAuthors.length > 0 ? [say('found.co-authors', { names: commit.coAuthors.join(', ') })] : []
  return [by, ...others, ...(version.isGone?.() ? [say('found.gone')] : [])].map(aside)
}

function moreOf(others: FileFinding[]): Text | undefined {
  const lines = [...new Set(others.map(other => other.line))]
  const named = lines.slice(0, LINES_NAMED).join(', ') + (lines.length > LINES_NAMED ? ', …' : '')
  return others.length > 0
    ? say('found.more', { count: others.length, total: others.length + 1, lines: named })
    : undefined
}

/** The findings, grouped by the line that shows them. Those of a rule that has many share the line of the first. */
function folded(findings: FileFinding[]): FileFinding[][] {
  const byRule = groupedBy(findings, finding => finding.rule.id)
  return findings.flatMap(finding => {
    const all = byRule.get(finding.rule.id)!
    if (all.length < MANY) return [[finding]]
    return all[0] === finding ? [all] : []
  })
}

function findingLine(version: Version, group: FileFinding[], { explain, fix }: ScanArguments): string {
  const [finding, ...others] = group as [FileFinding, ...FileFinding[]]
  const { rule, score, detail, lastCommit } = finding
  const remarks = [
    moreOf(others),
    // After `--fix`, what is listed is what it had to leave.
    fix ? say('found.needs-person') : undefined,
    explain ? rule.description : undefined,
    detail,
    lastCommit === undefined ? undefined : say('found.last-commit', { id: lastCommit.slice(0, SHORT_ID) }),
  ].flatMap(remark => (remark ? aside(say('found.remark', { remark })) : []))
  const head = [placeOf(version, finding), styled('yellow', rule.id), score, ...originOf(version)]
  return `${[...head, marked(finding).trim(), ...remarks].join('  ')}\n`
}

function excusedLine(version: Version, excused: ExemptHit): string {
  const head = [placeOf(version, excused), styled('dim', excused.rule), ...originOf(version)]
  return `${[...head, marked(excused).trim(), aside(say('found.excused', { why: excused.why }))].join('  ')}\n`
}

export function textFormat(options: ScanArguments): OutputFormat {
  return {
    add(version, findings, excused) {
      const groups = options['no-fold'] ? findings.map(finding => [finding]) : folded(findings)
      const lines = groups.map(group => findingLine(version, group, options))
      return lines.join('') + excused.map(one => excusedLine(version, one)).join('')
    },
    close: () => '',
  }
}

function findingCounts({ findings, files, filesWithFindings, messagesWithFindings: messages }: Summary): Text[] {
  if (findings === 0) return [say('summary.found', { findings, files })]
  const where = { findings, files: filesWithFindings }
  return [
    messages ? say('summary.found-with-messages', { ...where, messages }) : say('summary.found', where),
    say('summary.scanned', { files }),
  ]
}

/** `2 findings in 1 file; 40 files scanned; skipped 1 binary file` */
export function summaryLine(summary: Summary): Text {
  const { skipped, missing, submodules, accepted, errors } = summary
  const counts = Object.entries({ ...skipped, missing, submodules, accepted, errors })
  const others = counts.flatMap(([name, count]) => (count ? say(`summary.${name as 'errors'}`, { count }) : []))
  const parts = [...findingCounts(summary), ...others]
  return { en: parts.map(part => part.en).join('; '), zh: parts.map(part => part.zh).join('；') }
}

export function settingsLine({ kind, file = '' }: SettingsSource): Text {
  return kind === 'defaults' ? say('settings.defaults') : say(`settings.${kind}`, { file })
}
