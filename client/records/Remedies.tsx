// For a false alarm: one button for each way to stop it, which also takes that back.
import type { FilterRecord } from '../../lib/core/records/record.ts'
import { Button } from '../controls/Button.tsx'
import { ErrorText } from '../controls/Notice.tsx'
import { useFeed, useHostState, useSave } from '../data/hooks.ts'
import { allowance } from '../i18n/scripts.ts'
import { useT } from '../services.ts'
import { isOutside, literalPattern } from '../settings/vocabulary.ts'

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

function IgnoreFile({ file, workspace }: { file: string; workspace?: string }) {
  const pattern = literalPattern(file, workspace)
  return pattern ? <Remedy list="ignorePaths" items={[pattern]} /> : null
}

function IgnoreOutsideFile({ file, sessionId }: { file: string; sessionId: string }) {
  return <IgnoreFile file={file} workspace={useFeed('session', { sessionId }).value?.workspace} />
}

export function Remedies({ record: { script, file, sessionId = '' } }: { record: FilterRecord }) {
  const t = useT()
  const allowed = script && allowance(t, script)
  if (!allowed && !file) return null
  return (
    <div className="lif-buttons" aria-live="polite">
      {allowed && <Remedy list="allowedScripts" items={allowed.scripts} name={allowed.name} />}
      {file && (isOutside(file) ? <IgnoreOutsideFile file={file} sessionId={sessionId} /> : <IgnoreFile file={file} />)}
    </div>
  )
}
