import type { ReactNode } from 'react'
import type { Problem } from '../../lib/wire/routes.ts'
import { Button } from '../controls/Button.tsx'
import { ConfirmButton } from '../controls/ConfirmButton.tsx'
import { ErrorText } from '../controls/Row.tsx'
import { useSave } from '../data/hooks.ts'
import { describeFault } from '../i18n/describe-fault.ts'
import { useServices, useSnapshot, useT } from '../services.ts'

function Notice({ tone, children }: { tone: 'error' | 'info'; children: ReactNode }) {
  return (
    <div className="lif-notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  )
}

function FileProblem({ problem }: { problem: Problem }) {
  const t = useT()
  const { save, fault } = useSave()
  return (
    <Notice tone="error">
      <p>{t(`problem.${problem.kind}`)}</p>
      <p className="lif-hint">{problem.message}</p>
      {problem.kind !== 'disk' && (
        <ConfirmButton
          label={t('problem.replace')}
          confirmLabel={t('problem.replace.confirm')}
          onConfirm={() => save(() => ({}), 'overwrite')}
        />
      )}
      <ErrorText>{describeFault(t, fault)}</ErrorText>
    </Notice>
  )
}

/** What the user should know before trusting the rest of the page. */
export function Notices() {
  const { t, store } = useServices()
  const { state, fault, restored } = useSnapshot()
  if (fault) {
    return (
      <Notice tone="error">
        <p>{describeFault(t, fault)}</p>
        {state && <p className="lif-hint">{t('stale')}</p>}
        <Button onClick={() => store.open()}>{t('tryAgain')}</Button>
      </Notice>
    )
  }
  if (state?.problem) return <FileProblem problem={state.problem} />
  if (!restored) return null
  return (
    <Notice tone="info">
      <p>{t('restored')}</p>
      {restored.skipped.length > 0 && <p>{t('restored.skipped', { keys: restored.skipped.join(', ') })}</p>}
    </Notice>
  )
}
