import { useState } from 'react'
import type { DefenseHook } from '../../lib/core/input/catalog.ts'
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
      {/* All stay mounted, so that a text that was refused is still there after a look at another hook. */}
      {HOOKS.map(one => (
        <div key={one} hidden={one !== hook}>
          <HookEditor hook={one} />
        </div>
      ))}
      <Preview hook={hook} />
    </div>
  )
}
