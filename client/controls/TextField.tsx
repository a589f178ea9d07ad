import type { ChangeEvent } from 'react'

interface Props {
  label: string
  value: string
  placeholder?: string
  rows?: number
  onChange(value: string): void
}

/** A labelled field whose text is not a setting. */
export function TextField({ label, rows, onChange, ...rest }: Props) {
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
