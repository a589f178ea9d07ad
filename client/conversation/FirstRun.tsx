import { PRESETS, presetOf } from '../../lib/core/settings/settings.ts'
import { useChat } from '../compat.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { copyToOffer } from '../data/backup.ts'
import { useFeed, useSave } from '../data/hooks.ts'
import type { SessionProps } from '../dsh.ts'
import { CopyOffer } from '../page/CopyOffer.tsx'
import { useT } from '../services.ts'
import { endingOfTurn } from './ending.ts'

function BalancedOffer() {
  const t = useT()
  const { save, error } = useSave()
  return (
    <Notice tone="info">
      <p>{t('firstRun')}</p>
      <div className="lif-buttons">
        <Button look="primary" onClick={() => save(PRESETS.balanced)}>
          {t('firstRun.yes')}
        </Button>
        {/* Saving nothing makes the file, so no tab or profile asks again. */}
        <Button onClick={() => save({})}>{t('firstRun.no')}</Button>
      </div>
      <ErrorText>{error}</ErrorText>
    </Notice>
  )
}

/** Above the message box, while nothing has ever been saved: the browser's copy if there is one, or else Balanced. */
export function FirstRun(props: SessionProps) {
  const { value: state, fault } = useFeed('state')
  // That turn's card makes the same offer.
  const hasCard = useChat(props, chat => !!endingOfTurn([...(chat.timeline?.turns.values() ?? [])].at(-1)))
  if (!state || fault) return null
  const isUndecided = !state.file.exists && state.config.enabled && presetOf(state.config) === 'strict'
  return (
    <div className="lif-dock">
      <CopyOffer />
      {isUndecided && !hasCard && !copyToOffer(state) && <BalancedOffer />}
    </div>
  )
}
