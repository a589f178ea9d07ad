import { type ReactNode, useEffect, useId, useRef } from 'react'
import { useT } from '../services.ts'
import { Button, IconButton } from './Button.tsx'

interface Props {
  title: string
  role?: 'alertdialog'
  /** Given what `close` was given, or nothing after Escape. */
  onClose(value: string): void
  children(close: (value?: string) => void): ReactNode
}

/** The browser's own modal: it keeps the focus inside, closes on Escape and gives the focus back. */
export function Dialog({ title, role, onClose, children }: Props) {
  const t = useT()
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const close = (value?: string) => dialog.current?.close(value)
  useEffect(() => {
    // A question must outlast the second half of a double click, which lands beside it.
    if (!role) dialog.current?.setAttribute('closedby', 'any')
    // Escape would go on to close the host's settings too.
    dialog.current?.addEventListener('keydown', event => event.key === 'Escape' && event.stopPropagation())
    dialog.current?.showModal()
  }, [role])
  return (
    <dialog
      ref={dialog}
      className="lif-dialog"
      role={role}
      aria-labelledby={id}
      onClose={event => onClose(event.currentTarget.returnValue)}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={() => close()} />
      </header>
      <div className="lif-stack">{children(close)}</div>
    </dialog>
  )
}

export interface Question {
  title: string
  /** What would be lost. */
  text: string
  /** The label of the button that says yes. */
  yes: string
}

export function Confirmation({ question, answer }: { question: Question; answer(isYes: boolean): void }) {
  const t = useT()
  return (
    <Dialog title={question.title} role="alertdialog" onClose={value => answer(value === 'yes')}>
      {close => (
        <>
          <p>{question.text}</p>
          <div className="lif-buttons lif-large">
            <Button onClick={() => close()}>{t('cancel')}</Button>
            <Button look="danger" onClick={() => close('yes')}>
              {question.yes}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  )
}
