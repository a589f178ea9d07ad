import type { ReactNode } from 'react'
import { Icon, type IconName } from './Icon.tsx'

interface Action {
  onClick(): unknown
  /** Unlike `disabled`, leaves the keyboard's focus where it is. */
  inert?: boolean
}

const pressable = ({ onClick, inert }: Action) =>
  ({ type: 'button', 'aria-disabled': inert || undefined, onClick: inert ? undefined : () => void onClick() }) as const

interface Props extends Action {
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

export function IconButton({ icon, label, ...action }: Action & { icon: IconName; label: string }) {
  return (
    <button className="lif-icon-button" aria-label={label} title={label} {...pressable(action)}>
      <Icon name={icon} />
    </button>
  )
}
