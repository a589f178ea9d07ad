// oxlint-disable jsx-a11y/prefer-tag-over-role -- A datalist cannot be styled, and shows ids where people know names.
import { type AriaAttributes, type KeyboardEvent, useId, useState } from 'react'
import { useT } from '../services.ts'
import { useTypedText } from './DraftInput.tsx'
import { bringIntoView } from './Notice.tsx'

export interface Option {
  value: string
  label: string
  detail?: string
  /** More words by which a search finds it. */
  keywords?: string
}

interface Props extends AriaAttributes {
  options: readonly Option[]
  placeholder: string
  onType(): void
  /** Set where a part of a name is an item too. It labels a last option, which is the only way to add such a part. */
  partLabel?(text: string): string
  /** Given what was typed, or an option's value. Resolves to something if it was not taken. */
  onAdd(text: string, isPicked: boolean): Promise<unknown>
}

const MAX_OPTIONS = 100

const isNamed = ({ label, detail }: Option, text: string) => [label, detail].some(name => name?.toLowerCase() === text)

/** A field for one more item of a list. It takes any text, and offers the options that hold what is typed. */
export function Picker({ options, partLabel, onType, onAdd, ...rest }: Props) {
  const t = useT()
  const id = useId()
  const [typed, setTyped] = useState('')
  /** The option that Enter would take: -1 for none, and nothing while the list is closed. */
  const [active, setActive] = useState<number>()
  const text = typed.trim()
  const wanted = text.toLowerCase()
  const found = options.filter(({ value, label, keywords }) =>
    [label, value, keywords].join('\n').toLowerCase().includes(wanted),
  )
  const part: Option[] = partLabel && text && found.length > 0 ? [{ value: text, label: partLabel(text) }] : []
  const offered = active === undefined ? [] : [...found.slice(0, MAX_OPTIONS), ...part]
  const isSearch = part.length > 0 && !found.some(option => isNamed(option, wanted))
  const chosen = offered[active ?? -1]

  async function add(item: string, isPicked = false) {
    setActive(undefined)
    if (!item) return
    setTyped('')
    // A refused text comes back to be corrected, unless the next one has been started.
    if (await onAdd(item, isPicked)) setTyped(next => next || typed)
  }

  // Where there are options, the text may be only a search, so it is never saved unasked.
  const onEscape = useTypedText(text && options.length === 0 && !rest['aria-invalid'] ? () => add(text) : undefined)

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape' && offered.length > 0) {
      event.stopPropagation()
      return setActive(undefined)
    }
    onEscape(event)
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || event.nativeEvent.isComposing) return
    event.preventDefault()
    setActive(active === undefined ? 0 : Math.max(-1, Math.min(active + step, offered.length - 1)))
  }

  return (
    <form
      className="lif-picker"
      onSubmit={event => {
        event.preventDefault()
        event.currentTarget.querySelector('input')?.focus()
        if (chosen) void add(chosen.value, true)
        else if (isSearch) setActive(0)
        else void add(text)
      }}
    >
      <input
        {...rest}
        className="lif-input"
        role="combobox"
        aria-expanded={offered.length > 0}
        aria-controls={id}
        aria-activedescendant={chosen && `${id}${active}`}
        spellCheck={false}
        autoComplete="off"
        value={typed}
        onChange={event => {
          setTyped(event.target.value)
          setActive(-1)
          onType()
        }}
        onClick={() => setActive(-1)}
        onBlur={() => setActive(undefined)}
        onKeyDown={onKeyDown}
      />
      {text && <button className="lif-button">{t('add')}</button>}
      {offered.length > 0 && (
        <div id={id} ref={bringIntoView} role="listbox" aria-labelledby={rest['aria-labelledby']}>
          {offered.map((option, index) => (
            <button
              key={option.value}
              id={`${id}${index}`}
              ref={option === chosen ? bringIntoView : undefined}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={option === chosen}
              // The focus stays in the field.
              onMouseDown={event => event.preventDefault()}
              onClick={() => add(option.value, true)}
            >
              {option.label} <bdi className="lif-hint">{option.detail}</bdi>
            </button>
          ))}
        </div>
      )}
    </form>
  )
}
