import { say, untestedHost } from '../../lib/core/messages/host.ts'
import { textOf } from '../../lib/core/messages/message.ts'
import type { Problem } from '../../lib/storage/errors.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { settingNames, timeText } from '../i18n/translate.ts'
import { visibleText } from '../records/visible.ts'
import { useServices, useT } from '../services.ts'

function FileProblem({ problem }: { problem: Problem }) {
  const { t, confirm } = useServices()
  const { saved, file } = useHostState()
  const { save, error } = useSave()

  async function replace() {
    const names = settingNames(t, Object.keys(saved))
    const text = t(names ? 'replace.keeps' : 'replace.empties', { names, path: file.path })
    if (await confirm({ title: t('replace.title'), text, yes: t('replace.yes') })) await save({}, 'overwrite')
  }

  return (
    <Notice tone="error">
      <p>{t(`problem.${problem.kind}`)}</p>
      <p className="lif-hint">{t(textOf(problem))}</p>
      {problem.kind !== 'disk' && <Button onClick={replace}>{t('replace')}</Button>}
      <ErrorText>{error}</ErrorText>
    </Notice>
  )
}

/** Whatever makes the protection less than the settings say. */
export function Troubles() {
  const t = useT()
  const { problem, projectProblems, faults, file, untestedHost: version } = useHostState()
  const thrown = faults.filter(({ kind }) => !kind)
  return (
    <>
      {thrown.length > 0 && (
        <Notice tone="error">
          <p>{t('faults')}</p>
          {thrown.map(({ where, message, time, count }) => (
            <p key={where} className="lif-hint">
              {t('faults.one', { where, count, time: timeText(t, time), message: visibleText(message) })}
            </p>
          ))}
        </Notice>
      )}
      {faults.map(
        ({ kind, where }) =>
          (kind === 'silent' || kind === 'changed') && (
            <Notice key={kind + where} tone="error">
              {t(say(kind, { where }))}
            </Notice>
          ),
      )}
      {version !== undefined && <Notice tone="warning">{t(untestedHost(visibleText(version)))}</Notice>}
      {problem && <FileProblem problem={problem} />}
      {!problem && file.copy && <Notice tone="info">{t('replace.done', { path: file.copy })}</Notice>}
      {projectProblems.map(broken => (
        <Notice key={broken.message} tone="warning">
          {t(textOf(broken))}
        </Notice>
      ))}
    </>
  )
}
