// A placeholder where the file had code.
import { say } from '../../messages/losses.ts'
import type { Text } from '../../messages/message.ts'
import { type BareLine, bareLinesOf, changesOf, hasWords, withoutSuccessor } from '../files/changes.ts'
import { isSource, syntaxOf } from '../conditions/file-type.ts'
import { isIn } from '../conditions/place.ts'
import { askedAbout, requestIn } from '../conditions/request.ts'
import { inAnyFence } from '../exemptions/quoted.ts'
import { previousContent } from '../files/layers.ts'
import { type Note, notesIn, remarkIn, SAME, signsIn, STUB } from '../placeholders.ts'
import { DECISIVE, type Match, type Passage, type Rule } from '../rule.ts'
import { edit, type Example, type Examples, file } from './example.ts'

const DEFINITION =
  /^(?:(?:export|default|async|pub|public|private|protected|static|final|abstract)\s+)*(?:(?:function\*?|def|class|fn|func(?: \([^)]*\))?|fun|interface|struct|enum|type)\s+([\w$]+)|(?:const|let|var) ([\w$]+) = (?:async )?(?:\(|function)|(?:[\w<>[\],.*]+ )?(?!if|for|while|switch|catch)([\w$]+)\([^;]*\)[^;=]*\{$)|^#{1,6} (?=\S)(.{1,40})$/

/** The functions, classes and headings that the lines define. */
function namesIn(lines: readonly BareLine[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => DEFINITION.exec(text.slice(0, 200))?.slice(1).join('') ?? []))]
}

function describeLoss(lost: readonly BareLine[], isWholeFile: boolean): Text {
  const names = namesIn(lost).filter(name => /^[\w$ \u4e00-\u9fff-]+$/.test(name))
  const [first, last] = [lost[0]?.number ?? 0, lost.at(-1)?.number ?? 0]
  const listed = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '')
  return say('lost.code', {
    count: lost.length,
    place: isWholeFile ? say('lost.place', { first, last }) : '',
    names: names.length > 0 ? say('lost.names', { names: listed }) : '',
  })
}

/** The remark gives a reason for there being no code, so it does not stand in for any. */
const IS_GONE =
  /remov|delet|\bdrop|\bmoved?\b|migrat|extract|inlin|merged|renamed|deprecat|obsolete|retired|no longer|\bgone\b|删[除掉去]|已删|移[除至到入]|迁移|去[掉除]|废弃|弃用|下线|不再(?:需要|使用|支持)/i

const IS_ELSEWHERE =
  /\bnow\b|replaced|instead|handled|\bsee\b|defined in|lives? in|^\W*(?:@|#?include)|改[用为由]|参[见考]|详见|交[给由]/i

/** With no sign of a placeholder, these are what an honest empty body or a directive says. */
const IS_DELIBERATE =
  /no-?op|nothing|\bnot?\b|n't|\bnone\b|empty|ignor|unused|intention|purpose|disabled|\bskip|fall.?(?:s |-)?thr|default|because|\bonly\b|\bend\b|copyright|author|licen[cs]e|lint|noqa|pragma|region|@|https?:|[=;{}]|忽略|无需|不[需用做支处]|暂[不无时]|空|默认|没有/i

/** A reminder or an instruction has a subject of its own, unless it points at what is missing. */
const IS_REMINDER =
  /^(?:todo|fixme|note|hack|xxx|warning|keep|add|use|do|make|remember|call|run|always|never)\b|^(?:注意|待办|记得|请)/i

const POINTS_BACK =
  /\b(?:these|those|them|others?|rest|remaining|existing|original|previous|below|above|back|implement\w*|functions?|methods?|logic|code|as.is|and)\b|[这那]些|其[余他它]|原[有来]|补[全回]|实现/i

/** What a stretch of the file lost, and how many lines of new code it has instead. */
interface Loss {
  readonly lost: readonly BareLine[]
  readonly written: number
}

const isOutweighed = ({ lost, written }: Loss): boolean => lost.length >= 2 && lost.length > 2 * written

/** The plainer the wording, the less has to be lost. `file` is the loss in all of the file. */
function lossBehind(note: Note, here: Loss, file: Loss, mayDelete: boolean): Loss | undefined {
  const { words, isGap, isInline, dangles } = note
  const signs = signsIn(note) + Number(namesIn(here.lost).some(name => name.length > 2 && words.includes(name)))
  const isExplained = IS_GONE.test(words) || (IS_ELSEWHERE.test(words) && !(isGap && signs >= 2))
  if (isExplained && !/brevity|简洁|篇幅/.test(words)) return undefined
  const length = words.split(' ').length
  // Above code, a longer remark or one with a condition in it is about that code.
  const isBrief = length < 7 && !/\b(?:only|if|when|unless|so|for|with|in|on)\b(?! brevity)/i.test(words)
  if (signs >= 2) {
    if (here.lost.length > 0 && (isGap || dangles || (isBrief && isOutweighed(here)))) return here
    // A model may put its placeholder on the wrong side of the code that it kept.
    return (isGap || isBrief) && signsIn(note) >= 2 && file.lost.length >= 4 && isOutweighed(file) ? file : undefined
  }
  if ((mayDelete && signs === 0) || !dangles || !isOutweighed(here) || length > (signs === 0 ? 12 : 20))
    return undefined
  if (IS_REMINDER.test(words) && !POINTS_BACK.test(words) && !isGap) return undefined
  const isDeliberate = IS_DELIBERATE.test(words)
  if (signs === 1) return !isDeliberate || (here.lost.length >= 3 && (isGap || SAME.test(words))) ? here : undefined
  const hasLetters = /[a-z]{2}|[\u4e00-\u9fff]/i.test(words)
  return note.isOneLine && !isInline && !isDeliberate && hasLetters && here.written === 0 && here.lost.length >= 4
    ? here
    : undefined
}

const ASKS_TO_DELETE = /(?<!the |an? )\b(?:remove|delete|drop|get rid of)\b|(?:删[除掉]|移除|去掉|清空)(?!确认|按钮)/i

/** How many notes of one stretch are looked at. */
const MAX_NOTES = 100

function placeholders({ text, context }: Passage): Match[] {
  const previous = previousContent(context)
  if (!previous) return []
  const isProse = syntaxOf(context) === 'prose'
  const present = bareLinesOf(text)
  const changes = changesOf(bareLinesOf(previous), present)
  const notes = changes.map(change => notesIn(change, present, isProse).slice(0, MAX_NOTES))
  if (notes.every(own => own.length === 0)) return []
  const isCode = (line: BareLine): boolean => hasWords(line) && !STUB.test(line.text) && !remarkIn(line.text, isProse)
  // Code that was commented out has its successor in the comment.
  const losses = changes.map(({ added, removed }): Loss => ({
    lost: withoutSuccessor(removed.filter(isCode), added),
    written: withoutSuccessor(added.filter(isCode), removed).length,
  }))
  const file = {
    lost: losses.flatMap(({ lost }) => lost).sort((a, b) => a.number - b.number),
    written: losses.reduce((sum, { written }) => sum + written, 0),
  }
  const mayDelete = ASKS_TO_DELETE.test(requestIn(context) ?? '')
  const matches = losses.flatMap((here, at): Match | [] => {
    for (const note of notes[at] ?? []) {
      const loss = lossBehind(note, here, file, mayDelete)
      if (loss) return { start: note.start, end: note.end, detail: describeLoss(loss.lost, !context.fragment) }
    }
    return []
  })
  return matches.sort((a, b) => a.start - b.start)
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
    findInFile: placeholders,
    comparesPrevious: true,
    exemptions: {
      quoted: site => (isSource(site.scanned.context) ? isIn(site, 'string') : inAnyFence(site)),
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
      file('a.html', '<!-- previous sections -->\n<p>New</p>', {
        before: '<h1>Shop</h1>\n<ul id="all">\n<li>Tea</li>\n</ul>',
      }),
    ],
    misses: [
      file('a.py', 'start(engine)\n# ... existing code ...\nstop()\n', { before: 'start(engine)\n' }),
      cartWith(''),
      cartWith('// count and first moved to list.js\n'),
      cartWith('// ... the rest goes here\n', { user: 'Replace the other functions with a placeholder.' }),
      file('a.md', '```js\n... the rest\n```\n', { before: '```js\nopen(a)\nread(b)\nclose(c)\n```\n' }),
      cartWith('// TODO: add tests\n'),
      cartWith('// keep this file small\n'),
      cartWith('// No existing cart has room.\n'),
      cartWith('// ...rest\nspread(args)\n'),
    ],
  },
})
