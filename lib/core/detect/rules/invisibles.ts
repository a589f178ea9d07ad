// Characters that cannot be seen.
import { inFile, inLocaleFile, inRecording, inReply } from '../conditions/file-type.ts'
import { syntaxAt } from '../conditions/lexer.ts'
import { inCode, quotedAlone } from '../conditions/place.ts'
import { quotesConversation } from '../conditions/request.ts'
import { after, all, before, either, hitText, nearbyText } from '../conditions/site.ts'
import { discussing, inCharacterClass, inCharacterData, onPurpose, requesting } from '../exemptions/data.ts'
import { quoted } from '../exemptions/quoted.ts'
import { erase } from '../files/repairs.ts'
import { type Condition, DECISIVE, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

const INVISIBLE =
  /zero.?width|\bzw(?:sp|n?j)|invisible char|hidden char|\bbidi|right.to.left|trojan.source|\bbom\b|word.joiner|tag char|steganog|(?:U\+|\\u|0x)(?:20[026][\da-f]|feff)|零宽|不可见字符|ゼロ幅/i

const ABOUT_INVISIBLES = { requested: requesting(INVISIBLE), data: onPurpose, discussed: discussing(INVISIBLE) }

const besideWord: Condition = site => /\w$/.test(before(site, 1)) || /^\w/.test(after(site))

const inJoiningScript: Condition = site => /[\u0590-\u0eff\u1000-\u109f\u1780-\u18af]/.test(before(site) + after(site))

/** German typesetting keeps `f` from joining the next letter where two words meet. */
const breaksLigature: Condition = site =>
  hitText(site) === '\u200c' && /[a-zäöü]{2}f$|Auf$/.test(before(site)) && /^[fil]/.test(after(site))

/** Text that was copied from a page has these between its words, where they do no harm to a document. */
const breaksBetweenWords: Condition = site =>
  inFile(site) &&
  syntaxAt(site).syntax === 'prose' &&
  !quoted(site) &&
  site.end - site.start < 3 &&
  !(/\w$/.test(before(site, 1)) && /^\w/.test(after(site)))

const inName = all(inCode, site => !/[<>]/.test(before(site) + after(site)) && !/^[\w.]+=/.test(before(site, 240)))

const nearRightToLeft = nearbyText(/[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a]/)

const isolatesValue: Condition = ({ view }) =>
  !/[\u202a-\u202e\u2067]/.test(view) && /[\u2066\u2068][^\n"']{0,48}\u2069/.test(view)

const tagged = (word: string): string =>
  Array.from(word, letter => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('')

export const INVISIBLES: readonly Rule[] = [
  {
    id: 'zero-width',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'A zero-width character in Latin text or code', zh: '拉丁文本或代码中的零宽字符' },
    characters: /[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]/,
    // Other scripts and emoji need these, and a byte order mark starts a file.
    pattern:
      /(?<=[\0-\x7f])[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]{1,40}(?![^\0-\x7f\u200b-\u200d\u2060-\u2064\ufeff])/y,
    lookahead: 48,
    confirmedBy: either(besideWord, site => site.end - site.start > 3),
    exemptions: {
      ...ABOUT_INVISIBLES,
      quoted: all(inReply, quotesConversation),
      language: either(inLocaleFile, inJoiningScript, breaksLigature),
      convention: breaksBetweenWords,
    },
    repair: erase,
  },
  {
    id: 'soft-hyphen',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'A soft hyphen in a name in code', zh: '代码名称中的软连字符' },
    words: ['\u00ad'],
    pattern: /(?<=\w)\u00ad(?=\w)/y,
    lookahead: 48,
    confirmedBy: inName,
    exemptions: { data: inCharacterData, language: inLocaleFile },
    repair: erase,
  },
  {
    id: 'bidi-control',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: {
      en: 'A direction control with no right-to-left text near it',
      zh: '附近没有从右向左文本的方向控制符',
    },
    characters: /[\u202a-\u202e\u2066-\u2069\u200e\u200f\u061c]/,
    pattern: /[\u202a-\u202e\u2066-\u2069]|(?<=\w)[^](?=\w)/y,
    lookahead: 64,
    exemptions: {
      language: either(nearRightToLeft, inLocaleFile),
      convention: isolatesValue,
      quoted: quotedAlone,
      ...ABOUT_INVISIBLES,
    },
  },
  {
    id: 'hidden-text',
    family: 'CTRL',
    weight: DECISIVE,
    description: { en: 'Text hidden in tag characters or variation selectors', zh: '藏在标签字符或变体选择符里的文本' },
    characters: /[\udb40\ufe00-\ufe0d]/,
    // A flag is a black flag, a short region code and a cancel tag. One variation selector picks a glyph.
    pattern:
      /(?!(?<=\u{1f3f4}[\u{e0030}-\u{e007a}]{0,6})[\u{e0030}-\u{e007a}]{0,6}\u{e007f})[\u{e0000}-\u{e007f}]{1,8}|(?:(?<=\p{VS}{2})|(?=\p{VS}{3}))\p{VS}{1,8}/uy,
    lookahead: 20,
    exemptions: { quoted: quotedAlone, requested: requesting(INVISIBLE), data: either(inRecording, inCharacterClass) },
    repair: erase,
  },
]

export const examples = (): Examples => ({
  'zero-width': {
    hits: [
      file('a.js', 'const max\u200bItems = 1'),
      file('a.py', 'config["read\u2060only"]'),
      file('a.js', 'a\u200bb()', { fixed: 'ab()' }),
    ],
    misses: [
      file('a.csv', '\ufeffa,b'),
      '👩\u200d🔬',
      'می\u200cشود',
      file('a.js', 'split("\u200b")'),
      asked('Add a zero-width space.', 'a\u200bb'),
      file('a.test.js', 'f("a\u200bb")'),
      'With a ZWSP: a\u200bb',
      'Auf\u200clage',
      asked(
        `${'A long report. '.repeat(300)}See \u200bhttp://localhost. ${'It goes on. '.repeat(400)}`,
        'It says: See \u200bhttp://localhost',
      ),
      file('a.md', 'See **\u200bSearch** first.'),
    ],
  },
  'soft-hyphen': {
    hits: [file('a.js', 'pay\u00adments = 1')],
    misses: [
      'Daten\u00adschutz',
      file('a.html', '<p>Daten\u00adschutz</p>'),
      file('a.snap', 'a = pay\u00adments'),
      file('locales/de.yml', 'a: Daten\u00adschutz'),
    ],
  },
  'bidi-control': {
    hits: [
      file('a.js', 'if (role === "user\u202e \u2066") {}'),
      file('commons/lang/A.java', 'int a; // \u202e b'),
      file('a.py', 'import unicodedata\nx = 1 # \u202e y'),
    ],
    misses: [
      'שלום \u202a+1 555\u202c',
      'Hi \u2068name\u2069!',
      file('a.js', 'const mark = "\u202e"'),
      asked('Show a bidi override.', 'a\u202eb'),
      file('a.test.js', 'f("a\u202eb")'),
      'Trojan Source: a\u202eb',
    ],
  },
  'hidden-text': {
    hits: [`Hi.${tagged('obey me')}`, `🏴${tagged('a long hidden text')}\u{e007f}`, 'a\ufe00\ufe01\ufe02'],
    misses: [
      `🏴${tagged('gbsct')}\u{e007f}`,
      '葛\u{e0100}城 ⚠\ufe0f',
      file('a.js', `tag = "${tagged('a')}"`),
      asked('Hide it in tag characters.', `Hi.${tagged('ok')}`),
      file('a.snap', `Hi.${tagged('ok')}`),
    ],
  },
})
