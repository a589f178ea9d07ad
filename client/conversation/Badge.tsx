import { useEffect, useState } from 'react'
import { applies } from '../../lib/core/settings/applies.ts'
import type { State } from '../../lib/hosts/dsh/routes/types.ts'
import { useChosenModel } from '../compat.ts'
import { Dialog } from '../controls/Dialog.tsx'
import { Icon } from '../controls/Icon.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { useFeed } from '../data/hooks.ts'
import type { SessionProps } from '../dsh.ts'
import { describeFault } from '../i18n/translate.ts'
import { Troubles } from '../page/Troubles.tsx'
import { NoRecords, RecordList } from '../records/RecordList.tsx'
import { useServices } from '../services.ts'

function statusOf(state: State, route: { provider?: string; model?: string } | undefined) {
  if (!state.config.enabled) return 'off'
  if (route?.model !== undefined && !applies(state.config, route)) return 'unchecked'
  return state.problem || state.faults.length > 0 || state.projectProblems.length > 0 ? 'trouble' : 'on'
}

export function Badge({ sessionId, useSession }: SessionProps) {
  const { t, ctx } = useServices()
  const { value: state, fault: stateFault } = useFeed('state')
  const { value: { records } = {}, fault: recordsFault, refresh } = useFeed('records', { sessionId })
  const lastUsed = useFeed('session', { sessionId }).value
  const route = useChosenModel(ctx, sessionId) ?? lastUsed
  const [isOpen, setOpen] = useState(false)
  const running = useSession?.(session => session.running)
  // A turn's records should be there when it ends, not at the next poll.
  useEffect(() => void (running || refresh()), [running, refresh])

  const fault = stateFault ?? recordsFault
  const status = fault ? 'unknown' : state && records && statusOf(state, route)
  if (!status) return null
  const count = records?.length ?? 0
  const label = fault ? t('badge.unknown.label') : t('badge.label', { status: t(`badge.${status}`), count })

  return (
    <>
      <button
        type="button"
        className="lif-badge"
        data-status={status}
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="shield" />
        <span className="lif-badge-text">{t(`badge.${status}`)}</span>
        {count > 0 && <span className="lif-count">{count}</span>}
      </button>
      {isOpen && (
        <Dialog title={t('badge.title')} onClose={() => setOpen(false)}>
          <ErrorText>{describeFault(t, fault)}</ErrorText>
          {status === 'unchecked' && <Notice tone="warning">{t('badge.unchecked.hint')}</Notice>}
          {state && <Troubles />}
          {state && records && (count > 0 ? <RecordList records={records} /> : <NoRecords />)}
          <p className="lif-hint">{t('badge.settings')}</p>
        </Dialog>
      )}
    </>
  )
}
