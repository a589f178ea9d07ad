import type { Condition } from '../rule.ts'
import { before } from './site.ts'
import { isOrdinary, scriptAt } from './words.ts'

/** Scripts that honest text runs together with Latin and with each other. */
const MIXABLE = /^(?:Latin|Greek|Han|Hiragana|Hangul)$/

/** How often each script starts in `text`, and how many changes of script have nothing or a space between. */
function changesIn(text: string): { runs: Map<string, number>; fused: number; spaced: number } {
  const changes = { runs: new Map<string, number>(), fused: 0, spaced: 0 }
  let previous = ''
  for (const { 1: gap, 2: letter = '' } of text.replaceAll(/[\p{M}ー]/gu, '').matchAll(/(\P{L}*)(\p{L}|$)/gu)) {
    const script = scriptAt(letter, 0).replace('Katakana', 'Hiragana')
    if (script === previous || script === 'Common') continue
    changes.runs.set(script, (changes.runs.get(script) ?? 0) + 1)
    if (gap === ' ') changes.spaced++
    else if (previous && (gap === '' || gap === '_') && !(MIXABLE.test(script) && MIXABLE.test(previous)))
      changes.fused++
    previous = script
  }
  return changes
}

/** Scripts change every few letters, with no punctuation to make a list of it. */
export const inSalad: Condition = site => {
  const text = before(site, 64) + site.view.slice(site.start, site.start + 72).split('\n')[0]
  const { runs, fused, spaced } = changesIn(text)
  const foreign = [...runs].filter(([script]) => !isOrdinary(script))
  const hasRanges = /\p{L}-\p{L}\p{L}-\p{L}/u.test(text)
  if (hasRanges || foreign.every(([script]) => script === 'Han' || script === 'Hiragana')) return false
  if (foreign.length < 3) return foreign.length === 2 && fused >= 4
  // A row of language names has each script once.
  const latin = runs.get('Latin') ?? 0
  const wanders = fused > 0 || latin > 2 || (latin > 1 && foreign.some(([, count]) => count > 1))
  return fused >= 2 || (spaced >= 6 && wanders)
}
