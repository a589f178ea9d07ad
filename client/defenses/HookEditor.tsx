import { useRef } from 'react'
import type { DefenseEntry } from '../../lib/defenses/entry.ts'
import type { DefenseHook } from '../../lib/wire/routes.ts'
import { IconButton } from '../controls/Button.tsx'
import { Icon } from '../controls/Icon.tsx'
import { Row } from '../controls/Row.tsx'
import { textOr, type Translate } from '../i18n/translate.ts'
import { useHostState, useT } from '../services.ts'
import { altersText, append, isRelevant, keyOf, move, optionOf, remove, type EntriesEdit } from './entries.ts'
import { OptionField } from './OptionField.tsx'
import { useHookEdit } from './use-hook-edit.ts'

const nameOf = (t: Translate, key: string): string => textOr(t, `defense.${key}`, key)
const hintOf = (t: Translate, key: string): string => textOr(t, `defense.${key}.hint`, '')

interface EntryProps {
  hook: DefenseHook
  entry: DefenseEntry
  index: number
  edit(change: EntriesEdit): unknown
  onRemove(): void
}

function Entry({ hook, entry, index, edit, onRemove }: EntryProps) {
  const t = useT()
  const { config, defenses } = useHostState()
  const seen = { key: keyOf(entry), index }
  const item = nameOf(t, seen.key)
  const options = defenses.find(({ key }) => key === seen.key)?.options ?? []
  const isLast = index === config.defenses[hook].length - 1

  function removeEntry() {
    onRemove()
    edit(remove(seen))
  }

  return (
    <li className="lif-record" aria-label={item}>
      <div className="lif-record-head">
        <span className="lif-grow">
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
          <IconButton icon="close" label={t('list.remove', { item })} onClick={removeEntry} />
        </span>
      </div>
      <p className="lif-hint">{hintOf(t, seen.key)}</p>
      {options
        .filter(({ name }) => isRelevant(entry, name, hook))
        .map(option => (
          <OptionField key={option.name} hook={hook} seen={seen} option={option} value={optionOf(entry, option.name)} />
        ))}
      {altersText(entry) && (
        <output className="lif-notice" data-tone="warning">
          {t('defense.alters')}
        </output>
      )}
    </li>
  )
}

/** The defenses at one hook, in the order in which they are applied. */
export function HookEditor({ hook }: { hook: DefenseHook }) {
  const t = useT()
  const { config, defenses } = useHostState()
  const { edit, error } = useHookEdit(hook)
  const group = useRef<HTMLFieldSetElement>(null)
  const entries = config.defenses[hook]
  const keys = entries.map(keyOf)
  const unused = defenses.filter(({ key, hooks }) => hooks.includes(hook) && !keys.includes(key))
  // A button that is pressed here goes away, and the keyboard needs somewhere to stand.
  const keepFocus = () => group.current?.focus({ preventScroll: true })

  function add(key: string) {
    keepFocus()
    void edit(append(key))
  }

  return (
    <Row stacked title={t(`hook.${hook}`)} hint={t(`hook.${hook}.hint`)} error={error}>
      {labelling => (
        <fieldset ref={group} tabIndex={-1} className="lif-stack" {...labelling}>
          {entries.length > 0 && (
            <ol className="lif-stack">
              {entries.map((entry, index) => {
                const key = keyOf(entry)
                // A settings file may name a defense twice.
                const identity = keys.indexOf(key) === index ? key : `${key} ${index}`
                return <Entry key={identity} hook={hook} entry={entry} index={index} edit={edit} onRemove={keepFocus} />
              })}
            </ol>
          )}
          <div className="lif-chips">
            {unused.map(({ key }) => (
              <button
                key={key}
                type="button"
                className="lif-chip"
                data-does="add"
                aria-label={t('list.add', { item: nameOf(t, key) })}
                title={hintOf(t, key)}
                onClick={() => add(key)}
              >
                <Icon name="plus" />
                {nameOf(t, key)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </Row>
  )
}
