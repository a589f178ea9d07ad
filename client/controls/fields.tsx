import { type AriaAttributes, type ChangeEvent, useId } from 'react'

interface Props<Value> extends AriaAttributes {
  value: Value
  choices: readonly { value: Value; label: string }[]
  onChange(value: NoInfer<Value>): unknown
}

/** Radio buttons drawn as one capsule. */
export function Segmented<Value extends string>({ value, choices, onChange, ...labelling }: Props<Value>) {
  const name = useId()
  return (
    <div className="lif-segmented" role="radiogroup" {...labelling}>
      {choices.map(choice => (
        <label key={choice.value}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.label}
        </label>
      ))}
    </div>
  )
}

interface TextProps {
  label: string
  value: string
  placeholder?: string
  rows?: number
  onChange(value: string): void
}

/** A labelled field whose text is not a setting. */
export function TextField({ label, rows, onChange, ...rest }: TextProps) {
  const field = {
    ...rest,
    // Named outright, as a label round a textarea also holds its text.
    'aria-label': label,
    className: 'lif-input',
    spellCheck: false,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(event.target.value),
  }
  return (
    <label className="lif-hint">
      {label}
      {rows ? <textarea rows={rows} {...field} /> : <input {...field} />}
    </label>
  )
}
