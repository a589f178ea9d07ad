import { Component, type ReactNode, useId, useState } from 'react'
import { useT } from '../services.ts'
import { Button } from './Button.tsx'
import { Icon } from './Icon.tsx'

interface Props {
  title: string
  hint: string
  children: ReactNode
}

export function Section({ title, hint, children }: Props) {
  const id = useId()
  return (
    <section className="lif-section" aria-labelledby={id} tabIndex={-1}>
      <h3 id={id}>{title}</h3>
      <p className="lif-hint">{hint}</p>
      <Boundary>{children}</Boundary>
    </section>
  )
}

/** A section that starts closed, and draws nothing inside until it is opened. */
export function Fold({ title, hint, children }: Props) {
  const id = useId()
  const [open, setOpen] = useState(false)
  return (
    <section className="lif-fold" aria-labelledby={id}>
      <h3>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span className="lif-row-text">
            <span id={id}>{title}</span>
            <span className="lif-hint">{hint}</span>
          </span>
          <Icon name={open ? 'up' : 'down'} />
        </button>
      </h3>
      {open && (
        <div className="lif-fold-body">
          <Boundary>{children}</Boundary>
        </div>
      )}
    </section>
  )
}

function Crashed({ onRetry }: { onRetry(): void }) {
  const t = useT()
  return (
    <p className="lif-error" role="alert">
      {t('crashed')}{' '}
      <Button look="link" onClick={onRetry}>
        {t('tryAgain')}
      </Button>
    </p>
  )
}

/** Keeps a fault in rendering to the part that has it. React logs the error. */
export class Boundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false }

  static getDerivedStateFromError() {
    return { crashed: true }
  }

  override render() {
    return this.state.crashed ? <Crashed onRetry={() => this.setState({ crashed: false })} /> : this.props.children
  }
}
