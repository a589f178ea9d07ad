import { type MouseEvent, type ReactNode, useEffect, useState } from 'react'
import type { Language } from '../lib/core/messages/message.ts'
import { Boundary } from './controls/Boundary.tsx'
import { Confirmation, type Question } from './controls/Dialog.tsx'
import { useFocusKeeper } from './controls/focus-keeper.ts'
import { keepCopy } from './data/backup.ts'
import { useCell } from './data/hooks.ts'
import { translator } from './i18n/translate.ts'
import { type Services, ServicesProvider, type Shared } from './services.ts'

/** The first click of a double click may put another control under the pointer, so the second does nothing. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return
  event.preventDefault()
  event.stopPropagation()
}

interface Props {
  shared: Shared
  hostsLanguage: Language
  children: ReactNode
}

/** What stands round the plugin's part in every slot. It has no box of its own. */
export function Root({ shared, hostsLanguage, children }: Props) {
  const { value: state } = useCell(shared.feedOf('state'))
  useEffect(() => state && keepCopy(state), [state])
  const chosen = state?.config.language
  const language = chosen === 'en' || chosen === 'zh' ? chosen : hostsLanguage
  const [asked, setAsked] = useState<{ question: Question; answer(isYes: boolean): void }>()
  const root = useFocusKeeper()
  const confirm: Services['confirm'] = question =>
    new Promise<boolean>(answer => setAsked({ question, answer })).finally(() => setAsked(undefined))
  return (
    <ServicesProvider value={{ ...shared, t: translator(language), confirm }}>
      <div ref={root} className="lif" lang={language === 'zh' ? 'zh-CN' : 'en'} onClickCapture={ignoreSecondClick}>
        <Boundary>{children}</Boundary>
        {asked && <Confirmation {...asked} />}
      </div>
    </ServicesProvider>
  )
}
