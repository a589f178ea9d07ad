import fs from 'node:fs'
import { AuditFile } from '../../disk/audit-file.ts'
import { dataFolder } from '../../disk/home.ts'
import { SettingsFile } from '../../disk/settings-file.ts'
import { ACTION_NAMES } from '../../records/record.ts'
import { Ring } from '../../records/ring.ts'
import { RULES } from '../../rules/catalog.ts'
import { escapeUnsafe, inertJson } from '../../text/escape.ts'
import { quote } from '../../text/quote.ts'
import { oneOf, parseArguments } from '../arguments.ts'
import { EXIT, marked, note, print, PROGRAM, styled, warn } from '../terminal.ts'
import { type Entry, entryReader, HARD_BLOCK } from './entries.ts'
import { CAUGHT_UP, follow, linesOf } from './lines.ts'

type Lines = AsyncIterable<string | typeof CAUGHT_UP>

const FILTER = { type: 'string', multiple: true } as const
const OPTIONS = {
  follow: { type: 'boolean', short: 'f' },
  lines: { type: 'string', short: 'n' },
  action: FILTER,
  rule: FILTER,
  model: FILTER,
  session: FILTER,
  json: { type: 'boolean' },
} as const

const modelOf = ({ provider, model }: Entry): string => [provider, model].filter(Boolean).join('/')

function rulesAndFamilies({ rules }: Entry): string[] {
  return rules ? rules.flatMap(id => [id, RULES.find(rule => rule.id === id)?.family ?? id]) : [HARD_BLOCK]
}

function filterOf(
  wanted: Partial<Record<'action' | 'rule' | 'model' | 'session', string[]>>,
): (entry: Entry) => boolean {
  const actions = wanted.action?.map(action => oneOf('--action', action, ACTION_NAMES))
  const rules = wanted.rule?.map(rule => rule.toLowerCase())
  const holdsAny = (parts: string[] | undefined, text = ''): boolean =>
    !parts || parts.some(part => text.toLowerCase().includes(part.toLowerCase()))
  return entry =>
    (!actions || actions.includes(entry.action)) &&
    (!rules || rulesAndFamilies(entry).some(name => rules.includes(name.toLowerCase()))) &&
    holdsAny(wanted.model, modelOf(entry)) &&
    holdsAny(wanted.session, entry.sessionId)
}

function readable(entry: Entry): string {
  const { time, action, rules, score, script, codePoint, toolName, file, sessionId, sample } = entry
  const cause = rules ? [rules.join('+'), score] : [script, codePoint]
  const facts = [cause.join(' ').trim(), modelOf(entry), [toolName, file].join(' ').trim()].map(escapeUnsafe)
  const heading = [time && styled('dim', time), styled('bold', action), ...facts, sessionId && styled('dim', sessionId)]
  return `${heading.filter(Boolean).join('  ')}\n    ${marked({ sample, hit: entry.hit ?? { start: 0, end: 0 } })}\n`
}

async function* auditLines(following: boolean): Lines {
  const audit = new AuditFile(dataFolder())
  const { saved, problem } = new SettingsFile(dataFolder()).read()
  if (problem) warn(problem.message)
  else if (!saved.auditFile) {
    const unless = saved.auditFile === undefined ? ", unless a profile's row config turns it on" : ''
    note(`The audit file is off${unless}. To turn it on: ${PROGRAM} config set auditFile true`)
  } else if (following && !fs.existsSync(audit.path)) note(`Waiting for ${audit.path}`)
  if (fs.existsSync(audit.olderPath)) yield* linesOf(fs.createReadStream(audit.olderPath))
  if (following) yield* follow(audit.path)
  else if (fs.existsSync(audit.path)) yield* linesOf(fs.createReadStream(audit.path))
}

function linesFrom(file: string | undefined, following: boolean): Lines {
  if (file === undefined) return auditLines(following)
  if (file === '-') return linesOf(process.stdin)
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (stats?.isDirectory()) throw new Error(`cannot read ${file}: it is a folder`)
  if (!stats && !following) throw new Error(`cannot read ${file}: no such file`)
  if (!stats) note(`Waiting for ${file}`)
  return following && (!stats || stats.isFile()) ? follow(file) : linesOf(fs.createReadStream(file))
}

export async function tail(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS)
  const [file, extra] = positionals
  if (extra !== undefined) throw new Error(`tail reads one file, and ${quote(extra)} is a second.`)
  if (!/^\d+$/.test(values.lines ?? '0')) throw new Error(`--lines: ${quote(values.lines)} is not a whole number.`)
  const isWanted = filterOf(values)
  const entryOf = entryReader(line => warn(`skipped a line that cannot be read: ${quote(line)}`))
  const show = (entry: Entry): Promise<void> => print(values.json ? `${inertJson(entry)}\n` : readable(entry))

  // A pipe that is followed has no end to count back from.
  const isEndless = values.follow && file === '-'
  let backlog = values.lines === undefined || isEndless ? undefined : new Ring<Entry>(Number(values.lines))
  const showBacklog = async (): Promise<void> => {
    for (const entry of backlog?.newestFirst().reverse() ?? []) await show(entry)
    backlog = undefined
  }
  let found = 0
  for await (const line of linesFrom(file, values.follow ?? false)) {
    const entry = line === CAUGHT_UP ? await showBacklog() : entryOf(line)
    if (!entry || !isWanted(entry)) continue
    found++
    if (backlog) backlog.add(entry)
    else await show(entry)
  }
  await showBacklog()
  if (found === 0) note('No records.')
  return EXIT.clean
}
