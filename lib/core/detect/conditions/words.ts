// Finding the letters of another script at a trigger, and telling whether they belong there.
import { scriptOf } from '../../text/scripts.ts'
import type { Span } from '../../text/span.ts'
import { type Condition, matchAt, type Site } from '../rule.ts'
import { UNSPACED_SCRIPTS } from '../scanner/script-changes.ts'
import { inReply } from './file-type.ts'
import { requestOf } from './request.ts'
import { after, around, before, hitText, perText } from './site.ts'

/** Japanese is written in three scripts at once, and Chinese shares one of them. */
const CJK = ['Han', 'Hiragana', 'Katakana', 'Bopomofo']

export const scriptAt = (text: string, offset: number): string => scriptOf(text.charCodeAt(offset) || 0)

const writings = new Map<string, { letter: RegExp; run: RegExp; phrase: RegExp }>()

/** The patterns for any `letter` of a script, for a `run` of them, and for a `phrase` of a few such runs. */
function writingOf(script: string) {
  let writing = writings.get(script)
  if (!writing) {
    const letters = (CJK.includes(script) ? CJK : [script]).map(name => `\\p{sc=${name}}`).join('')
    const run = `[${letters}][${letters}\\p{M}ー]*`
    const [letter, phrase] = [new RegExp(`[${letters}]`, 'u'), new RegExp(`${run}(?:[ 、。]${run}){0,4}`, 'uy')]
    writing = { letter, phrase, run: new RegExp(run, 'uy') }
    writings.set(script, writing)
  }
  return writing
}

/** Greek is the alphabet of mathematics and science in every language. */
export const isOrdinary = (script: string): boolean => /^(?:Latin|Greek|Common|Inherited|Unknown)$/.test(script)

function lettersAt(view: string, trigger: number, kind: 'run' | 'phrase'): Span | undefined {
  const script = scriptAt(view, trigger)
  return isOrdinary(script) ? undefined : matchAt(writingOf(script)[kind], view, trigger)
}

export const foreignRun = (view: string, trigger: number): Span | undefined => lettersAt(view, trigger, 'run')

/** A Japanese phrase is recognised at its first kana, and includes the few Han characters before that. */
export function foreignPhrase(view: string, trigger: number): Span | undefined {
  const lead = /[\u4e00-\u9fff]*(?=[\u3040-\u30ff]$)/.exec(view.slice(Math.max(0, trigger - 3), trigger + 1))
  return lettersAt(view, trigger - (lead?.[0].length ?? 0), 'phrase')
}

const scriptOfHit = (site: Site): string => scriptAt(site.view, site.start)

const letterOfHit = (site: Site): RegExp => writingOf(scriptOfHit(site)).letter

export const isCjk: Condition = site => CJK.includes(scriptOfHit(site))

/** Letters stuck inside Latin words are leaks too, and do not show that their script belongs in the text. */
const withoutStrays = (text: string): string => text.replace(/(?<=[a-z]{2}| [a-z])[^\0-\u036f\s]{1,6}(?=[a-z]{2})/g, '')

export const isHan: Condition = site => scriptOfHit(site) === 'Han'

/** Han characters in a reply that already has some, a little earlier and not inside a Latin word. */
export const continuesChinese: Condition = site =>
  inReply(site) && isHan(site) && /[\u4e00-\u9fff]/.test(withoutStrays(site.view.slice(0, site.start)))

/** The Latin letters stuck to the hit on each side. The letter of an escape or a format (`\n`, `%s`) is none. */
function latinBeside(site: Site): [left: string, right: string] {
  const left =
    /[A-Za-z\u00c0-\u024f\u1e00-\u1eff]*$/.exec(
      before(site, 24).replace(/\\[ux][\dA-Fa-f]+|[\\%][A-Za-z]/g, ' '),
    )?.[0] ?? ''
  return [left, /^[A-Za-z]*/.exec(after(site))?.[0] ?? '']
}

export const insideWord: Condition = site => {
  const [left, right] = latinBeside(site)
  if (isCjk(site) && /[а-я]{2}$/.test(before(site, 2)) && /^[а-я]{2}/.test(after(site))) return true
  if (left !== '' && right !== '') return left.length + right.length >= 4
  // A part of a name such as `runs-on` is inside a word too, but Chinese and Korean names are made that way.
  return (
    !UNSPACED_SCRIPTS.test(scriptOfHit(site)) &&
    /[a-z]{2}[-_]$/.test(before(site, 3)) &&
    /^[-_][a-z]{2}/.test(after(site))
  )
}

export const insideNumber: Condition = site =>
  /\d\.?$/.test(before(site, 2)) &&
  /^\.?\d/.test(after(site)) &&
  !/^[年月日时時分秒点万萬千百亿億元块号年월일시분]$/.test(hitText(site))

/** Stuck to the end or the start of a Latin word. */
export const onWord: Condition = site => {
  const [left, right] = latinBeside(site)
  // Korean and Japanese put their particles straight after a foreign word.
  const isSuffix = !isCjk(site) && UNSPACED_SCRIPTS.test(scriptOfHit(site))
  if (isSuffix || /^\p{sc=Hiragana}/u.test(hitText(site))) return false
  const least = requestOf(site) === undefined ? /\p{Ll}{3}$/u : /\p{Ll}{2}$/u
  return least.test(left) || (/^[a-z]{3}/.test(right) && !isCjk(site))
}

/** Korean writes a word in Han characters or in Hangul, and not half in each. */
export const onHangul: Condition = site =>
  /(?<!\p{sc=Hangul})\p{sc=Hangul}$/u.test(before(site, 2)) && site.end - site.start === 1

/** The text round the hit has more of its script. */
export const scriptNearby: Condition = site => {
  const rest = withoutStrays(around(site))
  return letterOfHit(site).test(rest) || rest.includes(hitText(site))
}

const answersOf = perText(() => new Map<string, boolean>())

/** The user, the file's name or the replaced text uses the hit's script. */
export const scriptInUse: Condition = site => {
  const { file = '', replaced = '', history } = site.scanned.context
  const [answers, script] = [answersOf(site), scriptOfHit(site)]
  if (!answers.has(script))
    answers.set(
      script,
      [requestOf(site) ?? '', file, replaced, history?.('user') ?? ''].some(text => letterOfHit(site).test(text)),
    )
  return answers.get(script) === true
}

export const inFileName: Condition = site =>
  /\/[^\s/]*$/.test(before(site)) || /^[^\s/]*(?:\/|\.[a-z]{2,4}\b(?![.(]))/.test(after(site))
