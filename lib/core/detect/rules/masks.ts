// A mask from a tool's result, written over the value that it hid.
import { say } from '../../messages/losses.ts'
import { inRecording, inTestFile, isJson, isStrict, languageOf, pathIs } from '../conditions/file-type.ts'
import { askedAbout } from '../conditions/request.ts'
import { either } from '../conditions/site.ts'
import { type BareLine, bareLinesOf, changesOf } from '../files/changes.ts'
import { previousContent } from '../files/layers.ts'
import { DECISIVE, type Match, type Passage, type Rule, type TextContext } from '../rule.ts'
import { MASK } from '../placeholders.ts'
import { edit, type Examples, file } from './example.ts'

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
function maskIn({ start, text }: BareLine, removed: readonly BareLine[], context: TextContext): Match | [] {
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
  const isReal = (value: string): boolean =>
    !NOT_A_VALUE.test(value) && !MASK.test(value) && (isSettings || SECRET.test(name) || /^[!-~]{6,}$/.test(value))
  const values = removed.flatMap(old => valueAfter(left.slice(key.index), text.slice(end), old.text, isProgram) ?? [])
  return values.some(isReal)
    ? { start: start + mask.index, end: start + end, detail: say('lost.value', { key: name }) }
    : []
}

const MAX_COMPARED = 200

function masks({ text, context }: Passage): Match[] {
  const previous = previousContent(context)
  if (!previous) return []
  const hasMask = (line: string): boolean => MASK.test(line) || INVITATION.test(line)
  if (!/\*{3}|[•●…]|\.{3}|x{6}|redacted|masked|hidden|filtered|your|脱敏|隐藏/i.test(text)) return []
  const changes = changesOf(bareLinesOf(previous), bareLinesOf(text))
  const removed = changes.flatMap(change => change.removed)
  const masked = changes.flatMap(change => change.added).filter(line => line.text.length < 2000 && hasMask(line.text))
  return masked
    .slice(0, MAX_COMPARED)
    .flatMap(line => maskIn(line, removed, context))
    .sort((a, b) => a.start - b.start)
}

export const MASKS: readonly Rule[] = [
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
]

export const masksExamples = (): Examples => ({
  'masked-value': {
    hits: [
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n', fixed: null }),
      file('a.yml', 'url: redis://app:[REDACTED]@cache\n', { before: 'url: redis://app:made-up@cache\n' }),
      edit('a.js', 'const key = "ab-****89"', 'const key = "ab-3456789"'),
      file('.env', 'KEY=ab-cd...yz', { before: 'KEY=ab-cdefwxyz' }),
    ],
    misses: [
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=\n' }),
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n', user: 'Redact the keys.' }),
      file('.env.example', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n' }),
      edit('a.js', 'shown = "***";', 'shown = user.password;'),
    ],
  },
})
