// A session's report as text or as JSON. Everything that comes from a log has its secrets masked.
import { say } from '../../core/messages/command/sessions.ts'
import { FILTERED } from '../../core/messages/endings.ts'
import type { Text } from '../../core/messages/message.ts'
import { RECORD_ACTIONS } from '../../core/records/record.ts'
import { dayOf } from '../../core/records/stats.ts'
import type { TranscriptEntry } from '../../core/session/transcript.ts'
import { escapeUnsafe } from '../../core/text/escape.ts'
import { sampleAround } from '../../core/text/sample.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { wordsOfFailure } from '../../hosts/dsh/saved/traces.ts'
import { marked, styled, words } from '../terminal.ts'
import type { SessionFinding, SessionReport, TurnReport } from './report.ts'

const EXCERPT = 160

const plain = (text: string): string => escapeUnsafe(maskSecrets(text))

/** The start of a text on one line, with its secrets masked. */
function excerpt(text: string, length = EXCERPT): string {
  const { sample } = sampleAround(text, { start: 0, end: 0 }, length)
  return sample.replace(/\s+/g, ' ').trim() + (text.length > length ? '…' : '')
}

const rulesOf = ({ rules, script }: SessionFinding): string[] => rules ?? (script ? ['HARD_BLOCK'] : [])

/** Who acted in a step, and how that began. */
function stepOf(entry: TranscriptEntry): { from: string; text: string } {
  if (entry.type === 'message')
    return { from: entry.from, text: excerpt(entry.summary ?? entry.original ?? entry.text) }
  if (entry.type === 'result')
    return { from: entry.isError ? 'error' : 'result', text: `${entry.call.name}: ${excerpt(entry.text)}` }
  if (entry.type !== 'response') return { from: 'host', text: '' }
  const { text, reasoning, calls, failure } = entry
  const made = calls.map(call => `${call.name} ${excerpt(call.arguments)}`)
  const parts = [excerpt(text || (made.length > 0 ? '' : reasoning)), ...made, failure && `[${failure.code}]`]
  return { from: 'model', text: parts.filter(Boolean).join('  ') }
}

function findingJson(finding: SessionFinding): object {
  const { action, file, stillThere, replayed, turn, step, provider, model, toolName, sample, hit, reason } = finding
  const rules = rulesOf(finding)
  const origin = { turn, step, provider, model, toolName }
  return { rule: rules[0] ?? null, action, file, stillThere, replayed, rules, ...origin, sample, hit, reason }
}

function turnJson({ turn, ending, failure, responses, steps }: TurnReport): object {
  const failed = failure && { code: failure.code, message: wordsOfFailure(failure) }
  return { turn, ending, failure: failed, responses: responses.length, steps: steps[0] && steps.map(stepOf) }
}

export function sessionJson({ id, log, header, turns, problem }: SessionReport): object {
  const session = {
    id,
    log,
    workspace: header?.cwd,
    createdAt: header?.createdAt && new Date(header.createdAt).toJSON(),
    parent: header?.parentSession,
    problem: problem && { kind: problem.kind, message: problem.why.en },
    findings: turns.flatMap(turn => turn.findings).map(findingJson),
    turns: turns.map(turnJson),
  }
  const masked = (_: string, value: unknown): unknown => (typeof value === 'string' ? maskSecrets(value) : value)
  return JSON.parse(JSON.stringify(session, masked)) as object
}

const isWorded = <Prefix extends string>(
  prefix: Prefix,
  code: string,
): code is Extract<keyof typeof say.texts, `${Prefix}.${string}`> =>
  code.startsWith(prefix) && Object.hasOwn(say.texts, code)

/** Our words for one of the host's terms. A later host may have terms that we lack. */
function termFor(prefix: 'ending' | 'from' | 'would', term: string): string {
  const code = `${prefix}.${term}`
  return isWorded(prefix, code) ? words(say.texts[code]) : term
}

function actionOf({ action, replayed }: SessionFinding): string {
  return replayed ? termFor('would', action) : words(RECORD_ACTIONS[action])
}

function placeOf({ toolName, file, stillThere }: SessionFinding): string {
  const place = plain([toolName, file].join(' ').trim())
  if (stillThere === undefined) return place
  const state: Text = say(stillThere ? 'debris.there' : stillThere === null ? 'debris.unknown' : 'debris.gone')
  return `${place} ${styled(stillThere ? 'red' : 'dim', words(state))}`
}

function findingLines(finding: SessionFinding, indent: string): string[] {
  const { sample, reason, reasonZh = reason } = finding
  const said = { en: reason, zh: reasonZh }
  const why = words(finding.replayed ? say('would-say', { said }) : said)
  const heading = [styled('bold', actionOf(finding)), styled('yellow', rulesOf(finding)[0] ?? ''), placeOf(finding)]
  const details = [marked({ ...finding, sample: maskSecrets(sample) }).trim(), why && styled('dim', maskSecrets(why))]
  return [indent + heading.filter(Boolean).join('  '), ...details.filter(Boolean).map(detail => `${indent}  ${detail}`)]
}

function turnLines({ turn, ending, failure, responses, findings, steps }: TurnReport): string[] {
  const how = failure?.code === FILTERED ? words(say('ending.filtered')) : termFor('ending', ending)
  const heading = words(say('turn', { turn, responses: responses.length, ending: how }))
  const cause = failure ? `  ${failure.code}: ${excerpt(wordsOfFailure(failure), 4 * EXCERPT)}` : ''
  const told = steps.flatMap((entry, step) => {
    const { from, text } = stepOf(entry)
    const own = findings.filter(finding => finding.step === step)
    return [
      `    ${styled('bold', termFor('from', from))}  ${plain(text)}`,
      ...own.flatMap(one => findingLines(one, '      ')),
    ]
  })
  return [
    `  ${plain(heading + cause)}`,
    ...(steps.length > 0 ? told : findings.flatMap(one => findingLines(one, '    '))),
  ]
}

export function sessionText({ id, header, turns, problem }: SessionReport): string {
  const day = header?.createdAt ? dayOf(new Date(header.createdAt)) : ''
  const heading = [styled('bold', maskSecrets(id)), day, plain(header?.cwd ?? '')].filter(Boolean).join('  ')
  const isUneventful = ({ ending, findings, steps }: TurnReport): boolean =>
    ending === 'completed' && findings.length + steps.length === 0
  const count = turns.filter(isUneventful).length
  const lines = [
    heading,
    ...turns.filter(turn => !isUneventful(turn)).flatMap(turnLines),
    ...(count > 0 ? [`  ${words(say('turns.uneventful', { count }))}`] : []),
    ...(problem ? [`  ${styled('red', maskSecrets(words(problem.why)))}`] : []),
  ]
  return `${lines.join('\n')}\n\n`
}
