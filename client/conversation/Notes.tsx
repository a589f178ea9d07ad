import type { FilterRecord } from '../../lib/core/records/record.ts'
import { drawsNotices, useChat } from '../compat.ts'
import { Icon } from '../controls/Icon.tsx'
import { useFeed } from '../data/hooks.ts'
import type { Chat, SessionProps, Turn } from '../dsh.ts'
import { reasonOf } from '../records/Evidence.tsx'
import { useT } from '../services.ts'

interface Props extends SessionProps {
  messageId: string
}

/** What nothing else in the conversation tells of. A retry leaves a notice in the session, which some hosts draw. */
function isUntold({ action, sessionId, purpose }: FilterRecord, props: Props): boolean {
  if (purpose) return false
  if (sessionId !== props.sessionId) return action === 'blocked' || action === 'rejected'
  return action === 'recovered' || (action === 'retried' && !drawsNotices(props))
}

function turnClosedBy({ timeline, locations, nodes }: Chat, messageId: string): Turn | undefined {
  const isClosing = (key: string) => nodes.get(key)?.data.closing?.finalNode.messageId === messageId
  return [...(timeline?.turns.values() ?? [])].find(({ turn }) => locations.getTurn(turn).some(isClosing))
}

function Lines({ records, ...props }: Props & { records: FilterRecord[] }) {
  const t = useT()
  const turn = useChat(props, chat => turnClosedBy(chat, props.messageId))
  const next = useChat(props, chat => turn && chat.timeline?.turns.get(turn.turn + 1))
  // A subagent counts its own turns and may outlast this one, so its records are placed by their time.
  const isDuring = (time: number) => time >= (turn?.start?.time ?? 0) && time < (next?.start?.time ?? Infinity)
  const isHere = (record: FilterRecord) =>
    record.sessionId === props.sessionId ? record.turn === turn?.turn : isDuring(Date.parse(record.time))
  const lines = turn ? records.filter(isHere).reverse() : []
  if (lines.length === 0) return null
  return (
    <ol className="lif-notes" aria-label={t('title')}>
      {lines.map(record => (
        <li key={record.id}>
          <Icon name="shield" />
          <span>
            {t(record.sessionId === props.sessionId ? 'note' : 'note.subagent', { reason: reasonOf(t, record) })}
          </span>
        </li>
      ))}
    </ol>
  )
}

/** A quiet line under a turn's last message for each thing that the filter did unseen in that turn. */
export function Notes(props: Props) {
  const { sessionId } = props
  const records = useFeed('records', { sessionId }).value?.records.filter(record => isUntold(record, props))
  return records?.length ? <Lines {...props} records={records} /> : null
}
