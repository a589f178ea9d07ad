import { useId } from 'react'
import type { ListEdit } from '../../lib/core/settings/check.ts'
import type { ItemKind } from '../../lib/core/settings/declare.ts'
import { matchesTool } from '../../lib/core/text/patterns.ts'
import type { ListKey } from '../../lib/hosts/dsh/routes/types.ts'
import { Button, Chip } from '../controls/Button.tsx'
import { ErrorText, Notice } from '../controls/Notice.tsx'
import { Picker } from '../controls/Picker.tsx'
import { Row } from '../controls/Row.tsx'
import { useFeed, useHostState, useSave } from '../data/hooks.ts'
import { listed, textOr } from '../i18n/translate.ts'
import { visibleText } from '../records/visible.ts'
import { useT } from '../services.ts'
import { bareId, meantBy, vocabularyOf } from './vocabulary.ts'

const readsFiles = (pattern: string): boolean => ['read', 'grep'].some(tool => matchesTool(pattern, tool))

/** A list as chips: click one to remove it, and type or pick to add one. */
export function ListField({ name, hint, of }: { name: ListKey; hint: string; of: ItemKind }) {
  const t = useT()
  const state = useHostState()
  const vocabulary = vocabularyOf(of, t, state, useFeed('host').value)
  const { save, error, dismiss } = useSave()
  const errorId = useId()
  const edit = (change: ListEdit) => save({ [name]: change })

  const items = [...new Set(state.config[name])]
  const idle = items.filter(item => vocabulary.matchesAny?.(item) === false)
  const favourites = vocabulary.favourites?.filter(item => !items.includes(item)) ?? []
  const optionOf = (item: string) => vocabulary.options.find(({ value }) => value === item)
  const labelOf = (item: string) => visibleText(optionOf(item)?.label ?? item)

  function chips(shown: readonly string[], does: 'add' | 'remove') {
    const chip = (item: string) => (
      <Chip
        key={item}
        does={does}
        label={labelOf(item)}
        {...{ [of === 'script' ? 'detail' : 'title']: optionOf(item)?.detail }}
        isIdle={idle.includes(item)}
        onClick={() => edit({ [does]: [item] })}
      />
    )
    return shown.length > 0 && <div className="lif-chips">{shown.map(chip)}</div>
  }

  function warning(item: string) {
    const meant = meantBy(item, vocabulary)
    const names = meant.map(id => (labelOf(id) === id ? id : `${labelOf(id)} (${bareId(id)})`))
    return (
      <Notice key={item} tone="warning">
        <p>{textOr(t, `unmatched.${of}`, '', { item: visibleText(item) })}</p>
        {meant.length > 0 && (
          <Button onClick={() => edit({ remove: [item], add: meant })}>
            {t('unmatched.use', { names: listed(t, names) })}
          </Button>
        )}
      </Notice>
    )
  }

  return (
    <Row stacked title={t(name)} hint={hint}>
      {labelling => (
        <fieldset className="lif-stack" tabIndex={-1} aria-labelledby={labelling['aria-labelledby']}>
          {chips(items, 'remove')}
          <Picker
            options={vocabulary.options.filter(({ value }) => !items.includes(value))}
            placeholder={t(`add.${of}`)}
            onType={dismiss}
            partLabel={of === 'model' || of === 'provider' ? text => t('add.part', { text }) : undefined}
            onAdd={(text, isPicked) => edit({ add: isPicked ? [text] : vocabulary.read(text) })}
            aria-invalid={!!error}
            aria-labelledby={labelling['aria-labelledby']}
            aria-describedby={`${labelling['aria-describedby']} ${errorId}`}
          />
          <ErrorText id={errorId} isReply>
            {error}
          </ErrorText>
          {idle.map(warning)}
          {of === 'tool' && state.config.screenToolResults && items.some(readsFiles) && (
            <Notice tone="warning">{t('untrustedTools.files')}</Notice>
          )}
          {chips(favourites, 'add')}
        </fieldset>
      )}
    </Row>
  )
}
