import type { ReactNode } from 'react'
import { useT } from '../services.ts'
import { Icon, type IconName } from './Icon.tsx'

interface Pressable {
  onClick(): unknown
  /** Unlike `disabled`, leaves the keyboard's focus where it is. */
  inert?: boolean
}

const pressable = ({ onClick, inert }: Pressable) =>
  ({ type: 'button', 'aria-disabled': inert || undefined, onClick: inert ? undefined : () => void onClick() }) as const

interface Props extends Pressable {
  look?: 'primary' | 'link'
  /** For a screen reader, where the words on the button need their neighbours. */
  label?: string
  children: ReactNode
}

export function Button({ look, label, children, ...action }: Props) {
  return (
    <button className="lif-button" data-look={look} aria-label={label} {...pressable(action)}>
      {children}
    </button>
  )
}

export function IconButton({ icon, label, ...action }: Pressable & { icon: IconName; label: string }) {
  return (
    <button className="lif-icon-button" aria-label={label} title={label} {...pressable(action)}>
      <Icon name={icon} />
    </button>
  )
}

interface ChipProps {
  does: 'add' | 'remove'
  label: string
  detail?: string
  title?: string
  isIdle?: boolean
  onClick(): unknown
}

/** An item of a list, which a click removes, or one that a click would add. An idle one matches nothing. */
export function Chip({ does, label, detail, title, isIdle, onClick }: ChipProps) {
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
