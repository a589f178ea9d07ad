import type { ScreeningRule } from '../messages/screening.ts'
import type { DefenseHook } from './catalog.ts'
import type { DefenseEntry } from './options.ts'
import { defend, systemSection } from './stack.ts'
import { noticeOf, treatmentOf } from './treatment.ts'

export interface Trial {
  readonly hook: DefenseHook
  readonly defenses: readonly DefenseEntry[]
  /** `screenToolResults` */
  readonly screens: boolean
  /** The system hook reads none. */
  readonly text: string
  /** The user's request, which only the tool-result hook restates. */
  readonly instruction?: string
  /** Whether the result is of a tool that is not among `untrustedTools`. */
  readonly isTrusted?: boolean
}

export interface Preview {
  readonly output: string
  /** The separate message that the model gets after it. */
  readonly notice?: string
  readonly flagged: ScreeningRule[]
}

/** No model reads a preview, so its markers need only look random. */
const random = (count: number): Uint8Array => Uint8Array.from({ length: count }, () => Math.random() * 256)

/** What a hook would give the model. */
export function previewInput({ hook, defenses, screens, text, instruction, isTrusted }: Trial): Preview {
  if (hook === 'system') return { output: systemSection(defenses), flagged: [] }
  if (hook === 'user') return { output: defend(defenses, text, random), flagged: [] }
  const input = { text, trust: isTrusted ? 'trusted' : 'untrusted' } as const
  const { findings, rewrite, warns } = treatmentOf(input, { screens, defenses, random, request: instruction })
  const notice = warns ? noticeOf("the tool's result", findings) : undefined
  return { output: rewrite?.(text) ?? text, notice, flagged: findings.map(finding => finding.rule) }
}
