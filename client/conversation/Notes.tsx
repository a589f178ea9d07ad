import type { FilterRecord } from '../../lib/core/records/record.ts'
import { drawsNotices, useChat } from '../compat.ts'
import { Icon } from '../controls/Icon.tsx'
import { useFeed } from '../data/hooks.ts'
import type { Chat, SessionProps } from '../dsh.ts'
import { useT } from '../services.ts'
import { foldedLines, isUntold, type Told, turnOf } from './lines.ts'

interface Props extends SessionProps {
  /** The message that the lines stand under. Absent above the message box. */
  messageId?: string
}

/** The id of a turn's last message. A turn that failed or was stopped may have none. */
function closingMessage({ locations, nodes }: Chat, turn: number): string | undefined {
  const closings = locations.getTurn(turn).map(key => nodes.get(key)?.data.closing?.finalNode.messageId)
  return closings.find(Boolean)
}

function Lines({ records, messageId, ...props }: Props & { records: FilterRecord[] }) {
  const t = useT()
  const chat = useChat(props, all => all)
  if (!chat) return null
  const turns = [...(chat.timeline?.turns.values() ?? [])].sort((a, b) => a.turn - b.turn)
  const closed = turns.flatMap(({ turn }) => {
    const id = closingMessage(chat, turn)
    return id ? { turn, id } : []
  })

  // The host has a place for us only under a last message. Until a turn has one, its lines are above the message box.
  const told = records.flatMap((record): Told[] => {
    const turn = turnOf(record, props.sessionId, turns)
    const place = closed.find(one => turn !== undefined && one.turn >= turn)
    if (turn === undefined || place?.id !== messageId) return []
    const own = turn === (place ?? turns.at(-1))?.turn ? 'here' : 'earlier'
    return [{ record, from: record.sessionId === props.sessionId ? own : 'subagent' }]
  })
  if (told.length === 0) return null
  return (
    <ol className="lif-notes" aria-label={t('title')}>
      {foldedLines(t, told.reverse()).map((line, index) => (
        <li key={index}>
          <Icon name="shield" />
          <span>{line}</span>
        </li>
      ))}
    </ol>
  )
}

/** Quiet lines for what the filter did unseen. */
export function Notes(props: Props) {
  const { sessionId } = props
  const all = useFeed('records', { sessionId }).value?.records
  const records = all?.filter(record => isUntold(record, sessionId, drawsNotices(props)))
  return records?.length ? <Lines {...props} records={records} /> : null
}
