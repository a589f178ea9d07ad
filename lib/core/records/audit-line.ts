// The lines of the audit file.
import * as v from 'valibot'
import { inertJson } from '../text/escape.ts'
import { ACTION_NAMES, type FilterRecord } from './record.ts'

const VERSION = 1

/** `cleared` says that the user cleared the records before it. They stay in the file, which is an audit trail. */
export type AuditEntry = FilterRecord | { event: 'cleared'; time: string }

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

function withoutVersion<Fields>(
  schema: v.GenericSchema<unknown, Fields & { version?: number }>,
  json: unknown,
): Fields | undefined {
  const { success, output } = v.safeParse(schema, json)
  if (success) delete output.version
  return success ? output : undefined
}

/** What the JSON of a line holds, or `undefined` if it is not an entry that this version understands. */
export const auditEntry = (json: unknown): AuditEntry | undefined => withoutVersion(entry, json)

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

export const endedTurnIn = (json: unknown): EndedTurn | undefined => withoutVersion(endedTurn, json)
