// A record: one thing that the filter did.
import type { Text } from '../messages/message.ts'
import type { Span } from '../text/span.ts'

/** What the filter can do about something, declared once. `kind` groups the actions in `stats` and on the page. */
export const RECORD_ACTIONS = {
  blocked: { kind: 'finding', en: 'Blocked', zh: '已拦截' },
  rejected: { kind: 'finding', en: 'Rejected', zh: '已拒绝' },
  stripped: { kind: 'finding', en: 'Stripped', zh: '已剔除' },
  logged: { kind: 'finding', en: 'Logged', zh: '仅记录' },
  flagged: { kind: 'input', en: 'Flagged', zh: '已标记' },
  recovered: { kind: 'recovery', en: 'Recovered', zh: '已恢复' },
  retried: { kind: 'recovery', en: 'Asked again', zh: '已重试' },
  denied: { kind: 'guard', en: 'Denied', zh: '已阻止' },
  allowed: { kind: 'guard', en: 'Allowed', zh: '已放行' },
  weakened: { kind: 'guard', en: 'Weakened', zh: '防护减弱' },
} as const satisfies Record<string, Text & { kind: string }>

export type RecordAction = keyof typeof RECORD_ACTIONS

export const ACTION_NAMES = Object.keys(RECORD_ACTIONS) as RecordAction[]

/** One finding, as the ring, the audit file and the `records` route hold it. Fields that do not apply are absent. */
export interface FilterRecord {
  id: string
  /** ISO 8601 */
  time: string
  sessionId?: string
  /** For a subagent, the session that the user has open. */
  rootSessionId?: string
  /** The number of the session's turn. */
  turn?: number
  /** `session-title` or `compaction`; absent for a turn's own request. */
  purpose?: string
  provider?: string
  model?: string
  toolName?: string
  file?: string
  action: RecordAction
  /** Track A: the script's name, and the character as `U+0E24`. */
  script?: string
  codePoint?: string
  /** The ids of the rules that counted. */
  rules?: string[]
  score?: number
  /** Raw text: whatever shows it must make invisible characters visible. */
  sample: string
  /** Where the hit is in `sample`. */
  hit: Span
  /** The code of the reason. Like `reasonZh`, it is absent from what version 2.0.0 stored. */
  code?: string
  /** One line of English that never quotes the payload. */
  reason: string
  reasonZh?: string
}

/** A record before it is given its id and time. */
export type NewRecord = Omit<FilterRecord, 'id' | 'time'>
