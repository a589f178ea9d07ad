import { Button } from '../controls/Button.tsx'
import { Row } from '../controls/Row.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { settingNames } from '../i18n/translate.ts'
import { useServices } from '../services.ts'

export function Reset() {
  const { t, confirm } = useServices()
  const { row, file, saved, held, defaults } = useHostState()
  const { save, error } = useSave()
  const names = settingNames(t, Object.keys(saved))

  async function reset() {
    const count = held.count - (row.maxRecords ?? defaults.maxRecords)
    const text = [t('reset.text', { names }), count > 0 ? t('drop', { count }) : ''].join('\n')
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
