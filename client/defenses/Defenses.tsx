import { useState } from 'react'
import type { DefenseHook } from '../../lib/hosts/dsh/routes/types.ts'
import { Segmented } from '../controls/fields.tsx'
import { useHostState } from '../data/hooks.ts'
import { useT } from '../services.ts'
import { HookEditor } from './HookEditor.tsx'
import { Preview } from './Preview.tsx'

const HOOKS: readonly DefenseHook[] = ['toolResult', 'system', 'user']

export function Defenses() {
  const t = useT()
  const { defenses } = useHostState().config
  const [hook, setHook] = useState<DefenseHook>('toolResult')
  return (
    <div className="lif-hooks">
      <Segmented
        aria-label={t('hook')}
        value={hook}
        choices={HOOKS.map(value => ({ value, label: `${t(`hook.${value}`)} ${defenses[value].length}` }))}
        onChange={setHook}
      />
      <HookEditor key={hook} hook={hook} />
      <Preview hook={hook} />
    </div>
  )
}
