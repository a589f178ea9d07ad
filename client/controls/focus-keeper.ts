import { type RefObject, useEffect, useRef } from 'react'

/**
 * Many controls go away when they are pressed, and the keyboard needs somewhere to stand. Within the element that
 * gets this ref, the focus then moves to the nearest group that is left: an element with `tabIndex={-1}`.
 */
export function useFocusKeeper(): RefObject<HTMLDivElement> {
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
