// Control characters, and escapes that were decoded once too often or not at all.
import { inFile, inRecording, inReply } from '../conditions/file-type.ts'
import { inString, quotedAlone } from '../conditions/place.ts'
import { askedAbout, inRequest, shownByTool } from '../conditions/request.ts'
import { after, all, before, either, hitIs, hitText, nearbyText, not, perText } from '../conditions/site.ts'
import { inCharacterClass, inCodePage, inTable } from '../exemptions/data.ts'
import { quoted } from '../exemptions/quoted.ts'
import { type Condition, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

const CONTROL_WORK =
  /\bansi\b|control.?(?:char|code|byte)|\b(?:raw|real|literal|actual)\b.{0,32}(?:escape|byte|separator|delimiter|char)|\b(?:soh|stx|etx|nul|bel)\b|\besc (?:byte|char|code|sequence)|(?:unit|record|group) separator|form.?feed|backspace char|overstrike|控制字符|转义字节|制御文字/i

const ESCAPES = /escap|unicode|\bjson\b|ascii|\.properties|code.?point|encoding|转义|编码|エスケープ/i

/** Maps and other data pack numbers into the characters above ASCII, controls included. */
const inPackedNumbers: Condition = site =>
  hitText(site) >= '\x7f' &&
  4 * (site.view.match(/[\x80-\u02ff]/g)?.length ?? 0) > site.view.replace(/\s/g, '').length &&
  inString(site)

const hasOrdinaryUse = either(
  // The start of a range above ASCII.
  all(site => hitText(site) >= '\x7f' && after(site).startsWith('-'), inCharacterClass),
  // A Windows quote or dash after a letter.
  site => /^[\x85\x91-\x97]$/.test(hitText(site)) && /\p{L}$/u.test(before(site, 1)),
  // A terminal's code in a string.
  all(hitIs(/^\x1b/), inString),
  // The separator of a FIX message.
  ({ view }) => /\x01\d{1,4}=[^\x01]*\x01\d{1,4}=/.test(view),
  // ISO 2022 changes its character set with these, and DOS ends a file with Ctrl-Z.
  all(hitIs(/^\x1b$/), site => /^(?:\$[@AB]|\$[()*][A-H]|\([BIJ])/.test(after(site))),
  all(
    hitIs(/^[\x0e\x0f]$/),
    perText(({ buffer }) => /\x1b\$\)[A-G]/.test(buffer.slice(0, 1000))),
  ),
  all(hitIs(/^\x1a$/), inFile, site => site.last && /^[\x1a\s]*$/.test(site.view.slice(site.end))),
)

/** A reply quotes a tool's output with its terminal codes. */
const inQuotedLog = all(inReply, either(hitIs(/^\x1b\[/), shownByTool), quoted)

export const CONTROLS: readonly Rule[] = [
  {
    id: 'control-character',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'A raw control character', zh: '原始控制字符' },
    characters: /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/,
    // A colour code goes whole. A form feed at the start of a line is a page break.
    pattern: /\x1b\[[\d;?]{0,20}[A-Za-z]|(?!(?<![^\n])\f(?![a-z]))[^]/y,
    lookahead: 24,
    exemptions: {
      // A raw NUL makes Git and grep take the file for binary, however it was meant.
      quoted: either(all(not(hitIs(/^\0$/)), quotedAlone), inQuotedLog),
      requested: either(askedAbout(CONTROL_WORK), inRequest),
      data: either(inRecording, inTable, inCodePage, inPackedNumbers),
      convention: hasOrdinaryUse,
    },
  },
  {
    id: 'broken-escape',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: {
      en: 'A LaTeX command whose backslash became a tab or a carriage return',
      zh: '反斜杠被当成制表符或回车的 LaTeX 命令',
    },
    words: ['\theta', '\times', '\text{', '\textbf{', '\textit{', '\tilde{', '\right', '\rangle'],
    pattern: /(?<=[^\t\n])(?:\t(?=(?:heta|imes)\b|ext(?:bf|it)?\{|ilde\{)|\r)/y,
    lookahead: 4,
    exemptions: { data: inRecording },
    irreparable: true,
  },
  {
    id: 'escaped-letter',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'Letters of a reply written as Unicode escapes', zh: '回复中被写成 Unicode 转义序列的字母' },
    words: ['\\u0', '\\u4', '\\u5', '\\u6', '\\u7'],
    pattern: /(?<=[a-z]{2})\\u0[\da-f]{3}(?=[a-z\\])|(?:\\u[4-7][\da-f]{3})(?:\\u[\da-f]{4}){3,14}/iy,
    lookahead: 96,
    confirmedBy: inReply,
    exemptions: {
      quoted,
      requested: either(
        askedAbout(/\bescap(?!e key)|unicode|ascii|code.?point|转义|エスケープ/i),
        inRequest,
        shownByTool,
      ),
      discussed: nearbyText(ESCAPES),
    },
  },
]

export const examples = (): Examples => ({
  'control-character': {
    hits: [
      file('a.js', 'const a = /\bTODO/'),
      file('a.js', 'a.join("\0")'),
      file('a.sh', '\x1b[32mset -e'),
      file('a.txt', 'a\x1ab'),
    ],
    misses: [
      file('a.el', 'a\n\f\nb\r\n'),
      file('a.js', 'const red = "\x1b[31mx"'),
      'It prints:\n```\n\x1b[31mFAILED\x1b[0m\n```\nI will look.',
      file('a.snap', '\x1b[32mok'),
      file('a.js', 'word = /[\\w\x80-\\uffff]/'),
      file('a.txt', '\x1b$B$3$s\x1b(B'),
      file('a.bat', 'DIR\r\n\x1a'),
      file('a.js', 'a.split("\x1f")'),
      file('a.txt', 'a\x1fb', { user: 'Use the unit separator.' }),
    ],
  },
  'broken-escape': {
    hits: [file('a.md', '$2 \times 3$'), file('a.tex', '\\left( a \right)')],
    misses: [file('a.c', '{\n\ttimes++;\n}'), 'a\ttimestamp', file('a.snap', '2 \times 3')],
  },
  'escaped-letter': {
    hits: ['Das erkl\\u00e4rt alles.'],
    misses: ['Write `erkl\\u00e4rt` there.', asked('Escape it.', 'erkl\\u00e4rt'), 'In ASCII: erkl\\u00e4rt'],
  },
})
