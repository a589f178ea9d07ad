// A placeholder where the file had code. What vanished decides; the wording only says how much has to.
import { say } from '../../messages/losses.ts'
import type { Text } from '../../messages/message.ts'
import { isSource, syntaxOf } from '../conditions/file-type.ts'
import { isIn } from '../conditions/place.ts'
import { askedAbout, requestIn } from '../conditions/request.ts'
import { inAnyFence } from '../excuses/quoted.ts'
import { type BareLine, bareLinesOf, changesOf, hasWords, withoutSuccessor } from '../files/changes.ts'
import { pastOf } from '../files/layers.ts'
import type { Flaw, Passage, Rule } from '../rule.ts'
import { type Remark, remarkIn, signsIn } from '../stand-ins.ts'
import { DECISIVE } from '../weights.ts'
import { edit, type Example, type Examples, file } from './example.ts'

/** The remark gives a reason for there being no code, so it does not stand in for any. */
const EXPLAINS =
  /remov|delet|\bdrop|\bmoved?\b|migrat|extract|inlin|merged|renamed|deprecat|obsolete|retired|no longer|\bnow\b|replaced|instead|handled|\bsee\b|defined in|lives? in|\bgone\b|删[除掉去]|已删|移[除至到入]|迁移|去[掉除]|废弃|弃用|下线|改[用为由]|不再(?:需要|使用|支持)|参[见考]|详见|交[给由]/i

/** With no sign of a placeholder, these are what an honest empty body or a directive says. */
const IS_DELIBERATE =
  /no-?op|nothing|\bnot?\b|n't|\bnone\b|empty|ignor|unused|intention|purpose|disabled|\bskip|fall.?(?:s |-)?thr|default|because|\bonly\b|lint|noqa|pragma|region|@|https?:|[=;{}]|忽略|无需|不[需用做支处]|暂[不无时]|空|默认|没有/i

const DEFINITION =
  /^(?:(?:export|default|async|pub|public|private|protected|static|final|abstract)\s+)*(?:(?:function\*?|def|class|fn|func(?: \([^)]*\))?|fun|interface|struct|enum|type)\s+([\w$]+)|(?:const|let|var) ([\w$]+) = (?:async )?(?:\(|function)|(?:[\w<>[\],.*]+ )?(?!if|for|while|switch|catch)([\w$]+)\([^;]*\)[^;=]*\{$)|^#{1,6} (?=\S)(.{1,40})$/

function namesIn(lines: readonly BareLine[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => DEFINITION.exec(text.slice(0, 200))?.slice(1).join('') ?? []))]
}

function describe(lost: readonly BareLine[], isWholeFile: boolean): Text {
  const names = namesIn(lost).filter(name => /^[\w$ \u4e00-\u9fff-]+$/.test(name))
  const [first, last] = [lost[0]?.number ?? 0, lost.at(-1)?.number ?? 0]
  const listed = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '')
  return say('lost.code', {
    count: lost.length,
    place: isWholeFile ? say('lost.place', { first, last }) : '',
    names: names.length > 0 ? say('lost.names', { names: listed }) : '',
  })
}

interface Loss {
  readonly lost: readonly BareLine[]
  /** How many lines of code took their place. */
  readonly written: number
  /** Whether no code follows the remark for it to be about. */
  readonly dangles: boolean
  /** Whether it is the only remark that is new there. */
  readonly isSole: boolean
}

function standsIn(remark: Remark, { lost, written, dangles, isSole }: Loss, mayDelete: boolean): boolean {
  const { words, isGap, isInline } = remark
  if (lost.length === 0 || (EXPLAINS.test(words) && !/brevity|简洁|篇幅/.test(words))) return false
  const isNamed = namesIn(lost).some(name => name.length > 2 && words.includes(name))
  const signs = signsIn(remark) + Number(isNamed)
  const isOutweighed = lost.length >= 2 && lost.length > 2 * written
  if (signs >= 2) return isGap || dangles || isOutweighed
  if (mayDelete || !dangles || !isOutweighed || !isSole) return false
  if (signs === 1) return lost.length >= 3 || !IS_DELIBERATE.test(words)
  return (
    !isInline &&
    written === 0 &&
    lost.length >= 4 &&
    /[a-z]{2}|[\u4e00-\u9fff]/i.test(words) &&
    !IS_DELIBERATE.test(words)
  )
}

const ASKS_TO_DELETE = /\b(?:remov|delet|drop|strip|get rid|clear|empty)|删|移除|去掉|清空/i

function placeholders({ text, situation }: Passage): Flaw[] {
  const past = pastOf(situation)
  if (!past) return []
  const isProse = syntaxOf(situation) === 'prose'
  const present = bareLinesOf(text)
  const changes = changesOf(bareLinesOf(past), present)
  const isCode = (line: BareLine): boolean =>
    hasWords(line) && (isProse ? !remarkIn(line.text, true) : !/^(?:\/[/*]|\*|#(?!\w)|<!--|-- )/.test(line.text))
  const mayDelete = ASKS_TO_DELETE.test(requestIn(situation) ?? '')
  return changes
    .flatMap(({ added, removed }) => {
      const remarks = added.flatMap(line => {
        const remark = remarkIn(line.text, isProse)
        return remark ? { line, remark } : []
      })
      if (remarks.length === 0 || remarks.length > 200) return []
      // Code that was commented out, and a comment that was reworded, have their successors among the remarks.
      const lost = withoutSuccessor(removed.filter(isCode), added)
      const fresh = withoutSuccessor(
        remarks.map(({ line }) => line),
        removed,
      )
      const written = withoutSuccessor(
        added.filter(line => isCode(line) && !remarkIn(line.text, isProse)),
        removed,
      ).length
      const isSole = new Set(remarks.map(({ remark }) => remark.words)).size === 1
      const found = remarks.find(({ line, remark }) => {
        const dangles =
          remark.isInline ||
          /^(?:$|[})\]]|<\/|pass$|end$|\.{3}$|return(?: null| None| nil)?;?$)/.test(present[line.number]?.text ?? '')
        return (
          (remark.isInline || fresh.includes(line)) && standsIn(remark, { lost, written, dangles, isSole }, mayDelete)
        )
      })
      return found ? { start: found.line.start, end: found.line.end, detail: describe(lost, !situation.fragment) } : []
    })
    .sort((a, b) => a.start - b.start)
}

export const LOST_CODE: readonly Rule[] = [
  {
    id: 'lost-code',
    family: 'FRAMING',
    weight: DECISIVE,
    description: {
      en: 'A placeholder that stands where the file had code or text',
      zh: '顶替了文件原有代码或正文的占位注释',
    },
    inFile: placeholders,
    comparesPast: true,
    excusedBy: {
      quoted: site => (isSource(site.scanned.situation) ? isIn(site, 'string') : inAnyFence(site)),
      requested: askedAbout(
        /\b(?:with|into|as|leave|use) (?:an? |just )?(?:placeholder(?! text)|stub|skeleton|outline|exercise|ellips[ie]s|todo)|stub (?:out|them|it)|\belide|abridge|(?:换成|改成|改为|留下?|用)(?:一个)?(?:占位|省略号|骨架|桩|TODO)/i,
      ),
    },
    irreparable: true,
  },
]

const cart = (): string =>
  'function total(items) {\n  return sum(items)\n}\n\nfunction count(items) {\n  return items.length\n}\n\nfunction first(items) {\n  return items.at(0)\n}\n'

const cartWith = (rest: string, more?: Partial<Example>): Example =>
  file('cart.js', `function total(items) {\n  return sum(items)\n}\n${rest}`, { before: cart(), ...more })

export const lostCodeExamples = (): Examples => ({
  'lost-code': {
    hits: [
      file('a.py', '# ... existing code ...\nstop()\n', { before: 'start(engine)\n', fixed: null }),
      cartWith('// 其余代码保持不变\n'),
      cartWith('// you know how these two go\n'),
      cartWith('function count(items) { /* ... */ }\nfunction first(items) { /* ... */ }\n'),
      edit('a.py', '    # same as before\n', '    rows = read(path)\n    rows.sort()\n    return rows\n'),
    ],
    misses: [
      file('a.py', 'start(engine)\n# ... existing code ...\nstop()\n', { before: 'start(engine)\n' }),
      cartWith(''),
      cartWith('// count and first moved to list.js\n'),
      cartWith('// ... the rest goes here\n', { user: 'Replace the other functions with a placeholder.' }),
      file('a.md', '```js\n... the rest\n```\n', { before: '```js\nopen(a)\nread(b)\nclose(c)\n```\n' }),
    ],
  },
})
