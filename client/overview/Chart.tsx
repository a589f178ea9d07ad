import type { CSSProperties } from 'react'
import type { Figures } from '../../lib/core/records/stats.ts'
import { ErrorText } from '../controls/Notice.tsx'
import { useFeed, useHostState } from '../data/hooks.ts'
import { describeFault } from '../i18n/translate.ts'
import { visibleText } from '../records/visible.ts'
import { useT } from '../services.ts'

const MAX_MODELS = 4

type Counts = Pick<Figures, 'findings' | 'recoveries'>

const sum = ({ findings, recoveries }: Counts): number => findings + recoveries

function Bar({ counts, among }: { counts: Counts; among: Counts[] }) {
  const most = Math.max(1, ...among.map(sum))
  const part = (series: keyof Counts) =>
    counts[series] > 0 && <i data-series={series} style={{ '--share': counts[series] / most } as CSSProperties} />
  return (
    <span className="lif-bar">
      {part('findings')}
      {part('recoveries')}
    </span>
  )
}

/** Findings and recoveries by day and by model: the figures of the `stats` command. */
export function Chart() {
  const t = useT()
  const { auditFile } = useHostState().config
  const { value: stats, fault } = useFeed('stats')
  const providers = useFeed('host').value?.providers
  if (fault?.kind === 'refused') return <ErrorText>{describeFault(t, fault)}</ErrorText>
  if (!stats) return null
  const { total, byDay, byModel } = stats
  const uncounted = !auditFile && <p className="lif-hint">{t('chart.off')}</p>
  if (sum(total) === 0)
    return (
      uncounted || <p className="lif-hint">{t('chart.none', { days: stats.days.length, count: total.responses })}</p>
    )

  const days = stats.days.map(date => ({
    name: new Date(date).toLocaleDateString(t.language, { timeZone: 'UTC', month: 'short', day: 'numeric' }),
    ...(byDay.find(({ day }) => day === date) ?? { findings: 0, recoveries: 0 }),
  }))
  const models = byModel
    .filter(sum)
    .toSorted((a, b) => sum(b) - sum(a))
    .slice(0, MAX_MODELS)
  const describe = (name: string, { findings, recoveries }: Counts) => t('chart.bar', { name, findings, recoveries })

  return (
    <>
      <p className="lif-legend lif-hint">
        <span>{t('chart.period', { days: stats.days.length, count: total.responses })}</span>
        <span data-series="findings">{t('chart.findings', { count: total.findings })}</span>
        <span data-series="recoveries">{t('chart.recoveries', { count: total.recoveries })}</span>
      </p>
      <div className="lif-charts">
        <div>
          <ol className="lif-days" aria-label={t('chart.days')}>
            {days.map(day => (
              <li key={day.name} title={describe(day.name, day)}>
                <Bar counts={day} among={days} />
              </li>
            ))}
          </ol>
          <p className="lif-axis lif-hint">
            <span>{days[0]?.name}</span>
            <span>{days.at(-1)?.name}</span>
          </p>
        </div>
        <ol className="lif-models lif-hint" aria-label={t('chart.models')}>
          {models.map(row => {
            const provider = providers?.find(({ id }) => id === row.provider)
            const name = visibleText(provider?.models.find(({ id }) => id === row.model)?.name ?? row.model)
            return (
              <li
                key={`${row.provider} ${row.model}`}
                title={describe(`${provider?.name ?? row.provider} / ${name}`, row)}
              >
                <span>{name}</span>
                <span>{sum(row)}</span>
                <Bar counts={row} among={models} />
              </li>
            )
          })}
        </ol>
      </div>
      {uncounted}
    </>
  )
}
