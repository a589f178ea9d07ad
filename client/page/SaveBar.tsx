import { useEffect, useState } from 'react'
import { Button } from '../controls/Button.tsx'
import { useCell, useFeed, useSave } from '../data/hooks.ts'
import { settingNames } from '../i18n/translate.ts'
import { useServices } from '../services.ts'

/** After this long, word of a save no longer floats over the page, and waits at its end. */
const IN_VIEW_MS = 10_000

/** The one place that says whether the last change is in force, and takes it back. */
export function SaveBar() {
  const { t, saver } = useServices()
  const { waiting, failure, undos, outdated } = useCell(saver)
  const { fault } = useFeed('state')
  const { undo, error } = useSave()
  const [rested, setRested] = useState<unknown>()
  useEffect(() => {
    const timer = setTimeout(setRested, IN_VIEW_MS, undos)
    return () => clearTimeout(timer)
  }, [undos])
  const keys = Object.keys(undos.at(-1)?.change ?? {})
  const saved =
    keys.length > 1 ? t('save.several', { count: keys.length }) : t('save.one', { name: settingNames(t, keys) })
  // With no answer, the change may have arrived all the same.
  const failed = failure && (failure.fault.kind === 'unreachable' ? 'unsure' : 'failed')
  const kept = outdated?.length ? 'outdated' : undefined
  const phase = waiting > 0 ? 'saving' : fault ? 'silent' : (failed ?? kept ?? (keys.length > 0 ? 'saved' : undefined))
  const names = settingNames(t, outdated ?? [])

  return (
    <output className="lif-save" data-phase={phase} data-rests={phase === 'saved' && rested === undos}>
      {phase && <span title={error}>{phase === 'saved' ? saved : t(`save.${phase}`, { names })}</span>}
      {/* Beside a failure, Undo would seem to be about it, and take back an earlier change. */}
      {(phase === 'saved' || phase === 'saving') && keys.length > 0 && (
        <Button look="link" inert={waiting > 0} onClick={undo}>
          {t('undo')}
        </Button>
      )}
    </output>
  )
}
