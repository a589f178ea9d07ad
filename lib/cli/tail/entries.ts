// Reads a record from a line of the audit file, or from a log line of any version of the plugin.
import * as v from 'valibot'
import { PLUGIN } from '../../core/messages/endings.ts'
import { auditEntry, endedTurnIn } from '../../core/records/audit-line.ts'
import { ACTION_NAMES, type RecordAction, type FilterRecord } from '../../core/records/record.ts'
import { codePointLabel } from '../../core/text/escape.ts'
import { tryParseJson } from '../../core/text/json-value.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { wordsOfFailure } from '../../hosts/dsh/saved/traces.ts'

/** A record, or as much of one as a log line tells; or the failure of a turn. */
export interface TailEntry extends Partial<Omit<FilterRecord, 'action'>> {
  action: RecordAction | typeof FAILED
  sample: string
}

export const FAILED = 'failed'

export const HARD_BLOCK = 'HARD_BLOCK'

/** A field of the wrong type is left out: 1.x wrote `null` for what did not apply. */
const maybe = <Value>(
  schema: v.GenericSchema<Value>,
): v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined> =>
  v.optional(v.fallback(v.optional(schema), undefined))

const text = maybe(v.string())
const origin = { provider: text, model: text, sessionId: text }
const character = { script: text, charCode: maybe(v.number()) }

const findingLine = v.object({
  ...origin,
  toolName: text,
  rule: v.string(),
  mode: text,
  score: maybe(v.number()),
  detail: v.optional(
    v.object({ ...character, action: maybe(v.picklist(ACTION_NAMES)), rules: maybe(v.array(v.string())), file: text }),
    {},
  ),
  sample: text,
})

const recordLine = v.object({
  event: v.literal('llm-stream-filtered'),
  time: text,
  request: v.object(origin),
  block: v.object({ toolName: text }),
  ...character,
  sample: text,
})

const labelOf = (charCode?: number): string | undefined =>
  charCode === undefined ? undefined : codePointLabel(charCode)

/** 1.x did not log what it did, but its mode tells. */
function impliedAction(rule: string, mode?: string, toolName?: string): RecordAction {
  if (rule === HARD_BLOCK) return 'blocked'
  if (mode === 'reject' && toolName) return 'rejected'
  return mode === 'reject' || mode === 'strip' ? 'stripped' : 'logged'
}

function fromFindingLine({ rule, mode, detail, sample = '', ...fields }: v.InferOutput<typeof findingLine>): TailEntry {
  const { action = impliedAction(rule, mode, fields.toolName), rules = [rule], script, charCode, file } = detail
  const cause = rule === HARD_BLOCK ? { script, codePoint: labelOf(charCode) } : { rules }
  return { ...fields, file, action, ...cause, sample }
}

function fromRecordLine(line: v.InferOutput<typeof recordLine>): TailEntry {
  const { time, request, block, script, charCode, sample = '' } = line
  return { time, ...request, ...block, action: 'blocked', script, codePoint: labelOf(charCode), sample }
}

/** How headless dsh says why a turn failed. */
const FAILURE_LINE = /^dsh: ([A-Z][A-Z\d_]+): (.*)/

function failureIn(line: string): TailEntry | undefined {
  const [, code, message = ''] = FAILURE_LINE.exec(line) ?? []
  if (code) return { action: FAILED, code, reason: maskSecrets(wordsOfFailure({ code, message })), sample: '' }
  const ended = line.includes('"ended"') ? endedTurnIn(tryParseJson(line)) : undefined
  return ended && { ...ended, action: FAILED, sample: '' }
}

const AUDIT_LINE = /^\{\s*"version":[^,]*,\s*"id"/

/** Makes a reader of lines, which gives the entry that a line holds. `onDamaged` gets a line of ours that holds none. */
export function entryReader(onDamaged: (line: string) => void): (line: string) => TailEntry | undefined {
  // A hard block prints a finding line and then a RECORD line. Either may have been filtered out on the way here.
  let awaitsRecordLine = false
  return line => {
    const audited = line.startsWith('{') ? auditEntry(tryParseJson(line)) : undefined
    if (audited) return 'event' in audited ? undefined : audited
    const failure = failureIn(line)
    if (failure) return failure
    if (AUDIT_LINE.test(line)) return void onDamaged(line)
    const prefix = line.indexOf(`[${PLUGIN}]`)
    const start = line.indexOf('{', prefix)
    if (prefix < 0 || start < 0) return undefined
    const json = tryParseJson(line.slice(start, line.lastIndexOf('}') + 1))
    if (json === undefined) return void onDamaged(line)
    const finding = v.safeParse(findingLine, json)
    const isRepeat = awaitsRecordLine
    awaitsRecordLine = finding.success && finding.output.rule === HARD_BLOCK
    if (finding.success) return fromFindingLine(finding.output)
    const record = v.safeParse(recordLine, json)
    return record.success && !isRepeat ? fromRecordLine(record.output) : undefined
  }
}
