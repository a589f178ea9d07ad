// Which records get a quiet line in a conversation, where each line stands, and what it says.
import { type FilterRecord, RECORD_ACTIONS, type RecordAction } from '../../lib/core/records/record.ts'
import type { Turn } from '../dsh.ts'
import { listed, type Translate } from '../i18n/translate.ts'
import { reasonOf } from '../records/Evidence.tsx'
import { visibleText } from '../records/visible.ts'

const MAX_FILES = 3
const OF_SUBAGENTS: readonly RecordAction[] = ['blocked', 'rejected', 'denied']
/** The host shows a refused call too, but only with the English words that are meant for the model. */
const OWN: readonly RecordAction[] = ['recovered', 'stripped', 'rejected', 'denied']

/** Whether nothing else in the conversation tells of it. Most retries leave a notice, which some hosts draw. */
export function isUntold(record: FilterRecord, sessionId: string, drawsNotices: boolean): boolean {
  const { action, purpose, rules } = record
  if (purpose) return false
  if (record.sessionId !== sessionId) return OF_SUBAGENTS.includes(action)
  return action === 'retried' ? !drawsNotices || !!rules?.includes('broken-stream') : OWN.includes(action)
}

/** A subagent counts its own turns and may outlast its parent's, so its records are placed by their time. */
export function turnOf(record: FilterRecord, sessionId: string, turns: readonly Turn[]): number | undefined {
  if (record.sessionId === sessionId) return turns.find(({ turn }) => turn === record.turn)?.turn
  return turns.findLast(({ start }) => (start?.time ?? 0) <= Date.parse(record.time))?.turn
}

/** A record, and whose it is: this turn's, an earlier turn's that had no place for it, or a subagent's. */
export interface Told {
  record: FilterRecord
  from: 'here' | 'earlier' | 'subagent'
}

function lineOf(t: Translate, { record, from }: Told, like: readonly Told[]): string {
  const files = [...new Set(like.flatMap(one => one.record.file ?? []))].map(visibleText)
  const names = listed(t, files.slice(0, MAX_FILES))
  // The reason for a finding names the rules, and not what was done.
  const done = RECORD_ACTIONS[record.action]
  const parts = [
    done.kind === 'finding' && record.rules && t(done),
    reasonOf(t, record),
    files.length > MAX_FILES ? t('note.files', { names, count: files.length - MAX_FILES }) : names,
    like.length > 1 && t('note.times', { count: like.length }),
  ]
  return t(`note.${from}`, { reason: parts.filter(Boolean).join(' · ') })
}

/** One line for each kind of thing that was done, in the order of `told`. */
export function foldedLines(t: Translate, told: readonly Told[]): string[] {
  const groups = new Map<string, [Told, ...Told[]]>()
  for (const one of told) {
    const { action, code, rules, toolName } = one.record
    const key = JSON.stringify([one.from, action, code, rules, toolName])
    if (!groups.get(key)?.push(one)) groups.set(key, [one])
  }
  return Array.from(groups.values(), like => lineOf(t, like[0], like))
}
