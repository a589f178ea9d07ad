// A mask from a tool's result, written over the value that it hid.
import { say } from '../../messages/losses.ts'
import { inRecording, inTestFile, pathIs } from '../conditions/file-type.ts'
import { askedAbout } from '../conditions/request.ts'
import { either } from '../conditions/site.ts'
import { bareLinesOf, changesOf } from '../files/changes.ts'
import { pastOf } from '../files/layers.ts'
import type { Flaw, Passage, Rule } from '../rule.ts'
import { MASK } from '../stand-ins.ts'
import { DECISIVE } from '../weights.ts'
import { edit, type Examples, file } from './example.ts'

/** A key and what assigns to it, which is all that a line has to keep for its value to be found again. */
const KEY = /([\w.-]{1,64})["']?\s*(?::=|=>|[=:]|>|, ?(?=["']))/g

/** What a file has where nobody has put the real value yet, or where it is computed. */
const NOT_A_VALUE =
  /^.{0,3}$|^[$%{<]|\w\(|your|change.?me|example|placeholder|^(?:todo|null|none|true|false|password|secret|\d{1,5})$|[\s\u4e00-\u9fff]/i

/** The value that `old` has where `line` has its mask, if the two are the same setting. */
function maskedValue(line: string, mask: RegExpExecArray, old: string): string | undefined {
  const left = line.slice(0, mask.index).replace(/["']?[\w.-]*$/, '')
  if (!old.startsWith(left)) return undefined
  const closer = /^[\w.-]*(["'@<]?)/.exec(line.slice(mask.index + mask[0].length))?.[1]
  const rest = old.slice(left.length)
  const isQuoted = /^["']/.test(rest)
  // Without quotes, a value in code is a name.
  if (!isQuoted && /^["']/.test(line.slice(left.length)) && /[;,)]$|\.\w+$/.test(rest)) return undefined
  return (isQuoted ? rest.slice(1) : rest).split(closer || /["']|\s+#/, 1)[0]
}

const MAX_COMPARED = 200

function masks({ text, situation }: Passage): Flaw[] {
  const past = pastOf(situation)
  if (!past || !MASK.test(text)) return []
  const changes = changesOf(bareLinesOf(past), bareLinesOf(text))
  const removed = changes.flatMap(change => change.removed)
  const masked = changes.flatMap(change => change.added).filter(line => line.text.length < 2000 && MASK.test(line.text))
  return masked
    .slice(0, MAX_COMPARED)
    .flatMap(({ start, text: line }) => {
      const mask = MASK.exec(line)
      if (!mask || /^(?:\/[/*]|[*#])/.test(line) || /^\*+\/|^\S*["'] ?[+.%] /.test(line.slice(mask.index))) return []
      const keys = [...line.slice(0, mask.index).matchAll(KEY)].map(([, name = '']) => name)
      const key = keys.findLast(name => /key|token|secret|pass|pwd/i.test(name)) ?? keys[0]
      if (key === undefined || /placeholder|mask|label|hint|separator/i.test(keys.at(-1) ?? '')) return []
      const values = removed.flatMap(old => maskedValue(line, mask, old.text) ?? [])
      if (!values.some(value => !NOT_A_VALUE.test(value) && !MASK.test(value))) return []
      return { start: start + mask.index, end: start + mask.index + mask[0].length, detail: say('lost.value', { key }) }
    })
    .sort((a, b) => a.start - b.start)
}

export const MASKS: readonly Rule[] = [
  {
    id: 'masked-value',
    family: 'FRAMING',
    weight: DECISIVE,
    description: { en: 'A mask that overwrites a real value', zh: '覆盖了真实值的掩码' },
    inFile: masks,
    comparesPast: true,
    excusedBy: {
      requested: askedAbout(
        /redact|\bmask|scrub|censor|anonymi[sz]|saniti[sz]e|\*{3}|(?:remove|hide|strip|blank|replace).{0,32}(?:secret|password|credential|\bkeys?\b|real values?)|脱敏|打码|掩码|星号|(?:隐藏|去掉|删除|移除).{0,12}(?:密钥|密码|敏感)/i,
      ),
      data: either(
        inTestFile,
        inRecording,
        pathIs(/[./_-](?:example|sample|template|dist)s?(?:\.\w+)?$|\.(?:mdx?|rst|adoc|log)$/i),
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
    ],
    misses: [
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=\n' }),
      file('.env', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n', user: 'Redact the keys.' }),
      file('.env.example', 'MAP_KEY=***\n', { before: 'MAP_KEY=made-up-value\n' }),
      edit('a.js', 'shown = "***";', 'shown = user.password;'),
    ],
  },
})
