import * as v from 'valibot'
import { inertJson } from '../text/escape.ts'
import { ACTION_NAMES, type FilterRecord } from './record.ts'

const VERSION = 1

/** Says that the user cleared the records before it. They stay in the file, which is an audit trail. */
interface Cleared {
  event: 'cleared'
  time: string
}

export type AuditEntry = FilterRecord | Cleared

const version = v.optional(v.literal(VERSION))
const optionalText = v.optional(v.string())

const entry = v.union([
  v.object({ version, event: v.literal('cleared'), time: v.string() }),
  v.object({
    version,
    id: v.string(),
    time: v.string(),
    sessionId: optionalText,
    rootSessionId: optionalText,
    turn: v.optional(v.number()),
    purpose: optionalText,
    provider: optionalText,
    model: optionalText,
    toolName: optionalText,
    file: optionalText,
    action: v.picklist(ACTION_NAMES),
    script: optionalText,
    codePoint: optionalText,
    rules: v.optional(v.array(v.string())),
    score: v.optional(v.number()),
    sample: v.string(),
    hit: v.object({ start: v.number(), end: v.number() }),
    code: optionalText,
    reason: v.string(),
    reasonZh: optionalText,
  }),
])

/** One line of the audit file, with its line break. */
export function auditLine(fields: AuditEntry | EndedTurn): string {
  return `${inertJson({ version: VERSION, ...fields })}\n`
}

/** What the JSON of a line holds, or `undefined` if it is not an entry that this version understands. */
export function auditEntry(json: unknown): AuditEntry | undefined {
  const result = v.safeParse(entry, json)
  if (!result.success) return undefined
  delete result.output.version
  return result.output
}

const endedTurn = v.object({
  version,
  event: v.literal('ended'),
  time: v.string(),
  sessionId: optionalText,
  turn: v.optional(v.number()),
  provider: optionalText,
  model: optionalText,
  code: v.string(),
  reason: v.string(),
  reasonZh: optionalText,
})

/** Says that the filter ended a turn, and why. It is no record: the findings that led to it are. */
export type EndedTurn = Omit<v.InferOutput<typeof endedTurn>, 'version'>

export function endedTurnIn(json: unknown): EndedTurn | undefined {
  const result = v.safeParse(endedTurn, json)
  if (!result.success) return undefined
  delete result.output.version
  return result.output
}
