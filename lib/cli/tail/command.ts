// `tail`: prints the records of the audit file or of a log, through filters.
import fs from 'node:fs'
import { RULES } from '../../core/detect/catalog.ts'
import { say } from '../../core/messages/command/records.ts'
import { Explained, textOf } from '../../core/messages/message.ts'
import { ACTION_NAMES, RECORD_ACTIONS } from '../../core/records/record.ts'
import { Ring } from '../../core/records/ring.ts'
import { escapeUnsafe, inertJson, quote } from '../../core/text/escape.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { AuditFile } from '../../storage/audit-file.ts'
import { dataFolder } from '../../storage/paths.ts'
import { oneOf, parseArguments, sinceOf } from '../arguments.ts'
import { requireCallersFolder } from '../callers-folder.ts'
import { settingsFile } from '../saved.ts'
import { EXIT, marked, note, print, PROGRAM, styled, warn, words } from '../terminal.ts'
import { type TailEntry, entryReader, FAILED, HARD_BLOCK } from './entries.ts'
import { CAUGHT_UP, follow, linesOf } from './lines.ts'

const FILTER = { type: 'string', multiple: true } as const
const OPTIONS = {
  follow: { type: 'boolean', short: 'f' },
  lines: { type: 'string', short: 'n' },
  since: { type: 'string' },
  action: FILTER,
  rule: FILTER,
  model: FILTER,
  session: FILTER,
  json: { type: 'boolean' },
} as const

const modelOf = ({ provider, model }: TailEntry): string => [provider, model].filter(Boolean).join('/')

function rulesAndFamilies({ action, rules, code = '' }: TailEntry): string[] {
  if (action === FAILED) return [code]
  return rules ? rules.flatMap(id => [id, RULES.find(rule => rule.id === id)?.family ?? id]) : [HARD_BLOCK]
}

function filterOf(
  wanted: Partial<Record<'action' | 'rule' | 'model' | 'session', string[]>>,
): (entry: TailEntry) => boolean {
  const actions = wanted.action?.map(action => oneOf('--action', action, [...ACTION_NAMES, FAILED]))
  const rules = wanted.rule?.map(rule => rule.toLowerCase())
  const holdsAny = (parts: string[] | undefined, text = ''): boolean =>
    !parts || parts.some(part => text.toLowerCase().includes(part.toLowerCase()))
  return entry =>
    (!actions || actions.includes(entry.action)) &&
    (!rules || rulesAndFamilies(entry).some(name => rules.includes(name.toLowerCase()))) &&
    holdsAny(wanted.model, modelOf(entry)) &&
    holdsAny(wanted.session, entry.sessionId)
}

/** A log line has no time. Such an entry is shown, and the user is told so once. */
function timeFilter(given: string | undefined): (entry: TailEntry) => boolean {
  if (given === undefined) return () => true
  const since = sinceOf(given).getTime()
  let hasTold = false
  return ({ time }) => {
    if (time !== undefined) return Date.parse(time) >= since
    if (!hasTold) warn(say('tail.timeless'))
    hasTold = true
    return true
  }
}

function readable(entry: TailEntry): string {
  const { time, action, rules, score, script, codePoint, toolName, file, sessionId, sample, reason = '' } = entry
  const cause = action === FAILED ? [entry.code] : rules ? [rules.join('+'), score] : [script, codePoint]
  const facts = [cause.join(' ').trim(), modelOf(entry), [toolName, file].join(' ').trim()].map(escapeUnsafe)
  // In English an action is shown as `--action` takes it.
  const name = words({ ...(action === FAILED ? say('tail.failed') : RECORD_ACTIONS[action]), en: action })
  const heading = [time && styled('dim', time), styled('bold', name), ...facts, sessionId && styled('dim', sessionId)]
  // A record without a code is from version 2.0.0, whose reasons only repeat the heading.
  const why = entry.code && styled('dim', words({ en: reason, zh: entry.reasonZh ?? reason }))
  const shown = sample && marked({ sample, hit: entry.hit ?? { start: 0, end: 0 } })
  return `${[heading.filter(Boolean).join('  '), shown, why].filter(Boolean).join('\n    ')}\n`
}

async function* auditLines(following: boolean): AsyncGenerator<string | typeof CAUGHT_UP> {
  const audit = new AuditFile(dataFolder())
  const { saved, problem } = settingsFile().read()
  if (problem) warn(textOf(problem))
  else if (!saved.auditFile) note(say(saved.auditFile === false ? 'audit.off' : 'audit.unset', { program: PROGRAM }))
  else if (following && !fs.existsSync(audit.path)) note(say('tail.waiting', { file: audit.path }))
  if (fs.existsSync(audit.olderPath)) yield* linesOf(fs.createReadStream(audit.olderPath))
  if (following) yield* follow(audit.path)
  else if (fs.existsSync(audit.path)) yield* linesOf(fs.createReadStream(audit.path))
}

function linesFrom(file: string | undefined, following: boolean): AsyncIterable<string | typeof CAUGHT_UP> {
  if (file === undefined) return auditLines(following)
  if (file === '-') return linesOf(process.stdin)
  requireCallersFolder([file])
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (stats?.isDirectory()) throw new Explained(say('tail.folder', { file }))
  if (!stats && !following) throw new Explained(say('tail.absent', { file }))
  if (!stats) note(say('tail.waiting', { file }))
  return following && (!stats || stats.isFile()) ? follow(file) : linesOf(fs.createReadStream(file))
}

export async function tail(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS)
  const [file, extra] = positionals
  if (extra !== undefined) throw new Explained(say('tail.second', { file: quote(extra) }))
  if (!/^\d+$/.test(values.lines ?? '0')) throw new Explained(say('tail.count', { given: quote(values.lines) }))
  const isWanted = filterOf(values)
  const isRecent = timeFilter(values.since)
  const entryOf = entryReader(line => warn(say('tail.damaged', { line: quote(maskSecrets(line)) })))
  const show = (stored: TailEntry): Promise<void> => {
    // Earlier versions masked nothing.
    const entry = { ...stored, sample: maskSecrets(stored.sample) }
    return print(values.json ? `${inertJson(entry)}\n` : readable(entry))
  }

  // A pipe that is followed has no end to count back from.
  const isEndless = values.follow && file === '-'
  let backlog = values.lines === undefined || isEndless ? undefined : new Ring<TailEntry>(Number(values.lines))
  const showBacklog = async (): Promise<void> => {
    for (const entry of backlog?.newestFirst().reverse() ?? []) await show(entry)
    backlog = undefined
  }
  let found = 0
  for await (const line of linesFrom(file, values.follow ?? false)) {
    const entry = line === CAUGHT_UP ? await showBacklog() : entryOf(line)
    if (!entry || !isWanted(entry) || !isRecent(entry)) continue
    found++
    if (backlog) backlog.add(entry)
    else await show(entry)
  }
  await showBacklog()
  if (found === 0) note(say('tail.none'))
  return EXIT.clean
}
