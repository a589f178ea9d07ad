import { useId } from 'react'
import { CFG, isSame, PRESETS, presetOf } from '../../lib/core/settings/settings.ts'
import { Button } from '../controls/Button.tsx'
import { Notice } from '../controls/Notice.tsx'
import { Row } from '../controls/Row.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { settingNames, type Translate } from '../i18n/translate.ts'
import { useServices } from '../services.ts'
import { defeatingKeys } from './defeats.ts'

type Name = keyof typeof PRESETS

/** Lists that make narrow exceptions. A preset leaves them alone, so they are named beside it. */
const EXCEPTIONS = ['disabledRules', 'ignorePaths', 'allowedWords', 'allowedHosts'] as const

const weakening = (t: Translate, keys: readonly string[]): string | false =>
  keys.length > 0 && t('preset.weakens', { names: settingNames(t, keys) })

export function Presets() {
  const { t, confirm } = useServices()
  const { config, weakens } = useHostState()
  const { save, error } = useSave()
  const id = useId()
  const found = presetOf(config)
  const base = found === 'earlier-balanced' ? 'balanced' : found
  const defeats = defeatingKeys(config)
  const current = defeats.length > 0 ? 'custom' : base
  const exceptions = EXCEPTIONS.filter(key => config[key].length > 0)

  async function choose(name: Name) {
    const restored = defeatingKeys({ ...config, ...PRESETS[name] })
    const isOwn = !Object.values(PRESETS).some(({ defenses }) => isSame(defenses, config.defenses))
    const lost = settingNames(t, [...(isOwn ? ['defenses'] : []), ...restored])
    const preset = t(`preset.${name}`)
    const change = { ...PRESETS[name], ...Object.fromEntries(restored.map(key => [key, CFG[key]])) }
    const warnings = [weakening(t, weakens[name]), lost && t('preset.replaces', { names: lost })]
    const question = {
      title: t('preset.title', { preset }),
      text: warnings.filter(Boolean).join('\n'),
      yes: t('preset.yes', { preset }),
    }
    if (question.text && !(await confirm(question))) return
    await save(change)
  }

  const card = (name: Name | 'custom', hint = t(`preset.${name}.hint`)) => (
    <label className="lif-preset" data-preset={name}>
      <input
        type="radio"
        name={id}
        checked={name === current}
        aria-labelledby={`${id}${name}`}
        aria-describedby={`${id}${name}hint`}
        onChange={() => name !== 'custom' && choose(name)}
      />
      <span>
        <span id={`${id}${name}`}>{t(`preset.${name}`)}</span>
        {name === 'balanced' && <span className="lif-tag">{t('preset.recommended')}</span>}
      </span>
      <span id={`${id}${name}hint`} className="lif-hint">
        {hint}
      </span>
    </label>
  )

  const defeated =
    base === 'custom'
      ? undefined
      : t('preset.defeated', { preset: t(`preset.${base}`), names: settingNames(t, defeats) })
  const hint = exceptions.length > 0 ? t('preset.exceptions', { names: settingNames(t, exceptions) }) : undefined
  return (
    <Row stacked title={t('preset')} hint={hint} error={error}>
      {labelling => (
        <div className="lif-stack" tabIndex={-1}>
          <div className="lif-presets" role="radiogroup" {...labelling}>
            {card('strict')}
            {card('balanced')}
            {current === 'custom' && card('custom', defeated)}
          </div>
          {found === 'earlier-balanced' && (
            <Notice tone="info">
              <p>{t('preset.more')}</p>
              <Button onClick={() => save(PRESETS.balanced)}>{t('preset.more.yes')}</Button>
            </Notice>
          )}
        </div>
      )}
    </Row>
  )
}

export function Reset() {
  const { t, confirm } = useServices()
  const { weakens, row, file, saved, held, defaults } = useHostState()
  const { save, error } = useSave()
  const names = settingNames(t, Object.keys(saved))

  async function reset() {
    const count = held.count - (row.maxRecords ?? defaults.maxRecords)
    const text = [t('reset.text', { names }), weakening(t, weakens.reset), count > 0 && t('drop', { count })]
      .filter(Boolean)
      .join('\n')
    if (await confirm({ title: t('reset.title'), text, yes: t('reset.yes') })) await save({}, 'reset')
  }

  const hint = t(Object.keys(row).length > 0 ? 'reset.hint.row' : 'reset.hint', { path: file.path })
  return (
    <Row title={t('reset')} hint={hint} error={error}>
      {() => (
        <Button inert={!names} onClick={reset}>
          {t('reset.ask')}
        </Button>
      )}
    </Row>
  )
}
