import type { DefenseEntry, DefenseHook } from '../../lib/core/input/catalog.ts'
import { Chip, IconButton } from '../controls/Button.tsx'
import { Notice } from '../controls/Notice.tsx'
import { Row } from '../controls/Row.tsx'
import { useHostState, useSave } from '../data/hooks.ts'
import { textOr, type Translate } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { OptionField } from './OptionField.tsx'
import { altersText, append, atHook, isRelevant, keyOf, move, optionOf, remove, type EntriesEdit } from './entries.ts'

const nameOf = (t: Translate, key: string): string => textOr(t, `defense.${key}`, key)
const hintOf = (t: Translate, key: string): string => textOr(t, `defense.${key}.hint`, '')

interface EntryProps {
  hook: DefenseHook
  entry: DefenseEntry
  index: number
  edit(change: EntriesEdit): unknown
}

function Entry({ hook, entry, index, edit }: EntryProps) {
  const t = useT()
  const { config, defenses } = useHostState()
  const seen = { key: keyOf(entry), index }
  const item = nameOf(t, seen.key)
  const options = defenses.find(({ key }) => key === seen.key)?.options ?? []
  const isLast = index === config.defenses[hook].length - 1

  return (
    <li className="lif-record" aria-label={item}>
      <div className="lif-record-head">
        <span className="lif-name">
          {index + 1}. {item}
        </span>
        <span>
          <IconButton
            icon="up"
            label={t('list.up', { item })}
            inert={index === 0}
            onClick={() => edit(move(seen, -1))}
          />
          <IconButton icon="down" label={t('list.down', { item })} inert={isLast} onClick={() => edit(move(seen, 1))} />
          <IconButton icon="close" label={t('list.remove', { item })} onClick={() => edit(remove(seen))} />
        </span>
      </div>
      <p className="lif-hint">{hintOf(t, seen.key)}</p>
      {options
        .filter(({ name }) => isRelevant(entry, name, hook))
        .map(option => (
          <OptionField key={option.name} hook={hook} seen={seen} option={option} value={optionOf(entry, option.name)} />
        ))}
      {altersText(entry) && <Notice tone="warning">{t('defense.alters')}</Notice>}
    </li>
  )
}

/** The defenses at one hook, in the order in which they are applied. */
export function HookEditor({ hook }: { hook: DefenseHook }) {
  const t = useT()
  const { config, defenses } = useHostState()
  const { save, error } = useSave()
  const edit = (change: EntriesEdit) => save(atHook(hook, change))
  const entries = config.defenses[hook]
  const keys = entries.map(keyOf)
  const unused = defenses.filter(({ key, hooks }) => hooks.includes(hook) && !keys.includes(key))

  return (
    <Row stacked title={t(`hook.${hook}`)} hint={t(`hook.${hook}.hint`)} error={error}>
      {labelling => (
        <fieldset tabIndex={-1} className="lif-stack" {...labelling}>
          {entries.length > 0 && (
            <ol className="lif-stack">
              {entries.map((entry, index) => {
                const key = keyOf(entry)
                // A settings file may name a defense twice.
                const identity = keys.indexOf(key) === index ? key : `${key} ${index}`
                return <Entry key={identity} hook={hook} entry={entry} index={index} edit={edit} />
              })}
            </ol>
          )}
          <div className="lif-chips">
            {unused.map(({ key }) => (
              <Chip
                key={key}
                does="add"
                label={nameOf(t, key)}
                title={hintOf(t, key)}
                onClick={() => edit(append(key))}
              />
            ))}
          </div>
        </fieldset>
      )}
    </Row>
  )
}
