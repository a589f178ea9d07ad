import type { FilterRecord } from '../../lib/core/records/record.ts'
import { drawsNotices, useChat } from '../compat.ts'
import { Icon } from '../controls/Icon.tsx'
import { useFeed } from '../data/hooks.ts'
import type { Chat, SessionProps, Turn } from '../dsh.ts'
import { useT } from '../services.ts'
import { endingOfTurn } from './ending.ts'
import { foldedLines, isUntold, type Told, turnOf } from './lines.ts'

interface Props extends SessionProps {
  /** Where the lines stand: under a turn's last message, under its card, or with neither above the message box. */
  messageId?: string
  turn?: Turn
}

/** The card's turn number, or else the id of the turn's last message. A turn that failed or was stopped may have neither. */
function placeOf({ locations, nodes }: Chat, turn: Turn): number | string | undefined {
  if (endingOfTurn(turn)) return turn.turn
  const tail = locations.getTurn(turn.turn).findLast(key => nodes.get(key)?.kind === 'turn-tail')
  return tail && nodes.get(tail)?.data.closing?.finalNode.messageId
}

function Lines({ records, ...props }: Props & { records: FilterRecord[] }) {
  const t = useT()
  const chat = useChat(props, all => all)
  if (!chat) return null
  const turns = [...(chat.timeline?.turns.values() ?? [])].sort((a, b) => a.turn - b.turn)
  const places = turns.map(turn => ({ turn: turn.turn, id: placeOf(chat, turn) })).filter(({ id }) => id !== undefined)
  const here = props.messageId ?? props.turn?.turn

  // The lines of a turn with no place go to the next turn that has one, and wait above the message box until then.
  const told = records.flatMap((record): Told[] => {
    const turn = turnOf(record, props.sessionId, turns)
    const place = places.find(one => turn !== undefined && one.turn >= turn)
    if (turn === undefined || place?.id !== here) return []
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
