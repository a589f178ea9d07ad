// Words of one script where the text is written in another.
import { inLocaleFile, inTestFile } from '../conditions/file-type.ts'
import { followsPathData, inCode, inComment, inPathData, inString } from '../conditions/place.ts'
import { breaksSentence, inSalad, mayBeName } from '../conditions/sentence.ts'
import { all, before, either, nearbyText, not } from '../conditions/site.ts'
import {
  continuesChinese,
  foreignPhrase,
  foreignRun,
  insideWord,
  isHan,
  isNotHan,
  onWord,
  scriptInUse,
} from '../conditions/words.ts'
import { inCharacterData, inTestString } from '../exemptions/data.ts'
import { askedAboutLanguages, inItsLanguage, LANGUAGES, talkOfScripts } from '../exemptions/language.ts'
import { displayed, quoted } from '../exemptions/quoted.ts'
import { removeInsertion } from '../files/repairs.ts'
import { DECISIVE, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

/** Chinese can interrupt a sentence only after a word or a full stop of another script, and where nobody writes Chinese. */
const mayInterrupt = either(
  isNotHan,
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
    precondition: not(isHan),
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
    precondition: isNotHan,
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
