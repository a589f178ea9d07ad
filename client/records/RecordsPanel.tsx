import { useState } from 'react'
import { ACTION_NAMES, type FilterRecord, RECORD_ACTIONS, type RecordAction } from '../../lib/core/records/record.ts'
import { escapeUnsafe } from '../../lib/core/text/escape.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText } from '../controls/Notice.tsx'
import { Segmented } from '../controls/fields.tsx'
import { call, type Fault } from '../data/api.ts'
import { useFeed } from '../data/hooks.ts'
import { describeFault } from '../i18n/translate.ts'
import { useServices } from '../services.ts'
import { NoRecords, RecordList } from './RecordList.tsx'

type Filter = RecordAction | 'all'

function download(records: readonly FilterRecord[]): void {
  // Escaped like the log lines, so that the file is safe to print in a terminal.
  const json = JSON.stringify(records, null, 2).split('\n').map(escapeUnsafe).join('\n')
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([json, '\n'], { type: 'application/json' }))
  link.download = 'llm-injection-filter-records.json'
  link.click()
  URL.revokeObjectURL(link.href)
}

export function RecordsPanel() {
  const { t, confirm, feedOf } = useServices()
  const { value: { records } = {}, fault, refresh } = useFeed('records')
  const [wanted, setWanted] = useState<Filter>('all')
  const [refusal, setRefusal] = useState<{ fault?: Fault; of?: unknown }>({})

  const matching = (filter: Filter) => records?.filter(({ action }) => filter === 'all' || action === filter) ?? []
  const filters = (['all', ...ACTION_NAMES] as const).filter(filter => matching(filter).length > 0)
  const filter = filters.includes(wanted) ? wanted : 'all'
  const shown = matching(filter)
  const labelOf = (one: Filter) => `${t(one === 'all' ? 'action.all' : RECORD_ACTIONS[one])} ${matching(one).length}`

  async function clear() {
    const text = t('records.clear.text', { count: records?.length ?? 0 })
    if (!(await confirm({ title: t('records.clear.title'), text, yes: t('records.clear.yes') }))) return
    const cleared = await call('clear-records', { body: {} })
    setRefusal(cleared.fault?.kind === 'refused' ? { fault: cleared.fault, of: records } : {})
    await Promise.all([refresh(), feedOf('state').refresh()])
  }

  return (
    <div className="lif-stack">
      {filters.length > 0 && (
        <Segmented
          aria-label={t('records.filter')}
          value={filter}
          choices={filters.map(value => ({ value, label: labelOf(value) }))}
          onChange={setWanted}
        />
      )}
      <div className="lif-buttons">
        <Button onClick={refresh}>{t('records.refresh')}</Button>
        <Button inert={shown.length === 0} onClick={() => download(shown)}>
          {t('records.export')}
        </Button>
        <Button inert={shown.length === 0} onClick={clear}>
          {t('records.clear')}
        </Button>
      </div>
      <ErrorText>{describeFault(t, fault ?? (refusal.of === records ? refusal.fault : undefined))}</ErrorText>
      {records && (shown.length > 0 ? <RecordList key={filter} records={shown} /> : <NoRecords />)}
    </div>
  )
}
