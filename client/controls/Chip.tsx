import { useT } from '../services.ts'
import { Icon } from './Icon.tsx'

interface Props {
  does: 'add' | 'remove'
  label: string
  detail?: string
  title?: string
  isIdle?: boolean
  onClick(): unknown
}

/** An item of a list, which a click removes, or one that a click would add. An idle one matches nothing. */
export function Chip({ does, label, detail, title, isIdle, onClick }: Props) {
  const t = useT()
  return (
    <button
      type="button"
      className="lif-chip"
      data-does={does}
      data-tone={isIdle ? 'warning' : undefined}
      aria-label={t(`list.${does}`, { item: label })}
      title={title}
      onClick={onClick}
    >
      {does === 'add' && <Icon name="plus" />}
      <span>{label}</span>
      {detail && <bdi className="lif-hint">{detail}</bdi>}
      {does === 'remove' && <Icon name="close" />}
    </button>
  )
}
