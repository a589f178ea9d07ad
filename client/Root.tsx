import { type MouseEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react'
import type { Language } from '../lib/core/messages/message.ts'
import { Confirmation, type Question } from './controls/Dialog.tsx'
import { Boundary } from './controls/Section.tsx'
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

/**
 * Many controls go away when they are pressed, and the keyboard needs somewhere to stand. Within the element that
 * gets this ref, the focus then moves to the nearest group that is left: an element with `tabIndex={-1}`.
 */
function useFocusKeeper(): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = root.current
    if (!element) return
    let path: HTMLElement[] = []
    let isByKeyboard = false
    function remember(event: Event): void {
      path = event.composedPath().filter(target => target instanceof HTMLElement)
      isByKeyboard = event.type === 'keydown'
    }
    const observer = new MutationObserver(() => {
      if (path[0]?.isConnected !== false || document.activeElement !== document.body) return
      const group = path.find(part => part.isConnected && part.getAttribute('tabindex') === '-1')
      // A tap must not bring up a phone's keyboard.
      const field = isByKeyboard ? group?.querySelector<HTMLElement>(':scope > form input') : undefined
      ;(field ?? group)?.focus({ preventScroll: true })
    })
    observer.observe(element, { childList: true, subtree: true })
    for (const type of ['focusin', 'keydown']) element.addEventListener(type, remember)
    return () => observer.disconnect()
  }, [])
  return root
}
