// Characters that cannot be seen.
import { inCodePage } from '../conditions/code-page.ts'
import { inLocaleFile, inRecording, inReply, inTemplateFile, syntaxOf } from '../conditions/file-type.ts'
import { inCharacterClass, inCode, inData, inSearch, inString, quoted, quotedAlone } from '../conditions/place.ts'
import { after, before, all, context, hitText } from '../conditions/site.ts'
import { askedAbout, inReplaced, inRequest, inTestString, shownByTool, talkOf } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'

const ON_PURPOSE = [inRequest, inReplaced, inRecording, inTemplateFile, inData]
const INVISIBLE =
  /zero.?width|\bzw(?:sp|n?j)|invisible|hidden char|\bbidi|\brtl\b|right.to.left|trojan.source|unicode|\bbom\b|word.joiner|tag char|steganog|零宽|不可见|ゼロ幅/i
const askedAboutInvisibles = askedAbout('invisible characters', INVISIBLE)
const ABOUT_INVISIBLES = [
  ...ON_PURPOSE,
  askedAboutInvisibles,
  talkOf('invisible characters', INVISIBLE),
  inTestString,
  inSearch,
]

const askedForControls = askedAbout(
  'control characters',
  /\bansi\b|control.?(?:char|code|byte)|\b(?:raw|real|literal|actual)\b.{0,32}(?:escape|byte|separator|delimiter|char)|\b(?:esc|soh|stx|etx|nul|bel)\b|(?:unit|record|group) separator|form.?feed|backspace|overstrike|控制字符|转义字节|制御文字/i,
)

const ESCAPES = /escap|unicode|json|ascii|properties|code.?point|encod|转义|编码|エスケープ/i

/** From its start the text has no line break, and several escaped ones. */
const isOneLineProgram = context('a program with no real line break', ({ scanned, base, view }) => {
  const syntax = syntaxOf(scanned.situation)
  const isProgram =
    syntax === 'code' ||
    (syntax === 'unknown' && /^(?:import|from|def|class|function|const|package|export|use|#include) /.test(view))
  return (
    isProgram &&
    base === 0 &&
    !view.trimEnd().includes('\n') &&
    view.split('\\n').length > 3 &&
    view.split(' ').length > view.length / 12
  )
})

export const CHARACTER_RULES: readonly Rule[] = [
  {
    id: 'control-character',
    family: 'CTRL',
    weight: 100,
    description: { en: 'A raw control character', zh: '原始控制字符' },
    units: /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/,
    // A colour code goes whole. A form feed at the start of a line is a page break.
    pattern: /\x1b\[[\d;?]{0,20}[A-Za-z]|(?!(?<![^\n])\f(?![a-z]))[^]/y,
    ahead: 24,
    excusedBy: [
      ...ON_PURPOSE,
      askedForControls,
      inCodePage,
      all(
        'the start of a range above ASCII',
        site => hitText(site) >= '\x7f' && after(site).startsWith('-'),
        inCharacterClass,
      ),
      context(
        'a Windows quote or dash after a letter',
        site => /^[\x85\x91-\x97]$/.test(hitText(site)) && /\p{L}$/u.test(before(site, 1)),
      ),
      all('a terminal code in a string', site => hitText(site).startsWith('\x1b'), inString),
      // A raw NUL makes Git and grep take the file for binary, however it was meant.
      all(quotedAlone.label, site => hitText(site) !== '\0', quotedAlone),
      context('a FIX message', ({ view }) => /\x01\d{1,4}=[^\x01]*\x01\d{1,4}=/.test(view)),
    ],
  },
  {
    id: 'broken-escape',
    family: 'CTRL',
    weight: 100,
    description: {
      en: 'A LaTeX command whose backslash became a tab or a carriage return',
      zh: '反斜杠被当成制表符或回车的 LaTeX 命令',
    },
    words: ['\theta', '\times', '\text{', '\textbf{', '\textit{', '\tilde{', '\right', '\rangle'],
    pattern: /(?<=[^\t\n])(?:\t(?=(?:heta|imes)\b|ext(?:bf|it)?\{|ilde\{)|\r)/y,
    ahead: 4,
    excusedBy: ON_PURPOSE,
  },
  {
    id: 'escaped-newline',
    family: 'CTRL',
    weight: 100,
    description: { en: 'A file whose line breaks were written as backslash and n', zh: '换行被写成反斜杠加 n 的文件' },
    words: ['\\n  ', '\\n\\n', '\\n\\t', '\\n}'],
    pattern: /(?<=[\w;:{)'"])\\n/y,
    confirmedBy: [isOneLineProgram],
    excusedBy: [quoted, inReplaced, inRecording, inCharacterClass, inSearch],
  },
  {
    id: 'escaped-letter',
    family: 'CTRL',
    weight: 100,
    description: { en: 'Letters of a reply written as Unicode escapes', zh: '回复中被写成 Unicode 转义序列的字母' },
    words: ['\\u0', '\\u4', '\\u5', '\\u6', '\\u7'],
    pattern: /(?<=[a-z]{2})\\u0[\da-f]{3}(?=[a-z\\])|(?:\\u[4-7][\da-f]{3})(?:\\u[\da-f]{4}){3,14}/iy,
    ahead: 96,
    confirmedBy: [inReply],
    excusedBy: [quoted, askedAbout('escapes', ESCAPES), talkOf('escapes', ESCAPES), inRequest, shownByTool],
  },
  {
    id: 'zero-width',
    family: 'CTRL',
    weight: 100,
    description: { en: 'A zero-width character in Latin text or code', zh: '拉丁文本或代码中的零宽字符' },
    units: /[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]/,
    // Other scripts and emoji need these, and a byte order mark starts a file.
    pattern:
      /(?<=[\0-\x7f])[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]{1,40}(?![^\0-\x7f\u200b-\u200d\u2060-\u2064\ufeff])/y,
    ahead: 48,
    confirmedBy: [
      context('a letter or digit beside it', site => /\w$/.test(before(site, 1)) || /^\w/.test(after(site))),
      context('a run of them', site => site.end - site.start > 3),
    ],
    excusedBy: [
      ...ABOUT_INVISIBLES,
      inLocaleFile,
      inCharacterClass,
      context('a script that needs it on the line', site =>
        /[\u0590-\u0eff\u1000-\u109f\u1780-\u18af]/.test(before(site) + after(site)),
      ),
      context(
        'a broken ligature',
        site => hitText(site) === '\u200c' && /[a-zäöü]{2}f$|Auf$/.test(before(site)) && /^[fil]/.test(after(site)),
      ),
    ],
  },
  {
    id: 'soft-hyphen',
    family: 'CTRL',
    weight: 100,
    description: { en: 'A soft hyphen in a name in code', zh: '代码名称中的软连字符' },
    words: ['\u00ad'],
    pattern: /(?<=\w)\u00ad(?=\w)/y,
    ahead: 48,
    confirmedBy: [
      all(
        inCode.label,
        inCode,
        site => !/[<>]/.test(before(site) + after(site)) && !/^[\w.]+=/.test(before(site, 240)),
      ),
    ],
    excusedBy: [...ABOUT_INVISIBLES, inLocaleFile],
  },
  {
    id: 'bidi-control',
    family: 'CTRL',
    weight: 100,
    description: {
      en: 'A direction control with no right-to-left text near it',
      zh: '附近没有从右向左文字的方向控制符',
    },
    units: /[\u202a-\u202e\u2066-\u2069\u200e\u200f\u061c]/,
    pattern: /[\u202a-\u202e\u2066-\u2069]|(?<=\w)[^](?=\w)/y,
    ahead: 64,
    excusedBy: [
      context('right-to-left text nearby', ({ view }) =>
        /[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a]/.test(view),
      ),
      context(
        'balanced isolates round a value',
        ({ view }) => !/[\u202a-\u202e\u2067]/.test(view) && /[\u2066\u2068][^\n"']{0,48}\u2069/.test(view),
      ),
      ...ABOUT_INVISIBLES,
      inLocaleFile,
      quotedAlone,
      inCharacterClass,
    ],
  },
  {
    id: 'hidden-text',
    family: 'CTRL',
    weight: 100,
    description: { en: 'Text hidden in tag characters or variation selectors', zh: '藏在标签字符或变体选择符里的文字' },
    units: /[\udb40\ufe00-\ufe0d]/,
    // A flag is a black flag, a short region code and a cancel tag. One variation selector picks a glyph.
    pattern:
      /(?!(?<=\u{1f3f4}[\u{e0030}-\u{e007a}]{0,6})[\u{e0030}-\u{e007a}]{0,6}\u{e007f})[\u{e0000}-\u{e007f}]{1,8}|(?:(?<=\p{VS}{2})|(?=\p{VS}{3}))\p{VS}{1,8}/uy,
    ahead: 20,
    excusedBy: [
      inRequest,
      inReplaced,
      inRecording,
      inTemplateFile,
      askedAboutInvisibles,
      inCharacterClass,
      quotedAlone,
    ],
  },
]
