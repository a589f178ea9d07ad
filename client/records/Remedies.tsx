// For a false alarm: one button for each way to stop it, which also takes that back.
import { Button } from '../controls/Button.tsx'
import { ErrorText } from '../controls/Notice.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { allowance } from '../i18n/scripts.ts'
import { useT } from '../services.ts'
import { literalPattern } from '../settings/vocabulary.ts'

interface Props {
  list: 'allowedScripts' | 'ignorePaths' | 'disabledRules'
  items: readonly string[]
  name?: string
}

export function Remedy({ list, items, name = '' }: Props) {
  const t = useT()
  const inForce = useHostState().config[list]
  const { save, error } = useSave()
  const isApplied = items.every(item => inForce.includes(item))
  const undo = isApplied ? '.undo' : ''
  const label = t(`remedy.${list}${undo}`, { name })
  const toggle = () => save({ [list]: { [isApplied ? 'remove' : 'add']: items } })
  // A rule's is short and quiet, as it stands beside each of what may be many rules.
  const isQuiet = list === 'disabledRules'
  return (
    <>
      <Button look={isQuiet ? 'link' : undefined} label={label} onClick={toggle}>
        {isQuiet ? t(`remedy.short${undo}`) : label}
      </Button>
      <ErrorText isReply>{error}</ErrorText>
    </>
  )
}

export function Remedies({ script, file = '' }: { script?: string; file?: string }) {
  const t = useT()
  const pattern = literalPattern(file)
  const allowed = script && allowance(t, script)
  if (!allowed && !pattern) return null
  return (
    <div className="lif-buttons" aria-live="polite">
      {allowed && <Remedy list="allowedScripts" items={allowed.scripts} name={allowed.name} />}
      {pattern && <Remedy list="ignorePaths" items={[pattern]} />}
    </div>
  )
}
