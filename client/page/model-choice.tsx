import { type ReactNode, useState } from 'react'
import { useFeed, useHostState } from '../data/hooks.ts'
import { useT } from '../services.ts'
import { isScoped } from '../settings/defeats.ts'

/** The model that a trial is for, and the field that chooses it. Both are absent if the choice makes no difference. */
export function useModelChoice(): { route?: { provider: string; model: string }; chooser?: ReactNode } {
  const t = useT()
  const { config } = useHostState()
  const providers = useFeed('host').value?.providers ?? []
  const [wanted, setWanted] = useState<string>()
  const choices = providers.flatMap(({ id, name, models }) =>
    models.map(model => ({ label: `${model.name} · ${name}`, route: { provider: id, model: model.id } })),
  )
  const chosen = choices.find(({ label }) => label === wanted) ?? choices[0]
  if (!chosen || !isScoped(config)) return {}

  const chooser = (
    <label className="lif-hint">
      {t('try.model')}
      <select className="lif-input" value={chosen.label} onChange={event => setWanted(event.target.value)}>
        {choices.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </label>
  )
  return { route: chosen.route, chooser }
}
