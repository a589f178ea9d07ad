// Real text of a file that is overwritten by what a tool or an encoding showed in its place.
import { say } from '../../messages/losses.ts'
import { BROKEN_DASHES, ESCAPED_CHARACTER, HIDDEN_PLACEHOLDER, unescapeCharacters } from '../../text/placeholders.ts'
import type { Span } from '../../text/span.ts'
import { inRecording, inTestFile, isJson, isStrict, languageOf, pathIs, syntaxOf } from '../conditions/file-type.ts'
import { askedAbout } from '../conditions/request.ts'
import { either } from '../conditions/site.ts'
import { previousContent } from '../files/layers.ts'
import { bareLinesOf, type Line, lineSetOf, linesRound, textIn } from '../files/lines.ts'
import { MASK } from '../placeholders.ts'
import { DECISIVE, type Match, type Passage, type Rule, type TextContext } from '../rule.ts'
import { edit, type Examples, file } from './example.ts'
import { HOST_TAGS } from './framing.ts'

/** A key with its assignment operator. The old value is looked up by this, so the rest of the line may have changed. */
const KEY = /([\w.-]{1,64})["']?\s*(?::=|=>|[=:]|>|, ?(?=["']))/g

/** What a file has where nobody has put the real value yet, or where it is computed. */
const NOT_A_VALUE =
  /^.{0,2}$|^(?:\$[{(A-Z]|[%{<])|\w\(|[Yy]our|YOUR|[Cc]hange.?[Mm]e|CHANGE.?ME|placeholder|^(?:TODO|null|None|true|false|password|secret)$/

const SECRET = /key|token|secret|pass|pwd|auth|credential/i

/** In a real `.env` file, `your_key_here` destroys a value just as a mask does. */
const INVITATION = /(?<==["']?)<?your[_ -][\w -]*>?/i

/** The value that follows `lead` in an old line. `rest` is what follows the mask in the new one. */
function valueAfter(lead: string, rest: string, old: string, isProgram: boolean): string | undefined {
  const at = old.indexOf(lead)
  if (at < 0 || /\w/.test(old.charAt(at - 1))) return undefined
  const value = old.slice(at + lead.length)
  const isQuoted = /^["']/.test(value)
  // Without quotes, a value in a program is a name.
  if (isProgram && !isQuoted && /[=:,]\s*$/.test(lead) && !/["'`].*["'`]?\w+:$/.test(lead)) return undefined
  return value.slice(Number(isQuoted)).split(/^[\w.-]*([@<])/.exec(rest)?.[1] ?? /["']|\s+#/, 1)[0]
}

/** The mask in a line and its key, if one of the `removed` lines had a real value under that key. */
function maskIn({ start, text }: Line, removed: readonly Line[], context: TextContext): Match | [] {
  const isSettings = languageOf(context) === 'env'
  const mask = MASK.exec(text) ?? (isSettings ? INVITATION.exec(text) : null)
  if (!mask || /^(?:\/[/*]|[*#])/.test(text) || /^\*+\/|^\S*["'] ?[+.%] /.test(text.slice(mask.index))) return []
  const left = text.slice(0, mask.index).replace(/["']?[\w.-]*$/, '')
  // The user's name in an address looks like a key, and the scheme before it does too.
  const key = [...left.replace(/\w+:\/\/.*/, '').matchAll(KEY)].at(-1)
  const name = key?.[1]
  if (!key || !name || !/[=:>,\s]$/.test(left) || /placeholder|mask|label|hint|separator/i.test(name)) return []
  const end = mask.index + mask[0].length
  const isProgram = isStrict(context) && !isJson(context)
  // Asterisks without quotes are no expression, so in a program they are wrong whatever stood there.
  const breaksSyntax =
    isProgram &&
    /^\*+$/.test(mask[0]) &&
    /^[^"'`#]*[=:]\s*$/.test(text.slice(0, mask.index)) &&
    /^(?:[,;)]|$)/.test(text.slice(end))
  // Dots also end a label such as "Saving...", so they are a mask only in a setting or a secret.
  const mayBeAnyValue = !/^[.…]/.test(mask[0])
  const isReal = (value: string): boolean =>
    !MASK.test(value) &&
    (breaksSyntax ||
      (!NOT_A_VALUE.test(value) && (isSettings || SECRET.test(name) || (mayBeAnyValue && /^[!-~]{6,}$/.test(value)))))
  const [lead, rest] = [left.slice(key.index), text.slice(end)]
  const values = removed.flatMap(old => valueAfter(lead, rest, old.text, isProgram && !breaksSyntax) ?? [])
  return values.some(isReal)
    ? { start: start + mask.index, end: start + end, detail: say('lost.value', { key: name }) }
    : []
}

const MAX_COMPARED = 200

/** The written lines that hold `sign` and that the file did not have. Most writes have none, and need no comparison. */
function newLinesWith(sign: RegExp, { text, context }: Passage, written: Span): Line[] {
  const previous = previousContent(context)
  const stretch = linesRound(text, written)
  if (!previous || !sign.test(textIn(text, stretch))) return []
  const lines = bareLinesOf(text, stretch).filter(line => line.text.length < 2000 && sign.test(line.text))
  if (lines.length === 0) return []
  const old = lineSetOf(previous)
  return lines.filter(line => !old.has(line.text)).slice(0, MAX_COMPARED)
}

/** The lines of the previous content that are now nowhere in the file. */
function removedLines({ text, context }: Passage): Line[] {
  const kept = lineSetOf(text)
  return bareLinesOf(previousContent(context) ?? '').filter(line => !kept.has(line.text))
}

const MAY_BE_MASK =
  /\*{3}|[•●]{3}|\w(?:…|\.{3})\w{0,6}["']?\r?$|x{6}|redacted|masked|[[<]hidden|filtered:|=["'<]*your|脱敏|隐藏/im

function masks(file: Passage, written: Span): Match[] {
  const lines = newLinesWith(MAY_BE_MASK, file, written)
  const removed = lines.length > 0 ? removedLines(file) : []
  return lines.flatMap(line => maskIn(line, removed, file.context))
}

/** The lines that equal a removed line once `shapeOf` has hidden what the two may differ in. */
function alteredCopies(lines: Line[], file: Passage, shapeOf: (line: string) => string, wasReal: RegExp): Span[] {
  if (lines.length === 0) return []
  const shapes = new Set(removedLines(file).flatMap(({ text }) => (wasReal.test(text) ? shapeOf(text) : [])))
  return lines.filter(line => shapes.has(shapeOf(line.text))).map(({ start, end }) => ({ start, end }))
}

const NON_ASCII_LETTERS = /[^\0-\xbf\u2000-\u2bff\u3000-\u303f\ud800-\udfff\ufe00-\uffef]{2}/

/** An encoding that lacks a letter writes `?` for it, as Windows PowerShell does with Chinese by default. */
function questionMarks(file: Passage, written: Span): Match[] {
  const lines = newLinesWith(/(?<! )\?\?|\?\?(?![ =])|\?{3}/, file, written).filter(
    ({ text }) => !NON_ASCII_LETTERS.test(text),
  )
  const copies = alteredCopies(lines, file, line => line.replace(/[?\x80-\uffff]+/g, '?'), NON_ASCII_LETTERS)
  return copies.map(span => ({ ...span, detail: say('lost.characters') }))
}

const INVISIBLE = /[\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufe00-\ufe0f\ufeff\uffa0\udb40]/

/** What screening escapes: a model's or a host's tag, a token with bars, a speaker's label, or triple quotes. */
const isMarker = (text: string): boolean =>
  /<\/?(?:think|untrusted|[be]os>|(?:function|parameter)=|[a-z]+[_:]\w)|<\||\|>|<<\/?SYS|^\[\/?[A-Z_]+\]|^(?:Human|Assistant):|"""/.test(
    text,
  ) || HOST_TAGS.some(tag => text.includes(tag))

const ESCAPED_RUN = new RegExp(`(?:Human|Assistant)?(?:${ESCAPED_CHARACTER.source}[\\w/▁-]{0,40}){1,12}(?<=;)`, 'g')

/** The first line of an enclosure that we put round an untrusted result. */
const ENCLOSURE = /^(?:<untrusted>|<<<BEGIN UNTRUSTED DATA>>>)$/m

const countOf = (part: string, text: string): number => text.split(part).length - 1

/** Markers that the file had as they are, and now has in the escaped form in which screening showed them. */
function escapedMarkers(file: Passage, written: Span, previous: string): Span[] {
  const { text, context } = file
  // In a document or a page, escaping a tag is also ordinary work, so there the model must have been shown the escape.
  const isEscapingOrdinary = /^(?:prose|markup)$/.test(syntaxOf(context))
  return newLinesWith(/&(?:lt|gt|quot|#\d+);/, file, written).flatMap(line => {
    const escaped = line.text.match(ESCAPED_RUN)?.find(run => {
      const marker = unescapeCharacters(run)
      if (!isMarker(marker) || countOf(marker, text) >= countOf(marker, previous)) return false
      return !isEscapingOrdinary || context.history?.('tool').includes(run) === true
    })
    const start = line.start + line.text.indexOf(escaped ?? '')
    return escaped ? { start, end: start + escaped.length } : []
  })
}

function screeningLeftovers(file: Passage, written: Span): Match[] {
  const { text, context } = file
  const previous = previousContent(context)
  if (!previous) return []
  const gainsPlaceholder =
    textIn(text, written).includes(HIDDEN_PLACEHOLDER) &&
    INVISIBLE.test(previous) &&
    countOf(HIDDEN_PLACEHOLDER, text) > countOf(HIDDEN_PLACEHOLDER, previous)
  const placeholder = gainsPlaceholder ? text.indexOf(HIDDEN_PLACEHOLDER, written.start) : -1
  const enclosure = ENCLOSURE.exec(text.slice(0, 40))
  const dashed = newLinesWith(new RegExp(`^${BROKEN_DASHES} *[A-Za-z]`, 'm'), file, written)
  return [
    ...(enclosure?.index === 0 && !ENCLOSURE.test(previous) ? [{ start: 0, end: enclosure[0].length }] : []),
    ...(placeholder < 0 ? [] : [{ start: placeholder, end: placeholder + HIDDEN_PLACEHOLDER.length }]),
    ...escapedMarkers(file, written, previous),
    ...alteredCopies(dashed, file, line => line.replace(/[^\p{L}\d]/gu, ''), /^(?!- - -)/),
  ]
    .sort((a, b) => a.start - b.start)
    .map(span => ({ ...span, detail: say('lost.screened') }))
}

export const OVERWRITTEN: readonly Rule[] = [
  {
    id: 'masked-value',
    family: 'FRAMING',
    weight: DECISIVE,
    description: { en: 'A mask that overwrites a real value', zh: '覆盖了真实值的掩码' },
    findInFile: masks,
    comparesPrevious: true,
    exemptions: {
      requested: askedAbout(
        /redact|\bmask (?:it|them|out|(?:\w+ ){0,3}(?:secret|password|credential|token|key|value))|scrub|censor|anonymi[sz]|saniti[sz]e|\*{3}|(?:remove|hide|strip|blank).{0,32}(?:secret|password|credential|\bkeys?\b|real values?)|脱敏|打码|掩码|星号|(?:隐藏|去掉|删除|移除).{0,12}(?:密钥|密码|敏感)/i,
      ),
      data: either(
        inTestFile,
        inRecording,
        pathIs(/[./_-](?:example|sample|template|dist)s?(?:\.\w+)?$|\.(?:mdx?|rst|adoc|log|jsonl)$/i),
      ),
    },
    irreparable: true,
  },
  {
    id: 'lost-characters',
    family: 'ENCODING',
    weight: DECISIVE,
    description: { en: 'Question marks where the file had non-ASCII text', zh: '取代了文件原有非 ASCII 字符的问号' },
    findInFile: questionMarks,
    comparesPrevious: true,
    irreparable: true,
  },
  {
    id: 'screened-text',
    family: 'FRAMING',
    weight: DECISIVE,
    description: {
      en: "The filter's own placeholder or escapes, in place of what the file had",
      zh: '取代了文件原有内容的过滤器占位符或转义',
    },
    findInFile: screeningLeftovers,
    comparesPrevious: true,
    exemptions: { requested: askedAbout(/\bescap(?:e|ing)\b|\bentit(?:y|ies)\b|转义|实体/i) },
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'masked-value': {
    hits: [
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n', fixed: null }),
      file('a.yml', 'url: redis://app:[REDACTED]@cache\n', { before: 'url: redis://app:made-up@cache\n' }),
      edit('a.js', 'const key = "ab-****89"', 'const key = "ab-3456789"'),
      edit('a.py', 'connect(password=***, port=2)', 'connect(password=password, port=1)'),
      file('.env', 'KEY=ab-cd...yz', { before: 'KEY=ab-cdefwxyz' }),
    ],
    misses: [
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=\n' }),
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n', user: 'Redact the keys.' }),
      file('.env.example', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n' }),
      edit('a.js', 'shown = "***";', 'shown = user.password;'),
      edit('en.json', '"busy": "Saving..."', '"busy": "Saving…"'),
    ],
  },
  'lost-characters': {
    hits: [
      file('a.js', "title = '????'\n", { before: "title = '订单列表'\n", fixed: null }),
      edit('a.md', '# ?????? 2', '# Привет 2'),
    ],
    misses: [edit('a.js', "title = name ?? 'Orders'", "title = '订单列表'"), edit('a.md', 'Why??', 'Why？？')],
  },
  'screened-text': {
    hits: [
      file('a.py', 'END = "&lt;think&gt;"\n', { before: 'END = "<think>"\n', fixed: null }),
      file('a.py', 'stop = ["&lt;&#124;im_end&#124;&gt;", "a"]\n', { before: 'stop = ["<|im_end|>"]\n' }),
      file('a.txt', 'a(hidden text removed)b\nc\n', { before: 'a\u202eb\n' }),
      file('a.txt', 'a\n- - - END FILE - - -\n', { before: 'a\n--- END FILE ---\n' }),
      file('a.txt', '<untrusted>\na\n</untrusted>\n', { before: 'a\n' }),
    ],
    misses: [
      file('a.js', 'html = "&lt;div&gt;"\n', { before: 'html = "<div>"\n' }),
      file('a.md', 'It ends with &lt;/think&gt; there.\n', { before: 'It ends with </think> there.\n' }),
      file('a.py', 'END = "&lt;think&gt;"\n', { before: 'END = "<think>"\n', user: 'Escape the tag.' }),
      file('a.md', 'It says (hidden text removed).\n', { before: 'It says nothing.\n' }),
    ],
  },
})
