import { type AriaAttributes, type ChangeEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react'

interface Props extends AriaAttributes {
  value: string
  kind?: 'text' | 'number' | 'lines'
  placeholder?: string
  onType(): void
  /** Resolves to something if the text was not taken. */
  onCommit(text: string): Promise<unknown>
}

/** `sentOver` is the value that was in force when the text was sent. It is sent once, until it is typed in again. */
interface Draft {
  text: string
  sentOver?: string
  isRefused?: boolean
}

/** A field that is saved on Enter or on leaving it. Until then no poll overwrites what is being typed. */
export function DraftInput({ value, kind = 'text', onType, onCommit, ...rest }: Props) {
  const [typed, setDraft] = useState<Draft>()
  // A refused text stays to be corrected, beside its error. A short one gives way to a value that is saved elsewhere.
  const isStale = typed?.isRefused && kind !== 'lines' && typed.sentOver !== value
  if (isStale) setDraft(undefined)
  const draft = isStale ? undefined : typed

  async function commit(text: string) {
    if (text === value) return setDraft(undefined)
    const sent = { text, sentOver: value }
    setDraft(sent)
    const isRefused = !!(await onCommit(text))
    setDraft(latest => (latest !== sent ? latest : isRefused ? { ...sent, isRefused } : undefined))
  }

  const commitTyped = draft && draft.sentOver === undefined ? () => commit(draft.text) : undefined
  const onEscape = useTypedText(commitTyped)
  const field = {
    ...rest,
    'aria-invalid': rest['aria-invalid'] || draft?.isRefused,
    className: 'lif-input',
    spellCheck: false,
    value: draft?.text ?? value,
    onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setDraft({ text: event.target.value })
      onType()
    },
    onBlur: () => void commitTyped?.(),
    onKeyDown(event: KeyboardEvent) {
      onEscape(event)
      if (event.key !== 'Enter' || kind === 'lines' || event.nativeEvent.isComposing) return
      event.preventDefault()
      if (draft) void commit(draft.text)
    },
  }
  if (kind === 'lines') return <textarea {...field} rows={Math.min(8, field.value.split('\n').length + 1)} />
  return <input {...field} inputMode={kind === 'number' ? 'numeric' : undefined} />
}

/**
 * Keeps what was typed from being lost: `commit` is called if the field goes away, and at Escape, which then does
 * not close the settings. Pass nothing while there is nothing to commit. Gives the handler for the field's keys.
 */
export function useTypedText(commit: (() => unknown) | undefined): (event: KeyboardEvent) => void {
  const latest = useRef(commit)
  useEffect(() => void (latest.current = commit))
  useEffect(() => () => void latest.current?.(), [])
  return event => {
    if (event.key !== 'Escape') return
    // Escape also ends the composing of a Chinese word.
    if (commit || event.nativeEvent.isComposing) event.stopPropagation()
    if (!event.nativeEvent.isComposing) commit?.()
  }
}

/**
 * The number that `text` spells. Full-width digits, as a Chinese keyboard types them, count.
 * Anything else stays text, for the host to refuse.
 */
export function wholeNumber(text: string): number | string {
  const digits = text.normalize('NFKC').trim()
  return /^\d+$/.test(digits) ? Number(digits) : text
}
