import { useState } from 'react'
import { textOr } from '../i18n/translate.ts'
import type { RecordAction, FilterRecord } from '../../lib/records/record.ts'
import { escapeUnsafe } from '../../lib/text/escape.ts'
import { Button } from '../controls/Button.tsx'
import { ConfirmButton } from '../controls/ConfirmButton.tsx'
import { ErrorText } from '../controls/Row.tsx'
import { Segmented } from '../controls/Segmented.tsx'
import { call, type Fault } from '../data/api.ts'
import { usePoll, useRecords } from '../data/hooks.ts'
import { describeFault } from '../i18n/describe-fault.ts'
import { useHostState, useT } from '../services.ts'
import { RecordList } from './RecordList.tsx'

type Filter = RecordAction | 'all'

const FILTERS: readonly Filter[] = ['all', 'blocked', 'rejected', 'stripped', 'logged', 'flagged']

function download(records: readonly FilterRecord[]): void {
  // Escaped like the log lines, so that the file is safe to print in a terminal.
  const json = JSON.stringify(records, null, 2).split('\n').map(escapeUnsafe).join('\n')
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([json, '\n'], { type: 'application/json' }))
  link.download = 'llm-injection-filter-records.json'
  link.click()
  URL.revokeObjectURL(link.href)
}

export function RecordsPanel({ pollMs }: { pollMs: number }) {
  const t = useT()
  const { enabled } = useHostState().config
  const { records, fault, refresh } = useRecords()
  const [filter, setFilter] = useState<Filter>('all')
  const [clearFault, setClearFault] = useState<Fault>()
  usePoll(refresh, pollMs)

  const matching = (wanted: Filter) => records?.filter(record => wanted === 'all' || record.action === wanted) ?? []
  const shown = matching(filter)
  const emptyText = records?.length ? 'records.noMatch' : enabled ? 'records.none' : 'records.off'

  async function clear() {
    setClearFault((await call('clear-records')).fault)
    await refresh()
  }

  return (
    <div className="lif-stack">
      {!!records?.length && (
        <Segmented
          aria-label={t('records.filter')}
          value={filter}
          choices={FILTERS.map(value => ({
            value,
            label: `${textOr(t, `action.${value}`, value)} ${matching(value).length}`,
          }))}
          onChange={setFilter}
        />
      )}
      <div className="lif-buttons">
        <Button onClick={refresh}>{t('records.refresh')}</Button>
        <Button inert={shown.length === 0} onClick={() => download(shown)}>
          {t('records.export')}
        </Button>
        <ConfirmButton
          label={t('records.clear')}
          confirmLabel={t('records.clear.confirm')}
          inert={!records?.length}
          onConfirm={clear}
        />
      </div>
      <ErrorText>{describeFault(t, fault ?? clearFault)}</ErrorText>
      {shown.length > 0 && <RecordList key={filter} records={shown} />}
      {records && shown.length === 0 && <p className="lif-empty">{t(emptyText)}</p>}
    </div>
  )
}
