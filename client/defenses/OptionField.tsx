import type { DefenseHook, DefenseInfo } from '../../lib/wire/routes.ts'
import { DraftInput } from '../controls/DraftInput.tsx'
import { Row } from '../controls/Row.tsx'
import { Segmented } from '../controls/Segmented.tsx'
import { textOr } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { setOption, type Seen } from './entries.ts'
import { useHookEdit } from './use-hook-edit.ts'

type Option = DefenseInfo['options'][number]

/** An empty field means the default. What is not a number goes as it is, for the host to refuse in its own words. */
function parse({ type }: Option, text: string): unknown {
  if (text.trim() === '') return undefined
  if (type === 'list') return text.split('\n').filter(line => line.trim() !== '')
  return type === 'integer' && /^\s*\d+\s*$/.test(text) ? Number(text) : text
}

export function OptionField({
  hook,
  seen,
  option,
  value,
}: {
  hook: DefenseHook
  seen: Seen
  option: Option
  value: unknown
}) {
  const t = useT()
  const { edit, error } = useHookEdit(hook)
  const { name, type, choices } = option
  const set = (next: unknown) => edit(setOption(seen, name, next === option.default ? undefined : next))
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
            onCommit={text => set(parse(option, text))}
            {...labelling}
          />
        )
      }
    </Row>
  )
}
