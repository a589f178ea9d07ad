import type { Ending } from '../../lib/core/messages/endings.ts'
import { PRESETS, presetOf } from '../../lib/core/settings/settings.ts'
import type { SetRequest, State } from '../../lib/hosts/dsh/routes/types.ts'
import { allowance } from '../i18n/scripts.ts'
import { textOr, type Translate } from '../i18n/translate.ts'
import { visibleText } from '../records/visible.ts'
import { literalPattern } from '../settings/vocabulary.ts'

/** A retry, after `change` is saved and with `note` after the request. */
export interface Step {
  label: string
  change?: SetRequest
  note?: string
  /** Sent in place of the turn's request. */
  request?: string
}

/** One sentence of advice, and the steps. The first is the one that should get the user through. */
export interface WayOut {
  advice: string
  steps: Step[]
}

type Known = Pick<State, 'config' | 'rules'> & { workspace?: string }

/** These rules stop a write that would destroy what the file holds, so the card offers no way round them. */
const LOSSES = new Set(['lost-code', 'lost-characters', 'masked-value', 'screened-text', 'truncation-notice'])

function pastScript(t: Translate, script: string, { config }: Known): WayOut {
  const { name, scripts } = allowance(t, script)
  if (!config.hardBlockRareScripts || config.allowedScripts.includes(script)) {
    return { advice: t('card.allowed', { name }), steps: [] }
  }
  const allow = { label: t('card.allow', { name }), change: { allowedScripts: { add: scripts } } }
  if (presetOf(config) !== 'strict') return { advice: t('card.script', { name }), steps: [allow] }
  return { advice: t('card.strict', { name }), steps: [{ label: t('card.balanced'), change: PRESETS.balanced }, allow] }
}

function pastRejections(t: Translate, { file = '', rules: listed = '' }: Ending['facts'], known: Known): WayOut {
  const { disabledRules, ignorePaths } = known.config
  const rules = listed.split(',').filter(id => known.rules.some(rule => rule.id === id) && !disabledRules.includes(id))
  const pattern = literalPattern(file, known.workspace)
  if (rules.length === 0 || (pattern && ignorePaths.includes(pattern))) return { advice: t('card.other'), steps: [] }
  // One file is the narrower exception. Failing that, all the rules go at once, or the next try would meet the rest.
  const step = pattern
    ? {
        label: t('card.ignore', { file: visibleText(pattern.split('/').at(-1) ?? '').replaceAll('\\', '') }),
        change: { ignorePaths: { add: [pattern] } },
      }
    : { label: t('card.rules', { count: rules.length }), change: { disabledRules: { add: rules } } }
  return { advice: t(pattern ? 'card.rejections.file' : 'card.rejections'), steps: [step] }
}

/** What to offer for an ending. Without the settings there is still a plain retry. */
export function wayOut(t: Translate, { code, facts }: Ending, known: Known | undefined): WayOut {
  const retry = { label: t('card.retry') }
  if (code === 'cut-off')
    return { advice: t('card.cut-off'), steps: [{ label: t('card.parts'), note: t('card.parts.note') }] }
  if (code === 'token-limit')
    return {
      advice: t('card.token-limit'),
      steps: [{ label: t('card.continue'), request: t('card.continue.request') }],
    }
  if (code === 'rejections' && facts.rules?.split(',').some(id => LOSSES.has(id)))
    return { advice: t('card.loss'), steps: [{ ...retry, note: t('card.loss.note') }] }
  if (known && code === 'rejections') {
    // An exception lasts and lets the rejected text through, so it is never the main button.
    const { advice, steps } = pastRejections(t, facts, known)
    return { advice, steps: [retry, ...steps] }
  }
  let way: WayOut = { advice: textOr(t, `card.ending.${code}`, t('card.other')), steps: [] }
  if (known && code === 'script' && facts.script) way = pastScript(t, facts.script, known)
  return { ...way, steps: [...way.steps, retry] }
}
