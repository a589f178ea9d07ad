// The report of `scan` as JSON.
import { inertJson } from '../../../core/text/escape.ts'
import type { Version } from '../content.ts'
import type { ExemptHit, FileFinding } from '../findings.ts'
import type { OutputFormat } from '../scanner.ts'

/** A JSON list that is written in pieces. Nothing is written before the first, so an early error leaves no half. */
export class JsonList {
  private readonly opening: string
  private isOpen = false

  constructor(opening: string) {
    this.opening = `${opening}[`
  }

  add(items: string[]): string {
    if (items.length === 0) return ''
    const text = `${this.isOpen ? ',' : this.opening}\n${items.join(',\n')}`
    this.isOpen = true
    return text
  }

  close(): string {
    return `${this.isOpen ? '' : this.opening}\n]`
  }
}

function findingJson(version: Version, finding: FileFinding): string {
  const { file, commit } = version
  const { line, column, endLine, endColumn, rule, rules, score, sample, hit, fingerprint, lastCommit } = finding
  const place = { file, line, column, endLine, endColumn }
  const origin = commit && { commit: commit.id, author: commit.author, coAuthors: commit.coAuthors }
  const repair = { fixable: finding.repair !== undefined, detail: finding.detail?.en, lastCommit }
  const cause = { rule: rule.id, family: rule.family, rules, score }
  const gone = version.isGone?.() || undefined
  return inertJson({ ...place, ...cause, ...origin, gone, sample, hit, fingerprint, ...repair })
}

function excusedJson({ file, commit }: Version, { why, ...excused }: ExemptHit): string {
  return inertJson({ file, ...excused, commit: commit?.id, code: why.code, why: why.en })
}

export function jsonFormat(explain = false): OutputFormat {
  const list = new JsonList('{"findings":')
  const exemptions: string[] = []
  return {
    add(version, findings, excused) {
      for (const one of excused) exemptions.push(`\n${excusedJson(version, one)}`)
      return list.add(findings.map(finding => findingJson(version, finding)))
    },
    close: summary =>
      `${list.close()}${explain ? `,"excused":[${exemptions.join(',')}\n]` : ''},"summary":${inertJson(summary)}}\n`,
  }
}
