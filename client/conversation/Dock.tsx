import { useEffect, useState } from 'react'
import { PRESETS, presetOf } from '../../lib/core/settings/settings.ts'
import { focusComposer, useChat } from '../compat.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { copyToOffer } from '../data/backup.ts'
import { useFeed, useSave } from '../data/hooks.ts'
import type { SessionProps } from '../dsh.ts'
import { CopyOffer } from '../page/CopyOffer.tsx'
import { useT } from '../services.ts'
import { Notes } from './Notes.tsx'
import { endingOfTurn } from './ending.ts'

const CONFIRMATION_MS = 8000

type Choice = 'yes' | 'no'

function BalancedOffer({ onSaved }: { onSaved(choice: Choice): void }) {
  const t = useT()
  const { save, error } = useSave()
  // Saving nothing makes the file, so no tab or profile asks again.
  async function choose(choice: Choice) {
    if (!(await save(choice === 'yes' ? PRESETS.balanced : {}))) onSaved(choice)
  }
  return (
    <Notice tone="info">
      <p>{t('firstRun')}</p>
      <div className="lif-buttons">
        <Button look="primary" onClick={() => choose('yes')}>
          {t('firstRun.yes')}
        </Button>
        <Button onClick={() => choose('no')}>{t('firstRun.no')}</Button>
      </div>
      <ErrorText>{error}</ErrorText>
    </Notice>
  )
}

/** While nothing has ever been saved: the browser's copy if there is one, or else Balanced. */
function FirstRun(props: SessionProps) {
  const t = useT()
  const { value: state, fault } = useFeed('state')
  const [chosen, setChosen] = useState<Choice>()
  // That turn's card makes the same offer.
  const hasCard = useChat(props, chat => !!endingOfTurn([...(chat.timeline?.turns.values() ?? [])].at(-1)))
  useEffect(() => {
    if (!chosen) return
    focusComposer()
    const timer = setTimeout(setChosen, CONFIRMATION_MS, undefined)
    return () => clearTimeout(timer)
  }, [chosen])
  if (!state || fault) return null
  if (chosen && state.file.exists) return <Notice tone="info">{t(`firstRun.${chosen}.done`)}</Notice>
  const isUndecided = !state.file.exists && state.config.enabled && presetOf(state.config) === 'strict'
  return (
    <>
      <CopyOffer />
      {isUndecided && !hasCard && !copyToOffer(state) && <BalancedOffer onSaved={setChosen} />}
    </>
  )
}

/** Above the message box. */
export function Dock(props: SessionProps) {
  const isRunning = props.useSession?.(({ running }) => running)
  return (
    <div className="lif-dock">
      {!isRunning && <Notes {...props} />}
      <FirstRun {...props} />
    </div>
  )
}
