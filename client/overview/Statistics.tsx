// The figures of the `stats` command. The page adds up nothing itself, so the two cannot disagree.
import { type CSSProperties, useState } from 'react'
import { ACTION_NAMES, RECORD_ACTIONS } from '../../lib/core/records/record.ts'
import type { Figures, Stats } from '../../lib/core/records/stats.ts'
import type { HostAnswer } from '../../lib/hosts/dsh/routes/types.ts'
import { ErrorText } from '../controls/Notice.tsx'
import { Segmented } from '../controls/fields.tsx'
import { useFeed, useHostState } from '../data/hooks.ts'
import { describeFault } from '../i18n/translate.ts'
import { visibleText } from '../records/visible.ts'
import { useT } from '../services.ts'

const PERIODS = ['1', '7', '30', '90'] as const
const VIEWS = ['model', 'provider', 'day'] as const
const COLUMNS = ['responses', 'findings', 'recoveries', 'endedTurns'] as const

type View = (typeof VIEWS)[number]
type NamedFigures = Figures & { name: string; detail?: string }

/** Days run from the latest back. Models and providers have the names that dsh shows, and the worst rate first. */
function rowsOf(stats: Stats, view: View, providers: HostAnswer['providers']): NamedFigures[] {
  if (view === 'day') return stats.byDay.map(row => ({ ...row, name: row.day })).reverse()
  const rows: (Figures & { provider: string; model?: string })[] = view === 'model' ? stats.byModel : stats.byProvider
  const named = rows.map(({ provider, model, ...figures }) => {
    const known = providers.find(({ id }) => id === provider)
    const name = known?.name ?? provider
    if (model === undefined) return { ...figures, name }
    return { ...figures, name: known?.models.find(({ id }) => id === model)?.name ?? model, detail: name }
  })
  return named.sort((a, b) => (b.faultsPer1000 ?? 0) - (a.faultsPer1000 ?? 0))
}

function Table({ view, rows }: { view: View; rows: NamedFigures[] }) {
  const t = useT()
  const worst = Math.max(1, ...rows.map(row => row.faultsPer1000 ?? 0))
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className="lif-table" tabIndex={0}>
      <table aria-label={t(`stats.by.${view}`)}>
        <thead>
          <tr>
            {([view, ...COLUMNS, 'faultsPer1000'] as const).map(column => (
              <th key={column} scope="col">
                {t(`stats.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">
                {visibleText(row.name)} <span className="lif-hint">{visibleText(row.detail ?? '')}</span>
              </th>
              {COLUMNS.map(column => (
                <td key={column} data-label={t(`stats.${column}`)}>
                  {row[column]}
                </td>
              ))}
              <td
                className="lif-rate"
                data-label={t('stats.faultsPer1000')}
                style={{ '--share': (row.faultsPer1000 ?? 0) / worst } as CSSProperties}
              >
                {row.faultsPer1000?.toFixed(1) ?? '–'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** What the filter did in the period, by action. */
function Totals({ total: { responses, faults, actions } }: { total: Figures }) {
  const t = useT()
  const done = ACTION_NAMES.filter(action => actions[action] && action !== 'weakened')
  return (
    <p className="lif-totals">
      <span>{t('stats.total', { faults, responses })}</span>
      {done.map(action => (
        <span key={action} className="lif-tag" data-action={action}>
          {t(RECORD_ACTIONS[action])} {actions[action]}
        </span>
      ))}
    </p>
  )
}

export function Statistics() {
  const t = useT()
  const { auditFile } = useHostState().config
  const [days, setDays] = useState<(typeof PERIODS)[number]>('7')
  const [view, setView] = useState<View>('model')
  const { value: stats, fault } = useFeed('stats', { days })
  const providers = useFeed('host').value?.providers ?? []
  const rows = stats ? rowsOf(stats, view, providers) : []
  const uncounted = !auditFile && <p className="lif-hint">{t('stats.off')}</p>
  // Where nothing is counted, the controls are drawn only if there are earlier counts.
  if (uncounted && days === '7' && !stats?.byModel.length) return uncounted

  return (
    <>
      <div className="lif-toolbar">
        <Segmented
          aria-label={t('stats.period')}
          value={days}
          choices={PERIODS.map(value => ({ value, label: t(value === '1' ? 'stats.today' : 'stats.days', { value }) }))}
          onChange={setDays}
        />
        <Segmented
          aria-label={t('stats.view')}
          value={view}
          choices={VIEWS.map(value => ({ value, label: t(`stats.${value}`) }))}
          onChange={setView}
        />
      </div>
      {fault?.kind === 'refused' && <ErrorText>{describeFault(t, fault)}</ErrorText>}
      {stats && <Totals total={stats.total} />}
      {rows.length > 0 && <Table view={view} rows={rows} />}
      {rows.length > 0 && <p className="lif-hint">{t('stats.key')}</p>}
      {uncounted}
    </>
  )
}
