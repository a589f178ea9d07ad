import { useEffect } from 'react'
import { DECLARED, type Settings } from '../../lib/core/settings/settings.ts'
import { Button } from '../controls/Button.tsx'
import { Notice } from '../controls/Notice.tsx'
import { Boundary, Fold, Section } from '../controls/Section.tsx'
import { useFeed } from '../data/hooks.ts'
import { describeFault } from '../i18n/translate.ts'
import { Overview } from '../overview/Overview.tsx'
import { RecordsPanel } from '../records/RecordsPanel.tsx'
import { useT } from '../services.ts'
import { Presets, Reset } from '../settings/Presets.tsx'
import { Setting } from '../settings/Setting.tsx'
import { CopyOffer } from './CopyOffer.tsx'
import { SaveBar } from './SaveBar.tsx'
import { Troubles } from './Troubles.tsx'
import { TryBox } from './TryBox.tsx'

type Key = keyof Settings

/** Where each setting stands. One that is not named here is at the end of Advanced. */
const PLACED = {
  top: ['enabled'],
  output: ['hardBlockRareScripts', 'allowedScripts', 'checkReasoning', 'mode'],
  scope: ['applyToProviders', 'applyToModels', 'skipProviders', 'skipModels'],
  finishing: ['recoverCalls', 'stopLoops', 'resumeTurns', 'maxRetries'],
  input: ['screenToolResults', 'untrustedTools', 'defenses'],
  actions: ['guardActions', 'allowedHosts'],
  advanced: ['ruleSet', 'minScore', 'disabledRules', 'ignorePaths', 'allowedWords', 'extraKeywords', 'auditFile'],
} satisfies Record<string, Key[]>

const UNPLACED = (Object.keys(DECLARED) as Key[]).filter(key => !Object.values<Key[]>(PLACED).flat().includes(key))

const rows = (keys: Key[]) => keys.map(key => <Setting key={key} name={key} />)

export function Page() {
  const t = useT()
  const { value: state, fault, refresh } = useFeed('state')
  // The badge's last poll may be seconds old.
  useEffect(() => void refresh(), [refresh])
  const heading = (part: Exclude<keyof typeof PLACED, 'top'> | 'try') => ({
    title: t(part),
    hint: t(`${part}.hint`),
  })

  return (
    <div className="lif-page" tabIndex={-1}>
      <h2>{t('title')}</h2>
      {fault && (
        <Notice tone="error">
          <p>{describeFault(t, fault)}</p>
          {state && <p className="lif-hint">{t('stale')}</p>}
          <Button onClick={refresh}>{t('tryAgain')}</Button>
        </Notice>
      )}
      {!state && !fault && <output className="lif-hint">{t('loading')}</output>}
      {state && (
        <fieldset disabled={!!fault}>
          <div className="lif-stack">
            <Boundary>
              <Troubles />
              <CopyOffer />
              <Overview />
            </Boundary>
          </div>
          {rows(PLACED.top)}
          <Presets />
          <Section {...heading('output')}>{rows(PLACED.output)}</Section>
          <Section {...heading('scope')}>
            <div className="lif-columns">{rows(PLACED.scope)}</div>
          </Section>
          {(['finishing', 'input', 'actions'] as const).map(part => (
            <Fold key={part} {...heading(part)}>
              {rows(PLACED[part])}
            </Fold>
          ))}
          <Fold {...heading('advanced')}>
            {rows([...PLACED.advanced, ...UNPLACED])}
            <Reset />
          </Fold>
          <Section {...heading('try')}>
            <TryBox />
          </Section>
          <Section title={t('records')} hint={t(state.config.auditFile ? 'records.onDisk' : 'records.inMemory')}>
            <RecordsPanel />
          </Section>
        </fieldset>
      )}
      {state && <SaveBar />}
    </div>
  )
}
