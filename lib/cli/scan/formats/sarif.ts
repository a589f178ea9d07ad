// SARIF 2.1.0, with what GitHub's code scanning asks for.
import path from 'node:path'
import { version as programVersion } from '../../../../package.json'
import { RULES } from '../../../core/detect/catalog.ts'
import { say } from '../../../core/messages/command/scan.ts'
import { inertJson } from '../../../core/text/escape.ts'
import { isInside, withSlashes } from '../../../storage/paths.ts'
import { repositoryOf } from '../../../storage/project-file.ts'
import { PROGRAM, warn } from '../../terminal.ts'
import type { Version } from '../content.ts'
import type { FileFinding } from '../findings.ts'
import type { OutputFormat } from '../scanner.ts'
import { JsonList } from './json.ts'

const REMEDY =
  `Run \`${PROGRAM} scan --fix\`, or remove it by hand. If it is meant to be there, put a comment with ` +
  '`injection-filter: allow` on its line, or accept it in a baseline.'

/** GitHub refuses a whole log that has more results. */
const MAX_RESULTS = 25_000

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
function uriOf({ scope, path: fromTop, file, commit }: Version, checkout: string | undefined): string {
  const target = path.join(scope.top, fromTop ?? '')
  const inCheckout = !commit && fromTop !== undefined && checkout !== undefined && isInside(checkout, target)
  const relative = inCheckout ? withSlashes(path.relative(checkout, target)) : (fromTop ?? file)
  return relative.split('/').map(encodeURIComponent).join('/')
}

/** No sample here: viewers turn parts of a message into links. */
function messageOf({ commit }: Version, { rule, score, lastCommit }: FileFinding): string {
  const facts = [`score ${score}`, commit && `added in ${commit.id}`, lastCommit && `last whole in ${lastCommit}`]
  return `${rule.description.en} (${facts.filter(Boolean).join(', ')})`
}

function resultsOf(version: Version, findings: FileFinding[], uri: string): string[] {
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
      // GitHub's action works out `primaryLocationLineHash` itself, and warns of any other value under that name.
      partialFingerprints: { 'injectionFilter/v1': `${fingerprint}:${seen.get(fingerprint)}` },
      properties: { rules, score, commit: version.commit?.id, author: version.commit?.author },
    })
  })
}

/** A result needs a file that GitHub can show, so a finding that has none is a notification. */
function notificationOf(version: Version, finding: FileFinding): object {
  const where = version.isMessage ? "a commit's message" : 'a file that no longer exists'
  const text = `In ${where}: ${messageOf(version, finding)}`
  return { level: 'warning', message: { text }, associatedRule: { id: finding.rule.id } }
}

export function sarifFormat(): OutputFormat {
  const tool = inertJson({ driver: { name: PROGRAM, version: programVersion, rules: RULES.map(describeRule) } })
  const log = '"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0"'
  const results = new JsonList(`{${log},"runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":`)
  const toolExecutionNotifications: object[] = []
  const checkout = repositoryOf(process.cwd())
  let room = MAX_RESULTS
  return {
    add(version, all) {
      const findings = all.slice(0, Math.max(0, room))
      room -= all.length
      if (!version.isMessage && !version.isGone?.())
        return results.add(resultsOf(version, findings, uriOf(version, checkout)))
      for (const finding of findings) toolExecutionNotifications.push(notificationOf(version, finding))
      return ''
    },
    close(summary) {
      if (room < 0) {
        const leftOut = say('sarif.cut', { most: MAX_RESULTS, count: -room })
        toolExecutionNotifications.push({ level: 'warning', message: { text: leftOut.en } })
        warn(leftOut)
      }
      const invocation = { executionSuccessful: summary.errors === 0, toolExecutionNotifications, properties: summary }
      return `${results.close()},"invocations":${inertJson([invocation])}}]}\n`
    },
  }
}
