import { useState } from 'react'
import type { FilterRecord } from '../../lib/core/records/record.ts'
import { Button } from '../controls/Button.tsx'
import { useHostState } from '../data/hooks.ts'
import { textOr, timeText } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { ActionTag, Evidence, isFinding, reasonOf } from './Evidence.tsx'
import { Remedies } from './Remedies.tsx'
import { visibleText } from './visible.ts'

const PAGE = 20

const joined = (parts: (string | undefined)[], separator: string) => visibleText(parts.filter(Boolean).join(separator))

function RecordBody({ record }: { record: FilterRecord }) {
  const t = useT()
  const { rootSessionId, purpose, toolName, file } = record
  const where = [
    rootSessionId && t('record.subagent'),
    purpose && textOr(t, `purpose.${purpose}`, purpose),
    toolName,
    file,
  ]
  return (
    <>
      <div className="lif-record-head">
        <ActionTag action={record.action} />
        <bdi>{joined(where, ' · ')}</bdi>
        <time className="lif-hint" dateTime={record.time}>
          {timeText(t, record.time)}
        </time>
      </div>
      <p className="lif-hint">{joined([record.provider, record.model], ' / ')}</p>
      <Evidence record={record} />
      <p className={isFinding(record) ? 'lif-hint' : undefined}>{reasonOf(t, record)}</p>
      {isFinding(record) && <Remedies record={record} />}
    </>
  )
}

export function RecordList({ records }: { records: readonly FilterRecord[] }) {
  const t = useT()
  const [shown, setShown] = useState(PAGE)
  const [firstNew, setFirstNew] = useState<string>()

  function showMore() {
    setFirstNew(records[shown]?.id)
    setShown(shown + PAGE)
  }

  return (
    <>
      <ol className="lif-stack" aria-label={t('records')}>
        {records.slice(0, shown).map(record => (
          <li key={record.id} className="lif-record" tabIndex={-1} ref={record.id === firstNew ? takeFocus : undefined}>
            <RecordBody record={record} />
          </li>
        ))}
      </ol>
      {records.length > shown && (
        <Button onClick={showMore}>{t('records.more', { count: records.length - shown })}</Button>
      )}
    </>
  )
}

const takeFocus = (element: HTMLElement | null): void => element?.focus()

/** An empty list does not mean that nothing was ever found, so it says from when it counts. */
export function NoRecords() {
  const t = useT()
  const { config, held } = useHostState()
  return (
    <p className="lif-empty">
      {config.enabled ? t('records.none', { time: timeText(t, held.since) }) : t('records.off')}
    </p>
  )
}
