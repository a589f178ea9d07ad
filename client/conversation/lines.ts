// Which records get a quiet line in a conversation, where each line stands, and what it says.
import { type FilterRecord, type RecordAction } from '../../lib/core/records/record.ts'
import type { Turn } from '../dsh.ts'
import { listed, type Translate } from '../i18n/translate.ts'
import { reasonOf } from '../records/Evidence.tsx'
import { visibleText } from '../records/visible.ts'

const MAX_FILES = 3
const OF_SUBAGENTS: readonly RecordAction[] = ['blocked', 'rejected', 'denied']
/** The host shows a refused call too, but only with the English words that are meant for the model. */
const OWN: readonly RecordAction[] = ['recovered', 'stripped', 'rejected', 'denied']
/** These may leave a notice in the session, which only some hosts draw. An allowed call's says that it was not saved. */
const NOTICED: readonly RecordAction[] = ['retried', 'flagged', 'allowed']

/** Whether nothing else in the conversation tells of it. */
export function isUntold(record: FilterRecord, sessionId: string, drawsNotices: boolean): boolean {
  const { action, purpose, rules } = record
  if (purpose) return false
  if (record.sessionId !== sessionId) return OF_SUBAGENTS.includes(action)
  if (rules?.includes('broken-stream')) return true
  return OWN.includes(action) || (!drawsNotices && NOTICED.includes(action))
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

/** The full reason for a finding lists its rules and score. That is left to the badge's list. */
function summaryOf(t: Translate, record: FilterRecord): string {
  const { action, code, toolName = '' } = record
  if (action === 'rejected') return t('note.rejected', { tool: visibleText(toolName) })
  return action === 'stripped' && code !== 'thought' ? t('note.stripped') : reasonOf(t, record)
}

function lineOf(t: Translate, text: string, like: readonly FilterRecord[]): string {
  const files = [...new Set(like.flatMap(({ file }) => file ?? []))].map(visibleText)
  const names = listed(t, files.slice(0, MAX_FILES))
  const details = [
    files.length > MAX_FILES ? t('note.files', { names, count: files.length - MAX_FILES }) : names,
    like.length > 1 && t('note.times', { count: like.length }),
  ].filter(Boolean)
  return details.length > 0 ? [text.replace(/[.。]$/, ''), ...details].join(' · ') : text
}

/** Records that would read the same share one line. */
export function foldedLines(t: Translate, told: readonly Told[]): string[] {
  const groups = new Map<string, FilterRecord[]>()
  for (const { record, from } of told) {
    const text = t(`note.${from}`, { reason: summaryOf(t, record) })
    if (!groups.get(text)?.push(record)) groups.set(text, [record])
  }
  return Array.from(groups, ([text, like]) => lineOf(t, text, like))
}
