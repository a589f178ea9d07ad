import { type ReactNode, useEffect, useId, useRef } from 'react'
import { useT } from '../services.ts'
import { IconButton } from './Button.tsx'

interface Props {
  title: string
  role?: 'alertdialog'
  /** Given the value of the form's button that closed it, if one did. */
  onClose(value: string): void
  children: ReactNode
}

/** The browser's own modal: it keeps the focus inside, closes on Escape and gives the focus back. */
export function Dialog({ title, role, onClose, children }: Props) {
  const t = useT()
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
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
        <IconButton icon="close" label={t('close')} onClick={() => dialog.current?.close()} />
      </header>
      <div className="lif-stack">{children}</div>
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
      <p>{question.text}</p>
      <form method="dialog" className="lif-buttons lif-large">
        <button className="lif-button">{t('cancel')}</button>
        <button className="lif-button" data-look="danger" value="yes">
          {question.yes}
        </button>
      </form>
    </Dialog>
  )
}
