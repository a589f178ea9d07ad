// Letters of one script where the text is written in another.
import { inLocaleFile, inRecording, inReply, inTemplateFile, inTestFile } from '../conditions/file-type.ts'
import {
  displayed,
  inCharacterClass,
  inCode,
  inComment,
  inData,
  inSearch,
  inString,
  quoted,
} from '../conditions/place.ts'
import { after, around, before, all, context, either, not } from '../conditions/site.ts'
import { askedAbout, inReplaced, inRequest, shownByTool, talkOf, inTestString } from '../conditions/topic.ts'
import { LATIN_IN_CYRILLIC, lookalikeRun } from '../conditions/lookalikes.ts'
import { inSalad } from '../conditions/salad.ts'
import { breaksSentence } from '../conditions/sentence.ts'
import {
  foreignPhrase,
  foreignRun,
  inFileName,
  insideNumber,
  insideWord,
  isHan,
  onHangul,
  onWord,
  scriptInUse,
  scriptNearby,
} from '../conditions/words.ts'
import type { Rule } from '../rule.ts'

const SCRIPTS =
  /unicode|homoglyph|confusable|look.?alike|spoof|phish|punycode|\bidn|cyrillic|mixed.script|translit|alphabet|同形|кириллиц/i
const LANGUAGES =
  /translat|languages?\b|multilingual|locali[sz]|i18n|pronounc|etymolog|\bgreet|\bfont|russian|ukrainian|chinese|mandarin|japanese|korean|arabic|hebrew|persian|hindi|sanskrit|thai\b|armenian|georgian|bengali|tamil|翻译|语言|[俄日韩泰英阿][语文]|翻訳|語|번역|перев[ео]д|tradu[cizç]|übersetz|sprache|idioma|langue/i

const ABOUT_SCRIPTS = [
  askedAbout('scripts', new RegExp(`${SCRIPTS.source}|fuzz|mix.{0,8}scripts`, 'i')),
  talkOf('scripts', SCRIPTS),
  inRecording,
  inTemplateFile,
  inData,
  inSearch,
]
const ABOUT_LANGUAGES = [askedAbout('languages', LANGUAGES), inLocaleFile]

const notHan = not(isHan)

/** Whatever language the user writes in, its letters have no place inside an identifier. */
const scriptExpected = all(scriptInUse.label, scriptInUse, either(not(inCode), not(insideWord)))

/** `N极` is a magnet's pole and `4极` a motor's: a short symbol before it, in Chinese text or a string. */
const isPole = context('a pole, as in `N极`', site => {
  if (!/(?<![A-Za-z\d.])[A-Za-z\d+-]\d?$/.test(before(site, 4)) || /^\.?[A-Za-z\d]/.test(after(site))) return false
  return !inCode.holds(site) && (inString.holds(site) || /(?![极極])\p{sc=Han}/u.test(around(site)))
})

const inChineseSentence = context(
  'a Chinese sentence',
  site =>
    !inCode.holds(site) &&
    /(?![极極])[\p{sc=Han}\p{sc=Hiragana}]/u.test(before(site, 12) + after(site).slice(0, 12)) &&
    !insideWord.holds(site),
)

export const SCRIPT_RULES: readonly Rule[] = [
  {
    id: 'lookalike-letter',
    family: 'SCRIPT',
    weight: 100,
    description: {
      en: 'A Cyrillic, Greek or Armenian look-alike in a Latin word',
      zh: '拉丁单词中外形相同的西里尔、希腊或亚美尼亚字母',
    },
    atScript: true,
    pattern: lookalikeRun,
    ahead: 48,
    excusedBy: [
      ...ABOUT_SCRIPTS,
      inLocaleFile,
      inCharacterClass,
      inTestString,
      all(
        'prose or a string in that script',
        site =>
          /[бгджзилпфцчшщыэюяαγδελπστω]{2}|[бгджзилпфцчшщыэюя]\p{sc=Cyrillic}{2}/u.test(
            before(site) + after(site).slice(0, 48),
          ),
        not(inCode),
      ),
      all('a code span', displayed, shownByTool),
      inReplaced,
    ],
  },
  {
    id: 'latin-lookalike',
    family: 'SCRIPT',
    weight: 100,
    description: { en: 'A Latin look-alike in a Cyrillic word', zh: '西里尔单词中外形相同的拉丁字母' },
    atScript: true,
    pattern: LATIN_IN_CYRILLIC,
    ahead: 48,
    // People type these by accident, so files have many.
    confirmedBy: [inReply],
    excusedBy: [...ABOUT_SCRIPTS, quoted],
  },
  {
    id: 'script-in-word',
    family: 'SCRIPT',
    weight: 100,
    description: { en: 'Letters of another script inside a Latin word', zh: '拉丁单词中混入的其他文字' },
    atScript: true,
    pattern: foreignRun,
    ahead: 64,
    confirmedBy: [all(insideWord.label, notHan, insideWord), all(onWord.label, notHan, onWord)],
    excusedBy: [
      scriptNearby,
      scriptExpected,
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      inCharacterClass,
      inTestString,
      displayed,
      shownByTool,
    ],
  },
  {
    id: 'stray-han',
    family: 'SCRIPT',
    weight: 100,
    description: {
      en: 'A few Han characters stuck to a Latin word or inside a number',
      zh: '粘在拉丁单词上或夹在数字中的少量汉字',
    },
    atScript: true,
    pattern:
      /(?<![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])\p{sc=Han}{1,4}(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/uy,
    ahead: 64,
    confirmedBy: [insideWord, onWord, onHangul, all('a number in code', insideNumber, inCode)],
    excusedBy: [
      scriptNearby,
      scriptExpected,
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      inString,
      displayed,
      inCharacterClass,
      inFileName,
      shownByTool,
    ],
  },
  {
    id: 'stray-ji',
    family: 'SCRIPT',
    weight: 100,
    description: {
      en: 'DeepSeek\'s stray token for "extreme", in code or another language',
      zh: 'DeepSeek 在代码或其他语言中误出的“极”字',
    },
    words: ['极', '極'],
    pattern: /(?<![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[极極](?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/uy,
    ahead: 24,
    confirmedBy: [
      inCode,
      context(
        'a letter or digit stuck to it',
        site => /[\p{L}\d]$/u.test(before(site, 1)) || /^[\p{L}\d]/u.test(after(site)),
      ),
    ],
    excusedBy: [
      isPole,
      inChineseSentence,
      all('a short quotation', inRequest, quoted),
      inRecording,
      inTemplateFile,
      inData,
      inSearch,
      inCharacterClass,
      inTestString,
      displayed,
      inReplaced,
      context('a key of a table', site => /^\s*(?::|=>|\t)/.test(after(site)) && !/\w$/.test(before(site, 1))),
    ],
  },
  {
    id: 'stray-word',
    family: 'SCRIPT',
    weight: 100,
    description: {
      en: 'A word of a script that neither the text nor the request uses',
      zh: '正文和请求都没有用到的文字写成的词',
    },
    atScript: true,
    pattern: foreignPhrase,
    ahead: 80,
    confirmedBy: [breaksSentence],
    excusedBy: [
      scriptInUse,
      scriptNearby,
      quoted,
      all('code', inCode, not(inComment)),
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      talkOf('languages', LANGUAGES),
      shownByTool,
    ],
  },
  {
    id: 'script-salad',
    family: 'SCRIPT',
    weight: 100,
    description: { en: 'Scraps of many scripts run together', zh: '多种文字的碎片混杂在一起' },
    atScript: true,
    // Chinese or Japanese may be the honest text that the salad grew out of.
    pattern: /[^\0-\u03ff\s\p{sc=Han}]+/uy,
    ahead: 80,
    confirmedBy: [inSalad],
    excusedBy: [...ABOUT_SCRIPTS, ...ABOUT_LANGUAGES, inString, displayed, inCharacterClass, inTestFile],
    takes: 'line',
  },
]
