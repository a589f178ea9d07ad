// What the filter left in a session's log while it was installed. This is less than the audit file tells: a repaired or
// recovered call looks like any other.
import { readDenial } from '../../../core/actions/policy/wording.ts'
import type { Call } from '../../../core/calls/schema.ts'
import { FILTERED, PLUGIN } from '../../../core/messages/endings.ts'
import { LANGUAGES } from '../../../core/messages/message.ts'
import { SCREENING_RULES } from '../../../core/messages/screening.ts'
import { say } from '../../../core/messages/turns.ts'
import type { NewRecord, RecordAction } from '../../../core/records/record.ts'
import type {
  LoggedFailure,
  MessageEntry,
  ResponseEntry,
  ResultEntry,
  TranscriptEntry,
} from '../../../core/session/transcript.ts'
import { tryParseJson } from '../../../core/text/json-value.ts'
import { endingOf, withoutTag } from '../failure-tag.ts'
import { rejectionIn } from '../rejection.ts'

export interface Traces {
  readonly records: NewRecord[]
  /** The entry without what the filter itself wrote, which must not be judged as the model's. It may leave nothing. */
  readonly rest?: TranscriptEntry
}

const recordOf = (action: RecordAction, rules: string[], reason: string): NewRecord => ({
  action,
  rules,
  reason,
  sample: '',
  hit: { start: 0, end: 0 },
})

/** A failure's sentence, without our name before it and the tag after it. */
export const wordsOfFailure = ({ code, message }: LoggedFailure): string =>
  code === FILTERED ? withoutTag(message.replace(`${PLUGIN}: `, '')) : message

const rejectionOf = (call: Call): string | undefined =>
  call.arguments.includes('$rejected') ? rejectionIn(tryParseJson(call.arguments)) : undefined

const isRetry = (words: string): boolean =>
  LANGUAGES.some(language => words.startsWith(say('asked-again', { cause: '' })[language].slice(0, -1)))

function inResponse(entry: ResponseEntry): Traces {
  const { failure, text, calls } = entry
  if (failure?.code === FILTERED) {
    // Version 2.0.0 wrote no tag, and ended a response only for Track A or for rejections.
    const code = endingOf(failure)?.code ?? (/U\+[\dA-F]{4}/.test(failure.message) ? 'script' : 'rejections')
    const words = wordsOfFailure(failure)
    const record = recordOf(isRetry(words) ? 'retried' : 'blocked', [code === 'script' ? 'HARD_BLOCK' : code], words)
    // Each rejection has been counted already.
    return { records: code === 'rejections' ? [] : [record] }
  }
  const placeholders = text.match(/(?<!`)\[FILTERED:\d+\]/g) ?? []
  const records = placeholders.map(sample => ({ ...recordOf('stripped', [], ''), sample }))
  const others = calls.filter(call => rejectionOf(call) === undefined)
  // Without its calls the response would read as a dead end.
  return { records, rest: others.length === 0 && calls.length > 0 ? undefined : { ...entry, calls: others } }
}

const REJECTED = new RegExp(`^(?:Error: )?${PLUGIN} rejected this call, and it did not run\\. (.*)`)

function inResult(entry: ResultEntry): Traces {
  const { call, text, isError } = entry
  const reason = rejectionOf(call) ?? (isError ? REJECTED.exec(text)?.[1] : undefined)
  if (reason !== undefined) {
    const rules = /^Rules? (.+?) hit in /.exec(reason)?.[1]?.split(', ') ?? []
    return { records: [{ ...recordOf('rejected', rules, reason), toolName: call.name }] }
  }
  if (!isError || !readDenial(text)) return { records: [], rest: entry }
  return { records: [{ ...recordOf('denied', [], /"(.*)"/.exec(text)?.[1] ?? ''), toolName: call.name }] }
}

/** The rule behind each reminder, by some words of what the model was told. */
const REMINDERS = {
  'token-limit': /token limit/,
  announcement: /Make the call now/,
  'repeated-call': /same failing call/,
}

function inNotice({ text, summary = '' }: MessageEntry): NewRecord[] {
  const forged = Object.entries(SCREENING_RULES).filter(([, { en }]) => text.includes(en))
  if (forged.length > 0) return forged.map(([rule]) => recordOf('flagged', [rule], summary))
  const reminder = isRetry(summary) ? undefined : Object.entries(REMINDERS).find(([, words]) => words.test(text))
  return reminder ? [recordOf('retried', [reminder[0]], summary)] : []
}

export function tracesIn(entry: TranscriptEntry): Traces {
  if (entry.type === 'response') return inResponse(entry)
  if (entry.type === 'result') return inResult(entry)
  return { records: entry.type === 'message' && entry.from === 'filter' ? inNotice(entry) : [], rest: entry }
}
