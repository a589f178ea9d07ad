// The rows that edit one setting each. A setting's title is the text named by its key, and its hint `<key>.hint`.
import { useState } from 'react'
import type { Settings } from '../../lib/config/settings.ts'
import type { Limits } from '../../lib/wire/routes.ts'
import { DraftInput } from '../controls/DraftInput.tsx'
import { Row } from '../controls/Row.tsx'
import { Segmented } from '../controls/Segmented.tsx'
import { useSave } from '../data/hooks.ts'
import { describeFault } from '../i18n/describe-fault.ts'
import { useHostState, useT } from '../services.ts'
import { wholeNumber } from './whole-number.ts'

type SwitchKey = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings]

export function SwitchField({ name, hint }: { name: SwitchKey; hint?: string }) {
  const t = useT()
  const on = useHostState().config[name]
  const { save, fault } = useSave()
  const toggle = () => save(() => ({ [name]: !on }))
  return (
    <Row title={t(name)} hint={hint ?? t(`${name}.hint`)} error={describeFault(t, fault)}>
      {labelling => (
        <button type="button" className="lif-switch" role="switch" aria-checked={on} onClick={toggle} {...labelling} />
      )}
    </Row>
  )
}

const CHOICES = { mode: ['audit', 'strip', 'reject'], ruleSet: ['classic', 'contextual'] } as const

export function ChoiceField({ name }: { name: keyof typeof CHOICES }) {
  const t = useT()
  const value = useHostState().config[name]
  const { save, fault } = useSave()
  const choices = CHOICES[name].map(value => ({ value, label: t(`choice.${value}`) }))
  return (
    <Row title={t(name)} hint={t(`choice.${value}.hint`)} error={describeFault(t, fault)}>
      {labelling => (
        <Segmented value={value} choices={choices} onChange={next => save(() => ({ [name]: next }))} {...labelling} />
      )}
    </Row>
  )
}

export function NumberField({ name }: { name: keyof Limits['numbers'] }) {
  const t = useT()
  const { config, limits } = useHostState()
  const { save, fault } = useSave()
  const [outOfRange, setOutOfRange] = useState(false)
  const range = limits.numbers[name]

  async function commit(text: string): Promise<boolean> {
    const value = wholeNumber(text, range)
    setOutOfRange(value === undefined)
    return value !== undefined && save(() => ({ [name]: value }))
  }

  const error = outOfRange ? t('fault.range', range) : describeFault(t, fault)
  return (
    <Row title={t(name)} hint={t(`${name}.hint`)} error={error}>
      {labelling => (
        <DraftInput
          kind="number"
          value={String(config[name])}
          onCommit={commit}
          aria-invalid={!!error}
          {...labelling}
        />
      )}
    </Row>
  )
}
