// A setting's row is drawn from its declaration. Its title is the text named by its key, and its hint `<key>.hint`.
import { DECLARED, type Settings } from '../../lib/core/settings/settings.ts'
import type { ListKey } from '../../lib/hosts/dsh/routes/types.ts'
import { DraftInput, wholeNumber } from '../controls/DraftInput.tsx'
import { Row } from '../controls/Row.tsx'
import { Segmented } from '../controls/fields.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { Defenses } from '../defenses/Defenses.tsx'
import { textOr, type Translate } from '../i18n/translate.ts'
import { useServices, useT } from '../services.ts'
import { ListField } from './ListField.tsx'

interface Props {
  name: keyof Settings
  hint: string
}

/** When a setting does nothing because of the others. It then has a text `<key>.idle` that says so. */
const IS_IDLE: { [Key in keyof Settings]?: (config: Settings) => boolean } = {
  enabled: config => !config.enabled,
  allowedScripts: config => !config.hardBlockRareScripts,
  checkReasoning: config => !config.hardBlockRareScripts,
  maxResamples: config => !config.hardBlockRareScripts,
  maxRetries: config => !config.stopLoops && !config.resumeTurns && !config.recoverCalls,
  allowedHosts: config => config.guardActions === 'off',
  untrustedTools: config =>
    !config.screenToolResults && config.defenses.toolResult.length === 0 && config.guardActions === 'off',
}

function hintOf(t: Translate, name: keyof Settings, config: Settings): string {
  const hint = textOr(t, `${name}.${String(config[name])}.hint`, t(`${name}.hint`))
  return IS_IDLE[name]?.(config) ? textOr(t, `${name}.idle`, hint) : hint
}

function SwitchField({ name, hint }: Props) {
  const t = useT()
  const isOn = useHostState().config[name] === true
  const { save, error } = useSave()
  const toggle = () => save({ [name]: !isOn })
  return (
    <Row title={t(name)} hint={hint} error={error}>
      {labelling => (
        <button
          type="button"
          className="lif-switch"
          role="switch"
          aria-checked={isOn}
          onClick={toggle}
          {...labelling}
        />
      )}
    </Row>
  )
}

function ChoiceField({ name, hint, choices }: Props & { choices: readonly string[] }) {
  const t = useT()
  const value = String(useHostState().config[name])
  const { save, error } = useSave()
  const labelled = choices.map(choice => ({ value: choice, label: textOr(t, `${name}.${choice}`, choice) }))
  return (
    <Row title={t(name)} hint={hint} error={error}>
      {labelling => (
        <Segmented value={value} choices={labelled} onChange={next => save({ [name]: next })} {...labelling} />
      )}
    </Row>
  )
}

function NumberField({ name, hint, min, max }: Props & { min: number; max: number }) {
  const { t, confirm, feedOf } = useServices()
  const { config } = useHostState()
  const { save, error, dismiss } = useSave(t('fault.range', { min, max }))

  /** Undo brings back the number, but not the records that made room. */
  async function mayDropRecords(most: number): Promise<boolean> {
    const count = ((await feedOf('state').refresh()).value?.held.count ?? 0) - most
    return count <= 0 || confirm({ title: t('drop.title'), text: t('drop', { count }), yes: t('drop.yes') })
  }

  async function commit(text: string): Promise<unknown> {
    const value = wholeNumber(text)
    if (name === 'maxRecords' && typeof value === 'number' && value >= min && !(await mayDropRecords(value))) return
    return save({ [name]: value })
  }

  return (
    <Row title={t(name)} hint={hint} error={error}>
      {labelling => (
        <DraftInput
          kind="number"
          value={String(config[name])}
          aria-invalid={!!error}
          onType={dismiss}
          onCommit={commit}
          {...labelling}
        />
      )}
    </Row>
  )
}

export function Setting({ name }: { name: keyof Settings }) {
  const hint = hintOf(useT(), name, useHostState().config)
  const declared = DECLARED[name]
  switch (declared.kind) {
    case 'flag':
      return <SwitchField name={name} hint={hint} />
    case 'choice':
      return <ChoiceField name={name} hint={hint} choices={declared.choices} />
    case 'count':
      return <NumberField name={name} hint={hint} min={declared.min} max={declared.max} />
    case 'list':
      return <ListField name={name as ListKey} hint={hint} of={declared.of} />
    case 'defenses':
      return <Defenses />
  }
}
