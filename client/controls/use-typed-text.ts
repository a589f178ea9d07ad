import { type KeyboardEvent, useEffect, useRef } from 'react'

/**
 * Keeps what was typed from being lost: `commit` is called if the field goes away, and at Escape, which then does
 * not close the settings. Pass nothing while there is nothing to commit. Gives the handler for the field's keys.
 */
export function useTypedText(commit: (() => unknown) | undefined): (event: KeyboardEvent) => void {
  const latest = useRef(commit)
  useEffect(() => void (latest.current = commit))
  useEffect(() => () => void latest.current?.(), [])
  return event => {
    if (event.key !== 'Escape') return
    // Escape also ends the composing of a Chinese word.
    if (commit || event.nativeEvent.isComposing) event.stopPropagation()
    if (!event.nativeEvent.isComposing) commit?.()
  }
}
