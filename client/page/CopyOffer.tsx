import { useState } from 'react'
import type { Settings } from '../../lib/core/settings/settings.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { copyToOffer, restore } from '../data/backup.ts'
import { useHostState, useSave } from '../data/hooks.ts'
import { settingNames } from '../i18n/translate.ts'
import { useT } from '../services.ts'

/** Offers the browser's copy of the settings to a host that has none. It may be old, so it never comes back unasked. */
export function CopyOffer() {
  const t = useT()
  const copy = copyToOffer(useHostState())
  const { save, error } = useSave()
  const [skipped, setSkipped] = useState<string[]>([])
  const accept = (settings: Partial<Settings>) => restore(settings, part => save(part, 'restore')).then(setSkipped)

  if (skipped.length > 0) {
    return (
      <Notice tone="warning">
        <p>{t('copy.skipped', { names: settingNames(t, skipped) })}</p>
        <Button onClick={() => setSkipped([])}>{t('close')}</Button>
      </Notice>
    )
  }
  if (!copy) return null
  return (
    <Notice tone="info">
      <p>{t('copy', { names: settingNames(t, Object.keys(copy)) })}</p>
      {copy.enabled === false && <p>{t('copy.off')}</p>}
      <div className="lif-buttons">
        <Button onClick={() => accept(copy)}>{t('copy.yes')}</Button>
        <Button onClick={() => save({})}>{t('copy.no')}</Button>
      </div>
      <ErrorText>{error}</ErrorText>
    </Notice>
  )
}
