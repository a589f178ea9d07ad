// SARIF 2.1.0, with what GitHub's code scanning asks for.
import path from 'node:path'
import { version as programVersion } from '../../../../package.json'
import { isInside, withSlashes } from '../../../storage/paths.ts'
import { repositoryOf } from '../../../storage/project-file.ts'
import { RULES } from '../../../core/detect/catalog.ts'
import { inertJson } from '../../../core/text/escape.ts'
import { PROGRAM } from '../../terminal.ts'
import type { Version } from '../content.ts'
import type { Finding } from '../findings.ts'
import { type Format, isGone, JsonList } from './format.ts'

const REMEDY =
  `Run \`${PROGRAM} scan --fix\`, or remove it by hand. If it is meant to be there, put a comment with ` +
  '`injection-filter: allow` on its line, or accept it in a baseline.'

function describeRule({ id, family, description }: (typeof RULES)[number]): object {
  const full = `${description.en}. A language model can leave this in a file that it writes.`
  return {
    id,
    name: id,
    shortDescription: { text: description.en },
    fullDescription: { text: full },
    help: { text: `${full} ${REMEDY}`, markdown: REMEDY },
    defaultConfiguration: { level: 'error' },
    properties: { tags: [family] },
  }
}

/** GitHub reads a path from the top of the checkout, whichever folder the scan ran in. */
function uriOf({ scope, path: fromTop, file }: Version, checkout: string | undefined): string {
  const target = path.join(scope.top, fromTop ?? '')
  const inCheckout = fromTop !== undefined && checkout !== undefined && isInside(checkout, target)
  const relative = inCheckout ? withSlashes(path.relative(checkout, target)) : (fromTop ?? file)
  return relative.split('/').map(encodeURIComponent).join('/')
}

/** No sample here: viewers turn parts of a message into links. */
function messageOf({ commit }: Version, { rule, score, lastCommit }: Finding): string {
  const facts = [`score ${score}`, commit && `added in ${commit.id}`, lastCommit && `last whole in ${lastCommit}`]
  return `${rule.description.en} (${facts.filter(Boolean).join(', ')})`
}

function resultsOf(version: Version, findings: Finding[], uri: string): string[] {
  const seen = new Map<string, number>()
  return findings.map(finding => {
    const { line, column, endLine, endColumn, rule, rules, score, fingerprint } = finding
    const region = { startLine: line, startColumn: column, endLine, endColumn }
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1)
    return inertJson({
      ruleId: rule.id,
      level: 'error',
      message: { text: messageOf(version, finding) },
      locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } }],
      partialFingerprints: { primaryLocationLineHash: `${fingerprint}:${seen.get(fingerprint)}` },
      properties: { rules, score, commit: version.commit?.id, author: version.commit?.author },
    })
  })
}

/** A result needs a file that GitHub can show, so a finding that has none is a notification. */
function notificationOf(version: Version, finding: Finding): object {
  const where = version.isMessage ? "a commit's message" : 'a file that no longer exists'
  const text = `In ${where}: ${messageOf(version, finding)}`
  return { level: 'warning', message: { text }, associatedRule: { id: finding.rule.id } }
}

export function sarifFormat(): Format {
  const tool = inertJson({ driver: { name: PROGRAM, version: programVersion, rules: RULES.map(describeRule) } })
  const log = '"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0"'
  const results = new JsonList(`{${log},"runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":`)
  const toolExecutionNotifications: object[] = []
  const checkout = repositoryOf(process.cwd())
  return {
    add(version, findings) {
      if (!version.isMessage && !isGone(version))
        return results.add(resultsOf(version, findings, uriOf(version, checkout)))
      for (const finding of findings) toolExecutionNotifications.push(notificationOf(version, finding))
      return ''
    },
    close(summary) {
      const invocation = { executionSuccessful: summary.errors === 0, toolExecutionNotifications, properties: summary }
      return `${results.close()},"invocations":${inertJson([invocation])}}]}\n`
    },
  }
}
