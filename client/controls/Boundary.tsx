import { Component, type ReactNode } from 'react'
import { useT } from '../services.ts'
import { Button } from './Button.tsx'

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
