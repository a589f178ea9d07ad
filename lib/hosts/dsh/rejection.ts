// A rejected call goes on to the host with its arguments replaced, and the tool guard then denies it.
import { PLUGIN, SEND_IT_CLEAN } from '../../core/messages/endings.ts'
import { escapeUnsafe } from '../../core/text/escape.ts'
import { head } from '../../core/text/sample.ts'

const REJECTED_BY = 'dsh-injection-filter'

export const rejectedArguments = (reason: string): string => JSON.stringify({ $rejected: REJECTED_BY, reason })

/** Why a call was rejected, if these are the parsed arguments of one. */
export function rejectionIn(args: unknown): string | undefined {
  const { $rejected, reason } = Object(args) as { $rejected?: unknown; reason?: unknown }
  if ($rejected !== REJECTED_BY) return undefined
  return typeof reason === 'string' ? escapeUnsafe(head(reason, 2000)) : ''
}

/** What the model reads in place of a result. */
export function denial(reason: string): string {
  return `${PLUGIN} rejected this call, and it did not run. ${reason} ${SEND_IT_CLEAN}`
}
