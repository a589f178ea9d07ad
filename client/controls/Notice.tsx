import type { ReactNode } from 'react'

/** As a ref, scrolls just far enough to show an element when it appears. */
export const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

/** `isReply` is for the answer to what the user has just done, which must be seen. */
export function ErrorText({ id, isReply, children }: { id?: string; isReply?: boolean; children?: string }) {
  return children ? (
    <p id={id} ref={isReply ? bringIntoView : undefined} className="lif-error" role="alert">
      {children}
    </p>
  ) : null
}

export function Notice({ tone, children }: { tone: 'error' | 'warning' | 'info'; children: ReactNode }) {
  return (
    <div className="lif-notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  )
}
