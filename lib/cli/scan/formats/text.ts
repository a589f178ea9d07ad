import { say } from '../../../core/messages/command/scan.ts'
import type { Text } from '../../../core/messages/message.ts'
import { marked, styled, words } from '../../terminal.ts'
import type { Version } from '../content.ts'
import type { ExemptHit, FileFinding } from '../findings.ts'
import type { Region } from '../lines.ts'
import type { OutputFormat } from './format.ts'

/** This many findings of one rule in a file fold into one line. */
const MANY = 4
const LINES_NAMED = 5
const SHORT_ID = 12

export interface TextOptions {
  fold: boolean
  explain: boolean
  /** Whether what is listed is what `--fix` had to leave. */
  fix: boolean
}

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

/** Each finding by itself, but for those of a rule that has many, which stand together at the first. */
function folded(findings: FileFinding[]): FileFinding[][] {
  const byRule = new Map<string, FileFinding[]>()
  for (const finding of findings) {
    if (!byRule.get(finding.rule.id)?.push(finding)) byRule.set(finding.rule.id, [finding])
  }
  return findings.flatMap(finding => {
    const all = byRule.get(finding.rule.id)!
    if (all.length < MANY) return [[finding]]
    return all[0] === finding ? [all] : []
  })
}

function findingLine(version: Version, group: FileFinding[], { explain, fix }: TextOptions): string {
  const [finding, ...others] = group as [FileFinding, ...FileFinding[]]
  const { rule, score, detail, lastCommit } = finding
  const remarks = [
    moreOf(others),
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

export function textFormat(options: TextOptions): OutputFormat {
  return {
    add(version, findings, excused) {
      const groups = options.fold ? folded(findings) : findings.map(finding => [finding])
      const lines = groups.map(group => findingLine(version, group, options))
      return lines.join('') + excused.map(one => excusedLine(version, one)).join('')
    },
    close: () => '',
  }
}
