import { catalog, type Language, sentences, type Text, textOf, type Value } from '../../lib/core/messages/message.ts'
import type { Fault } from '../data/api.ts'
import { COMMON } from './common.ts'
import { CONVERSATION } from './conversation.ts'
import { DEFENSES } from './defenses.ts'
import { PAGE } from './page.ts'
import { RECORDS } from './records.ts'
import { SETTINGS } from './settings.ts'

export const TEXTS = { ...COMMON, ...PAGE, ...SETTINGS, ...DEFENSES, ...RECORDS, ...CONVERSATION }

export type TextKey = keyof typeof TEXTS

type Values = Record<string, Value>

/** Gives one of the page's texts with its slots filled, or words that came from the host, in the user's language. */
export interface Translate {
  (text: TextKey | Text, values?: Values): string
  language: Language
}

const say = catalog(TEXTS) as unknown as (key: TextKey, values?: Values) => Text

export function translator(language: Language): Translate {
  const t = (text: TextKey | Text, values?: Values): string =>
    (typeof text === 'string' ? say(text, values) : text)[language]
  return Object.assign(t, { language })
}

/** For a key that is put together from a name, which may have no text here. */
export function textOr(t: Translate, key: string, fallback: string, values?: Values): string {
  return Object.hasOwn(TEXTS, key) ? t(key as TextKey, values) : fallback
}

export const listed = (t: Translate, items: readonly string[]): string => items.join(t('comma'))

export const settingNames = (t: Translate, keys: readonly string[]): string =>
  listed(
    t,
    keys.map(key => textOr(t, key, key)),
  )

export const timeText = (t: Translate, time: string): string =>
  new Date(time).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'medium' })

/** A fault as a sentence, for showing beside the control that met it. */
export function describeFault(t: Translate, fault: Fault | undefined): string | undefined {
  if (!fault) return undefined
  const { kind, status = 0, error } = fault
  if (kind !== 'refused') return t(`fault.${kind}`)
  if (status === 401 || status === 403 || status === 413) return t(`fault.${status}`)
  if (error?.issues) return t(sentences(...error.issues.map(({ why }) => why)))
  return error?.message ? t(textOf(error)) : t('fault.other', { status })
}
