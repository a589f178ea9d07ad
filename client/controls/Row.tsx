import { useId, type ReactNode } from 'react'
import { ErrorText } from './Notice.tsx'

/** Ties a control to the title, the hint and the error of its row. */
interface Labelling {
  'aria-labelledby': string
  'aria-describedby': string
}

interface Props {
  title: string
  hint?: string
  error?: string
  /** Puts the control under the text instead of beside it. */
  stacked?: boolean
  children(labelling: Labelling): ReactNode
}

/** One setting, laid out as the host lays out its own. */
export function Row({ title, hint, error, stacked, children }: Props) {
  const id = useId()
  return (
    <div className="lif-row" data-stacked={stacked}>
      <div className="lif-row-text">
        <div id={`${id}title`}>{title}</div>
        {hint && (
          <p id={`${id}hint`} className="lif-hint">
            {hint}
          </p>
        )}
      </div>
      {children({ 'aria-labelledby': `${id}title`, 'aria-describedby': `${id}hint ${id}error` })}
      <ErrorText id={`${id}error`} isReply>
        {error}
      </ErrorText>
    </div>
  )
}
