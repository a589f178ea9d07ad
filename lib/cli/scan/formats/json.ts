import { inertJson } from '../../../core/text/escape.ts'
import type { Version } from '../content.ts'
import type { ExemptHit, FileFinding } from '../findings.ts'
import { type OutputFormat, JsonList } from './format.ts'

function findingJson(version: Version, finding: FileFinding): string {
  const { file, commit } = version
  const { line, column, endLine, endColumn, rule, rules, score, sample, hit, fingerprint, lastCommit } = finding
  const place = { file, line, column, endLine, endColumn }
  const origin = commit && { commit: commit.id, author: commit.author, coAuthors: commit.coAuthors }
  const repair = { fixable: finding.repair !== undefined, detail: finding.detail?.en, lastCommit }
  const cause = { rule: rule.id, family: rule.family, rules, score }
  return inertJson({
    ...place,
    ...cause,
    ...origin,
    gone: version.isGone?.() || undefined,
    sample,
    hit,
    fingerprint,
    ...repair,
  })
}

function excusedJson({ file, commit }: Version, { why, ...excused }: ExemptHit): string {
  return inertJson({ file, ...excused, commit: commit?.id, code: why.code, why: why.en })
}

export function jsonFormat(explain: boolean): OutputFormat {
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
