// Words of one script where the text is written in another. The conditions tell a stray word, or a jumble of scripts,
// from a name, a quotation or a list of languages.
import { inLocaleFile, inTestFile } from '../conditions/file-type.ts'
import { followsPathData, inCode, inComment, inPathData, inString } from '../conditions/place.ts'
import { requestOf } from '../conditions/request.ts'
import { after, all, around, before, either, hitText, nearbyText, not } from '../conditions/site.ts'
import {
  continuesChinese,
  foreignPhrase,
  foreignRun,
  insideWord,
  isCjk,
  isHan,
  isOrdinary,
  onWord,
  scriptAt,
  scriptInUse,
} from '../conditions/words.ts'
import { inCharacterData, inTestString } from '../exemptions/data.ts'
import { askedAboutLanguages, inItsLanguage, LANGUAGES, talkOfScripts } from '../exemptions/language.ts'
import { displayed, quoted } from '../exemptions/quoted.ts'
import { removeInsertion } from '../files/repairs.ts'
import { type Condition, DECISIVE, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

/** Words after which a sentence gives a name or quotes data. */
const INTRODUCER =
  /\b(?:name[ds]?|called|titled?|label(?:l?ed)?|word|term|phrase|character|letter|string|text|key|city|town|user|author|by|from|as|says?|said|reads?|shows?|means?|for|contains?|holds?|has|have|equals?|becomes?|status|prints?|returns?|wr[io]te|written|spelled|is|was|e\.g\.|like|folder|file|column|sheet|button|tab|menu|row|hello|thanks|to|in|of|at|with|and|or),? $/i
/** Words after which a sentence goes on with a verb or an adjective. */
const CONTINUER =
  /\b(?:(?:need|needs|have|going|want|try|how) to|will|can|should|must|would|let me|let's|I'll|we|I|be|been|more|very|already|still|not|also|now|just) $/i

/** The hit interrupts a sentence in another script, or stands at the start or end of one without being part of it. */
const breaksSentence: Condition = site => {
  const [left, right, words] = [before(site), after(site), hitText(site)]
  const isKnown = requestOf(site) !== undefined
  if ((words.match(/\p{L}/gu)?.length ?? 0) < 2 || /^\p{Lu}/u.test(words) || /^ ?[(（]/.test(right)) return false
  // The next in a list of names.
  if (/\S \p{Lu}\p{L}*, $/u.test(left)) return false
  if (isCjk(site) && !/\p{sc=Hiragana}/u.test(words))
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
const mayBeName: Condition = site => {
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
const inSalad: Condition = site => {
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

/**
 * Chinese can interrupt a sentence only after a word or a full stop of another script, and where nobody writes Chinese.
 */
const mayInterrupt = either(
  not(isHan),
  all(
    site => /[A-Za-z\u00c0-\u1fff\uac00-\ud7af],? $|[.!?] ?$/.test(before(site, 3)),
    not(continuesChinese),
    not(scriptInUse),
  ),
)

export const STRAYS: readonly Rule[] = [
  {
    id: 'script-in-word',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: { en: 'Letters of another script inside a Latin word', zh: '拉丁单词中混入的其他文字系统的字母' },
    atScriptChange: true,
    precondition: not(isCjk),
    pattern: foreignRun,
    lookahead: 64,
    confirmedBy: either(insideWord, onWord),
    exemptions: {
      language: inItsLanguage,
      quoted: displayed,
      requested: askedAboutLanguages,
      data: either(inCharacterData, inTestString),
      discussed: talkOfScripts,
    },
  },
  {
    id: 'stray-word',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: {
      en: 'A word of a script that neither the text nor the request uses',
      zh: '用正文和请求中都没有的文字系统写成的词',
    },
    atScriptChange: true,
    precondition: mayInterrupt,
    pattern: foreignPhrase,
    lookahead: 80,
    confirmedBy: breaksSentence,
    weakIf: mayBeName,
    exemptions: {
      language: either(scriptInUse, inItsLanguage, all(inCode, not(inComment))),
      quoted,
      requested: askedAboutLanguages,
      data: inCharacterData,
      discussed: either(talkOfScripts, nearbyText(LANGUAGES)),
    },
  },
  {
    id: 'script-salad',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: { en: 'Scraps of many scripts run together', zh: '多种文字系统的碎片混杂在一起' },
    atScriptChange: true,
    precondition: not(isHan),
    // Chinese or Japanese may be the honest text that the salad grew out of.
    pattern: /[^\0-\u03ff\s\p{sc=Han}]+/uy,
    lookahead: 80,
    confirmedBy: inSalad,
    exemptions: {
      quoted: either(inString, displayed),
      requested: askedAboutLanguages,
      data: either(inCharacterData, inTestFile),
      discussed: talkOfScripts,
      language: inLocaleFile,
    },
    extendsTo: 'line',
  },
  {
    id: 'broken-path-data',
    family: 'SCRIPT',
    weight: DECISIVE,
    description: {
      en: 'Letters of another script among the numbers of an SVG path',
      zh: 'SVG 路径数据中混入的其他文字系统的字符',
    },
    atScriptChange: true,
    precondition: followsPathData,
    pattern: foreignRun,
    lookahead: 64,
    confirmedBy: inPathData,
    repair: removeInsertion,
  },
]

export const examples = (): Examples => ({
  'script-in-word': {
    hits: [file('a.py', 'import sqlकमरेalchemy'), `${"It's a long paragraph. ".repeat(20)}We refacტორed it.`],
    misses: [
      'useState를 바꿨습니다.',
      file('a.js', 'const f = "YYYYг."'),
      '¯\\_(ツ)_/¯',
      'It shows `refacტორed`.',
      asked('Mix two scripts.', 'refacტორed'),
      file('a.test.js', 'f("refacტორed")'),
      'Mixed-script: refacტორed',
      asked('Почини.', 'В файлеconfig всё верно.'),
    ],
  },
  'stray-word': {
    hits: [
      asked('Are we close?', 'You are still довольно far.'),
      '程序会先провер一次配置。',
      asked('Почему?', 'Запрос каждый раз 重新 открывает базу.'),
    ],
    misses: [
      'The city is Москва.',
      'It says "ошибка" there.',
      asked('Translate it.', 'You could still сказать so.'),
      asked('Что там?', 'It is still довольно far.'),
      'It reads `are still довольно far`.',
      file('reply.snap', 'You are still довольно far.'),
      'In Russian you could still сказать so.',
    ],
  },
  'script-salad': {
    hits: ['ls ացիոն_queryเครดิต్రీ limירושit'],
    misses: [
      'English 中文 日本語 한국어 Русский العربية ไทย',
      file('a.py', 'r"[А-Яа-яぁ-んก-๙가-힣]"'),
      'It shows `ացիոն_queryเครดิต్రీ limירושit`.',
      asked('Fuzz it.', 'ացիոն_queryเครดิต్రీ limירושit'),
      file('reply.snap', 'ացիոն_queryเครดิต్రీ limירושit'),
      'Unicode: ացիոն_queryเครดิต్రీ limירושit',
      file('a.po', 'ացիոն_queryเครดิต్రీ limירושit'),
    ],
  },
  'broken-path-data': {
    hits: [file('a.jsx', '<path d="M4 6h16M4 数据12h16" />', { fixed: '<path d="M4 6h16M4 12h16" />' })],
    misses: [file('a.js', 'size = "10 号 20 30"')],
  },
})
