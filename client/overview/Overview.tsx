import { applies } from '../../lib/core/settings/applies.ts'
import type { Settings } from '../../lib/core/settings/settings.ts'
import { Icon } from '../controls/Icon.tsx'
import { useFeed, useHostState } from '../data/hooks.ts'
import { listed, type TextKey } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { isScoped } from '../settings/defeats.ts'
import { Statistics } from './Statistics.tsx'

const MAX_NAMED = 3

/** Each kind of protection, and whether these settings give it. */
function protections(config: Settings): [TextKey, boolean][] {
  const { toolResult } = config.defenses
  return [
    [config.mode === 'audit' ? 'protects.logged' : 'protects.leaks', config.mode !== 'audit'],
    ['protects.scripts', config.hardBlockRareScripts],
    ['protects.calls', config.recoverCalls],
    ['protects.loops', config.stopLoops],
    ['protects.turns', config.resumeTurns],
    ['protects.input', config.screenToolResults || (toolResult.length > 0 && config.untrustedTools.length > 0)],
    ['protects.actions', config.guardActions !== 'off'],
  ]
}

/** What is protected now, and what has been found lately. */
export function Overview() {
  const t = useT()
  const { config } = useHostState()
  const providers = useFeed('host').value?.providers ?? []
  const models = providers.flatMap(({ id, models }) =>
    models.map(model => ({ name: model.name, isChecked: applies(config, { provider: id, model: model.id }) })),
  )
  const unchecked = models.filter(({ isChecked }) => !isChecked).map(({ name }) => name)
  const isNone = models.length > 0 && unchecked.length === models.length
  // A host may list no model, or use one that it does not list.
  const whole = isScoped(config) ? 'selected' : 'on'
  const status = !config.enabled ? 'off' : isNone ? 'none' : unchecked.length > 0 ? 'some' : whole
  const isActive = config.enabled && !isNone
  const names = listed(t, unchecked.slice(0, MAX_NAMED)) + (unchecked.length > MAX_NAMED ? '…' : '')

  return (
    <section className="lif-overview" aria-label={t('overview')} data-status={status}>
      <h3>
        <Icon name="shield" />
        {t(`overview.${status}`, { count: models.length - unchecked.length, all: models.length })}
      </h3>
      {status === 'some' && <p className="lif-hint">{t('overview.unchecked', { names })}</p>}
      {isActive && (
        <ul className="lif-protections">
          {protections(config).map(([text, isOn]) => (
            <li key={text} data-on={isOn} aria-label={t(isOn ? 'protects.on' : 'protects.off', { name: t(text) })}>
              <Icon name={isOn ? 'check' : 'minus'} />
              {t(text)}
            </li>
          ))}
        </ul>
      )}
      <Statistics />
    </section>
  )
}
