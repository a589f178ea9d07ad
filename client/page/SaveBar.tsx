import { Button } from '../controls/Button.tsx'
import { useCell, useFeed, useSave } from '../data/hooks.ts'
import { settingNames } from '../i18n/translate.ts'
import { useServices } from '../services.ts'

/** The one place that says whether the last change is in force, and takes it back. It stays in view. */
export function SaveBar() {
  const { t, saver } = useServices()
  const { waiting, failure, undos } = useCell(saver)
  const { fault } = useFeed('state')
  const { undo, error } = useSave()
  const keys = Object.keys(undos.at(-1) ?? {})
  const saved =
    keys.length > 1 ? t('save.several', { count: keys.length }) : t('save.one', { name: settingNames(t, keys) })
  const phase = waiting > 0 ? 'saving' : fault ? 'silent' : failure ? 'failed' : keys.length > 0 ? 'saved' : undefined
  return (
    <output className="lif-save" data-phase={phase}>
      {phase && <span title={error}>{phase === 'saved' ? saved : t(`save.${phase}`)}</span>}
      {phase && phase !== 'silent' && keys.length > 0 && (
        <Button look="link" inert={waiting > 0} onClick={undo}>
          {t('undo')}
        </Button>
      )}
    </output>
  )
}
