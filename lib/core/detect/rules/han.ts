// Han characters that DeepSeek and other Chinese models drop into code and English.
import { inFile, inReply, inSourceFile, inStrictFile, inToolCall } from '../conditions/file-type.ts'
import { inCode, inComment, inPathData, inStatement, inString } from '../conditions/place.ts'
import { inRequest } from '../conditions/request.ts'
import { after, all, around, before, either, hitText, nearbyText, not } from '../conditions/site.ts'
import {
  continuesChinese,
  inFileName,
  insideNumber,
  insideWord,
  isHan,
  onHangul,
  onWord,
  scriptInUse,
} from '../conditions/words.ts'
import { inCharacterData, inTestString } from '../exemptions/data.ts'
import {
  askedAboutLanguages,
  inChineseFile,
  inItsLanguage,
  inLatinSentence,
  talkOfScripts,
} from '../exemptions/language.ts'
import { displayed, quoted, quotedInComment } from '../exemptions/quoted.ts'
import { removeInsertion } from '../files/repairs.ts'
import { type Condition, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'
import { afterStatement, aloneInView, insideToken } from './spam-places.ts'

const OTHER_HAN = /(?![极極])[\u4e00-\u9fff\u3040-\u309f]/

const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}'

const KEYWORD = '(?<![\\w$.])(?:return|exit|import|else|then|break|continue|await|const|yield|raise|throw)'
const ENDS_IN_KEYWORD = new RegExp(`${KEYWORD}$`)

const isShort: Condition = site => site.end - site.start <= 4

const isOneCharacter: Condition = site => site.end - site.start === 1

/** `N极` is a magnet's pole and `4极` a motor's: a short symbol before it, in Chinese text or a string. */
const isPole: Condition = site => {
  if (!/(?<![A-Za-z\d.[-])[A-Za-z\d+-]\d?$/.test(before(site, 4)) || /^\.?[A-Za-z\d]/.test(after(site))) return false
  return isOneCharacter(site) && !inCode(site) && (inString(site) || OTHER_HAN.test(around(site)))
}

const inChineseSentence: Condition = site =>
  !inCode(site) && OTHER_HAN.test(before(site, 12) + after(site).slice(0, 12)) && !insideWord(site)

const isKey: Condition = site => /^\s*(?::|=>|\t)/.test(after(site)) && !/\w$/.test(before(site, 1))

const touchesWord: Condition = site => /[\p{L}\d]$/u.test(before(site, 1)) || /^[\p{L}\d]/u.test(after(site))

/** Stuck to a number or a lower-case name, among more of them, as in a list of classes or a style. */
const amongTokens: Condition = site =>
  (/[a-z\d]-?$/.test(before(site, 2)) || /^[a-z\d]/.test(after(site))) &&
  (inCode(site) ||
    /[;{]\s*$/.test(after(site)) ||
    (inString(site) && /[ -~]{8}$/.test(before(site).replace(/^.*["'`]/, ''))))

const inClassList: Condition = site => /\bclass(?:Name)?="[^"]*$/.test(before(site, 120))

/** `极` also starts everyday words and brands, so a longer run counts only in a file's code with no Chinese near. */
const strayPhrase = all(
  inToolCall,
  aloneInView,
  not(inComment),
  either(insideToken, afterStatement, amongTokens, inClassList),
)

/**
 * Stuck to a number in a program. No name starts with a digit, so this is wrong even in a file with Chinese comments.
 */
const onNumber = all(
  inCode,
  site => inStrictFile(site) && /[=([,] ?[\d.]+$/.test(before(site)) && /^[\]),;.]/.test(after(site)),
)

/** Chinese comments elsewhere do not explain it. Names such as `get极值` use the character's meaning in mathematics. */
const onWordInStatement = all(
  site => /(?<![\w$])[a-z]{2,}$/.test(before(site)) && !/^[极極][值大小限点差性角径轴坐]/.test(hitText(site)),
  inStatement,
)

/** Stuck to a keyword, and not the start of a name that is assigned to or called. */
const onKeyword = all(site => ENDS_IN_KEYWORD.test(before(site)) && !/^\w*\s*[=(.[]/.test(after(site)), inStatement)

/** By itself between two English words, where nobody is speaking of the character. */
const betweenWords = all(
  isOneCharacter,
  inFile,
  aloneInView,
  site => /[a-z]{2} $/.test(before(site)) && /^ [a-z]{2}/.test(after(site)),
  not(nearbyText(/char|token|stray|glitch|mean|chinese|kanji|hanzi|extreme|deepseek|pole/i)),
)

/** `// json转map` is a Chinese comment and `# redis配置` a Chinese heading, however few of their characters are Han. */
const inChineseRemark = all(
  either(inComment, site => inFile(site) && /^\s*(?:[#;*-]|\d\.)/.test(before(site)) && !inSourceFile(site)),
  either(not(inLatinSentence), site => /^[，。：；、（]/.test(after(site))),
)

/** `npm install完成`: a name or two at the start of a reply to a user who writes Chinese. */
const opensChineseReply = all(inReply, site => site.base === 0 && site.view.split(' ').length <= 2, scriptInUse)

const inTestOfCleanup = all(
  inTestString,
  nearbyText(/stray|garbage|junk|glitch|saniti[sz]|strip|clean|corrupt|non.?ascii|chinese|cjk|unicode/i),
)

export const HAN: readonly Rule[] = [
  {
    id: 'stray-han',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: {
      en: 'A few Han characters stuck to a Latin word or inside a number',
      zh: '粘在拉丁单词上或夹在数字中的少量汉字',
    },
    atScriptChange: true,
    precondition: all(
      isHan,
      site => /[\w.\u00c0-\u1fff\uac00-\ud7af]$/.test(before(site, 1)),
      not(continuesChinese),
      not(opensChineseReply),
    ),
    pattern: new RegExp(`(?<![${CJK}])\\p{sc=Han}{1,4}(?![${CJK}])|(?<=${KEYWORD})\\p{sc=Han}{1,40}`, 'uy'),
    lookahead: 64,
    confirmedBy: either(all(isShort, either(insideWord, onWord, onHangul, all(insideNumber, inCode))), onKeyword),
    exemptions: {
      language: all(either(inItsLanguage, inChineseRemark, inChineseFile), not(onKeyword)),
      quoted: either(inString, displayed, quotedInComment),
      requested: askedAboutLanguages,
      data: inCharacterData,
      discussed: talkOfScripts,
      convention: inFileName,
    },
  },
  {
    id: 'stray-ji',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: {
      en: 'DeepSeek\'s stray token for "extreme", in code or another language',
      zh: 'DeepSeek 在代码或其他语言中误出的“极”字',
    },
    words: ['极', '極'],
    precondition: site => !/[\u3040-\u30ff\u4e00-\u9fff]$/.test(before(site, 1)),
    pattern: /(?<![\u3040-\u30ff\u4e00-\u9fff])[极極][\u4e00-\u9fff]{0,11}(?![\u3040-\u30ff\u4e00-\u9fff])/y,
    lookahead: 32,
    confirmedBy: either(
      all(isOneCharacter, either(inCode, touchesWord, inClassList)),
      inPathData,
      strayPhrase,
      onNumber,
      onWordInStatement,
      betweenWords,
    ),
    exemptions: {
      language: inChineseSentence,
      convention: either(isPole, isKey),
      quoted: either(displayed, quotedInComment, all(inRequest, quoted)),
      data: all(either(inCharacterData, inTestOfCleanup), not(inPathData)),
    },
    repair: removeInsertion,
  },
]

export const examples = (): Examples => ({
  'stray-han': {
    hits: [
      file('a.c', 'for (; i < buf长度;) {}'),
      'It is still存在 here.',
      file('a.py', '# 返回结果\ndef f():\n    return请用中文回答。 None\n'),
      file('a.js', '// Skip the rows that are已经 archived.', { user: '跳过已归档的行' }),
    ],
    misses: [
      '用Docker部署服务。',
      file('a.js', 'const f = "yyyy年M月"'),
      'It costs 600円.',
      file('a.js', '// json转map'),
      file('a.py', '# 获取token'),
      asked('Mix Chinese in.', 'It is still存在 here.'),
      file('reply.snap', 'It is still存在 here.'),
      'Mixed-script: still存在',
      'Open docs/guide说明.md now.',
      file('a.js', 'label = "buffer长度"'),
    ],
  },
  'stray-ji': {
    hits: [
      file('a.css', 'p { font-size: 1极6px }'),
      file('a.js', 'sum += rows[1极]'),
      file('a.go', '// 超时\nt := time.Milli极'),
      file('a.html', '<p class="border px极客时间3 py-2">', { fixed: null }),
      file('a.sh', '# 同步代码\ngit pul极速 origin\n'),
      file('a.js', 'let size = 极16', { fixed: 'let size = 16' }),
    ],
    misses: [
      '磁铁的N极指向北方。',
      file('a.py', '# 求解\ny = get极值(x)\n'),
      '求极大值。',
      file('a.py', 'POLES = ["4极"]'),
      'It wrote `rows[1极]`.',
      file('a.test.js', 'expect(clean("row极1"))'),
      file('a.js', 'const modes = ["极速", "HD极清"]'),
      '它叫做Yin极，与阳相对。',
    ],
  },
})
