import type { DefenseHook, DefenseSpec } from '../../lib/core/input/catalog.ts'
import { DraftInput, wholeNumber } from '../controls/DraftInput.tsx'
import { Row } from '../controls/Row.tsx'
import { Segmented } from '../controls/fields.tsx'
import { useSave } from '../data/hooks.ts'
import { textOr } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { atHook, type Seen, setOption } from './entries.ts'

type Option = DefenseSpec['options'][number]

/** An empty field means the default. */
function parse({ type }: Option, text: string): unknown {
  if (text.trim() === '') return undefined
  if (type === 'list') return text.split('\n').filter(line => line.trim() !== '')
  return type === 'integer' ? wholeNumber(text) : text
}

interface Props {
  hook: DefenseHook
  seen: Seen
  option: Option
  value: unknown
}

export function OptionField({ hook, seen, option, value }: Props) {
  const t = useT()
  const { name, type, choices, min = 0, max = 0 } = option
  // The host's words for a bad option are those of the settings file.
  const wanted = textOr(t, `option.${name}.wanted`, textOr(t, `option.wanted.${type}`, '', { max }), { max })
  const { save, error, dismiss } = useSave(type === 'integer' ? t('fault.range', { min, max }) : wanted)
  const set = (next: unknown) => save(atHook(hook, setOption(seen, name, next === option.default ? undefined : next)))
  const isWording = option.default === undefined

  return (
    <Row stacked={isWording || undefined} title={textOr(t, `option.${name}`, name)} error={error}>
      {labelling =>
        choices ? (
          <Segmented
            value={String(value ?? option.default)}
            choices={choices.map(value => ({ value, label: textOr(t, `option.${name}.${value}`, value) }))}
            onChange={set}
            {...labelling}
          />
        ) : (
          <DraftInput
            kind={isWording ? 'lines' : type === 'integer' ? 'number' : 'text'}
            value={[value ?? option.default ?? []].flat().join('\n')}
            placeholder={isWording ? t('option.stock') : undefined}
            aria-invalid={!!error}
            onType={dismiss}
            onCommit={text => set(parse(option, text))}
            {...labelling}
          />
        )
      }
    </Row>
  )
}
