// Tells a stray foreign word, or a jumble of scripts, from a name, a quotation or a list of languages.
import type { Condition } from '../rule.ts'
import { requestOf } from './request.ts'
import { after, around, before, hitText } from './site.ts'
import { isHan, isOrdinary, scriptAt } from './words.ts'

/** Words after which a sentence gives a name or quotes data. */
const INTRODUCER =
  /\b(?:name[ds]?|called|titled?|label(?:l?ed)?|word|term|phrase|character|letter|string|text|key|city|town|user|author|by|from|as|says?|said|reads?|shows?|means?|for|contains?|holds?|has|have|equals?|becomes?|status|prints?|returns?|wr[io]te|written|spelled|is|was|e\.g\.|like|folder|file|column|sheet|button|tab|menu|row|hello|thanks|to|in|of|at|with|and|or),? $/i
/** Words after which a sentence goes on with a verb or an adjective. */
const CONTINUER =
  /\b(?:(?:need|needs|have|going|want|try|how) to|will|can|should|must|would|let me|let's|I'll|we|I|be|been|more|very|already|still|not|also|now|just) $/i

/** The hit interrupts a sentence in another script, or stands at the start or end of one without being part of it. */
export const breaksSentence: Condition = site => {
  const [left, right, words] = [before(site), after(site), hitText(site)]
  const isKnown = requestOf(site) !== undefined
  if ((words.match(/\p{L}/gu)?.length ?? 0) < 2 || /^\p{Lu}/u.test(words) || /^ ?[(（]/.test(right)) return false
  // The next in a list of names.
  if (/\S \p{Lu}\p{L}*, $/u.test(left)) return false
  if (isHan(site) && !/\p{sc=Hiragana}/u.test(words))
    return (
      isKnown &&
      (CONTINUER.test(left)
        ? /^(?: [a-z]|[.,])/.test(right)
        : /\p{Ll} $/u.test(left) && /^ \p{Ll}/u.test(right) && !INTRODUCER.test(left))
    )
  if (/[\p{sc=Han}\p{sc=Hiragana}]$/u.test(left) && /^[\p{sc=Han}\p{sc=Hiragana}。，？?]/u.test(right))
    return !/[叫为是词称写はで]$/.test(left) && !/^(?:さん|様|とい|です)/.test(right)
  const isInside = /(?:\p{L},? |[\p{sc=Han}，])$/u.test(left) && /^(?: \p{L}|\p{sc=Han})/u.test(right)
  if (isInside) return CONTINUER.test(left) || (!INTRODUCER.test(left) && (isKnown || /[a-z] $/.test(left)))
  if (!isKnown || (around(site).match(/\p{L}/gu)?.length ?? 0) < 8) return false
  const opens =
    /(?:^|[.!?] |[。！？])$/.test(left) &&
    /^[.,!。।]?\s*\p{L}/u.test(site.view.slice(site.end)) &&
    !/^ (?:is|means|was|has)\b|^ ?[是的]/.test(right)
  return opens || (/(?:[.!?] ?|[。！？])$/.test(left) && !/\p{L}/u.test(right))
}

const THINGS =
  'button|tab|label|menu|field|column|page|folder|file|option|link|status|table|key|value|variable|error|message|dish|concept|section|class|function|method|branch|tag|icon|app|team|festival'

/** The hit stands where a sentence names a thing, as in "the 保存 button", so it may be either a name or a leak. */
export const mayBeName: Condition = site => {
  const left = before(site)
  if (CONTINUER.test(left)) return false
  const isBesideThing = new RegExp(`\\b(?:${THINGS})s? \\0|\\0 (?:${THINGS})s?\\b`).test(`${left}\0${after(site)}`)
  return isBesideThing || /\b(?:saying|renamed|typed?|enter|click|select|choose|some|an? [a-z]+) $/i.test(left)
}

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
