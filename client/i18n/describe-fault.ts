import { sentences, textOf } from '../../lib/core/messages/message.ts'
import type { Fault } from '../data/api.ts'
import type { Translate } from './translate.ts'

/** A fault as a sentence, for showing beside the control that met it. */
export function describeFault(t: Translate, fault: Fault | undefined): string | undefined {
  if (!fault) return undefined
  const { kind, status = 0, error } = fault
  if (kind !== 'refused') return t(`fault.${kind}`)
  if (status === 401 || status === 403 || status === 413) return t(`fault.${status}`)
  if (error?.issues) return t(sentences(...error.issues.map(({ why }) => why)))
  return error?.message ? t(textOf(error)) : t('fault.other', { status })
}
