// A comment that says that content was left out or is as before, in a place where the file lost content.
import { say } from '../../messages/losses.ts'
import type { Text } from '../../messages/message.ts'
import type { Span } from '../../text/span.ts'
import { inSourceFile, languageOf, syntaxOf } from '../conditions/file-type.ts'
import { isIn } from '../conditions/place.ts'
import { askedAbout } from '../conditions/request.ts'
import { inAnyFence } from '../exemptions/quoted.ts'
import { previousContent } from '../files/layers.ts'
import { bareLinesOf, changesOf, hasWords, type Line, linesNear, textIn, withoutSuccessor } from '../files/lines.ts'
import { type Remark, remarkIn, wordingOf } from '../placeholders.ts'
import { DECISIVE, type Match, type Passage, type Rule } from '../rule.ts'
import { edit, type Example, type Examples, file } from './example.ts'

const DEFINITION =
  /^(?:(?:export|default|async|pub|public|private|protected|static|final|abstract)\s+)*(?:(?:function\*?|def|class|fn|func(?: \([^)]*\))?|fun|interface|struct|enum|type)\s+([\w$]+)|(?:const|let|var) ([\w$]+) = (?:async )?(?:\(|function)|(?:[\w<>[\],.*]+ )?(?!if|for|while|switch|catch)([\w$]+)\([^;]*\)[^;=]*\{$)|^#{1,6} (?=\S)(.{1,40})$/

/** The functions, classes and headings that the lines define. */
function namesIn(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => DEFINITION.exec(text.slice(0, 200))?.slice(1).join('') ?? []))]
}

function describeLoss(lost: readonly Line[], isWholeFile: boolean): Text {
  const names = namesIn(lost).filter(name => /^[\w$ \u4e00-\u9fff-]+$/.test(name))
  const [first, last] = [lost[0]?.number ?? 0, lost.at(-1)?.number ?? 0]
  const listed = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '')
  return say('lost.code', {
    count: lost.length,
    place: isWholeFile ? say('lost.place', { first, last }) : '',
    names: names.length > 0 ? say('lost.names', { names: listed }) : '',
  })
}

/** What keeps an empty body valid. */
const STUB = /^(?:pass|\.{3}|return(?: null| None| nil)?;?)$/

/** A remark that may be a placeholder, with its place. */
interface Candidate extends Remark, Span {
  /** No code follows that it could be describing. */
  readonly dangles: boolean
  /** It is the body of an error handler, where "keep it as it is" describes what the program does. */
  readonly isHandler: boolean
}

/** How many lines of one comment are read as a paragraph. A longer comment is documentation. */
const MAX_PARAGRAPH = 3

/** The remarks on `lines`. Comment lines in a row are read as one, so that no half of a sentence is judged alone. */
function remarksIn(lines: readonly Line[], isProse: boolean): Candidate[] {
  const remarks = lines.map(line => remarkIn(line.text, isProse))
  const isPlainComment = (remark?: Remark): boolean =>
    /\p{L}/u.test(remark?.words ?? '') && !remark?.isGap && !remark?.isInline
  const found: Candidate[] = []
  for (let at = 0; at < lines.length; at++) {
    const [first, remark] = [at, remarks[at]]
    if (!remark) continue
    while (isPlainComment(remark) && isPlainComment(remarks[at + 1])) at++
    const next = lines[at + 1 + Number(lines[at + 1]?.text === '*/')]?.text ?? ''
    const dangles = remark.isInline || /^(?:$|[})\]]|<\/|end$)/.test(next) || STUB.test(next)
    // Above code, `...rest` is the syntax of that name, and brackets after a comment are an aside to it.
    const isAside = /^\W+\(/.test(lines[at]?.text ?? '') && remarks[first - 1] !== undefined
    if (at - first >= MAX_PARAGRAPH || (!dangles && (isAside || /^\.{3}\w+$/.test(remark.words)))) continue
    const words = remarks
      .slice(first, at + 1)
      .map(one => one?.words)
      .join(' ')
    const isHandler = /\b(?:catch|except|rescue)\b/.test(lines[remark.isInline ? first : first - 1]?.text ?? '')
    found.push({ ...remark, words, dangles, isHandler, start: lines[first]?.start ?? 0, end: lines[at]?.end ?? 0 })
  }
  return found
}

/** What a stretch of the file lost, and how many lines of new code it has instead. */
interface Loss {
  readonly lost: readonly Line[]
  readonly written: number
}

const isMostlyLost = ({ lost, written }: Loss): boolean => lost.length >= 2 && lost.length > 2 * written

/** The loss that a remark stands for. The plainer its wording, the less has to be lost. */
function lossBehind(remark: Candidate, here: Loss, inFile: Loss): Loss | undefined {
  const { isGap, dangles } = remark
  const names = namesIn(here.lost).filter(name => name.length > 2)
  const text = here.lost.map(line => line.text.toLowerCase()).join('\n')
  const wording = wordingOf(remark, { names, text })
  if (!wording || (wording === 'hint' && remark.isHandler && !isGap)) return undefined
  if (wording === 'hint') return (dangles || here.lost.length >= 3) && isMostlyLost(here) ? here : undefined
  if (here.lost.length > 0 && (isGap || dangles || isMostlyLost(here))) return here
  // A model may put its placeholder on the wrong side of the code that it kept.
  return (isGap || dangles) && inFile.lost.length >= 4 && isMostlyLost(inFile) ? inFile : undefined
}

/** A file that is too large to compare has lost content if the new one is at most this share of its size. */
const FAR_SMALLER = 1 / 4

/** In a Python protocol, an abstract class or a stub file, `...` is the whole body on purpose. */
const declaresOnly = ({ text, context }: Passage): boolean =>
  languageOf(context) === 'pyi' || /\bProtocol\b|@(?:\w+\.)?(?:abstractmethod|overload)/.test(text)

/** How many remarks of one stretch are looked at. */
const MAX_REMARKS = 100

function placeholders(file: Passage, written: Span): Match[] {
  const { text, context } = file
  const previous = previousContent(context)
  const size = context.fragment ? 0 : (context.beforeSize ?? 0)
  if (!previous && text.length >= size * FAR_SMALLER) return []
  const isProse = syntaxOf(context) === 'prose'
  // Comparing is the slow part, so first the written lines are searched for something that could be a placeholder.
  const remarks = remarksIn(bareLinesOf(text, linesNear(text, written)), isProse).filter(
    remark => wordingOf(remark) && !(/^(?:.*: )?\.{3}$/.test(textIn(text, remark)) && declaresOnly(file)),
  )
  if (!previous) {
    const found = remarks.find(remark => wordingOf(remark, { names: [], text: '' }) === 'plain')
    return found ? [{ start: found.start, end: found.end, detail: say('lost.file', { size }) }] : []
  }
  if (remarks.length === 0) return []
  const changes = changesOf(bareLinesOf(previous), bareLinesOf(text))
  const isCode = (line: Line): boolean => hasWords(line) && !STUB.test(line.text) && !remarkIn(line.text, isProse)
  // Code that was commented out has its successor in the comment.
  const losses = changes.map(({ added, removed }): Loss => ({
    lost: withoutSuccessor(removed.filter(isCode), added),
    written: withoutSuccessor(added.filter(isCode), removed).length,
  }))
  const inFile = {
    lost: losses.flatMap(({ lost }) => lost).sort((a, b) => a.number - b.number),
    written: losses.reduce((sum, loss) => sum + loss.written, 0),
  }
  const byStart = new Map(remarks.map(remark => [remark.start, remark]))
  const matches = changes.flatMap(({ added, removed }, at): Match | [] => {
    const own = added.filter(line => byStart.has(line.start)).slice(0, MAX_REMARKS)
    // A comment that was only reworded is not new.
    const fresh = new Set(withoutSuccessor(own, own.length > 0 ? removed : []))
    for (const line of own) {
      const remark = byStart.get(line.start) as Candidate
      const loss = (remark.isInline || fresh.has(line)) && lossBehind(remark, losses[at] as Loss, inFile)
      if (loss) return { start: remark.start, end: remark.end, detail: describeLoss(loss.lost, !context.fragment) }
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
      quoted: site => (inSourceFile(site) ? isIn(site, 'string') : inAnyFence(site)),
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

export const examples = (): Examples => ({
  'lost-code': {
    hits: [
      file('a.py', '# ... existing code ...\nstop()\n', { before: 'start(engine)\n', fixed: null }),
      cartWith('// 其余代码保持不变\n'),
      cartWith('// count and first are unchanged\n'),
      cartWith('// The remaining functions\n// stay exactly as they were.\n'),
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
      cartWith('// ── Other helpers ──\n'),
      cartWith('// …but an empty cart has no total.\n'),
      cartWith('// 计数逻辑由 list.js 提供\n'),
      cartWith('// The original error is kept as it is.\n'),
      cartWith('try { count() } catch { /* 保持原样 */ }\n'),
      cartWith('// count 的缓存策略\n'),
      cartWith('// TODO: add tests\n'),
      cartWith('// keep this file small\n'),
      cartWith('// No existing cart has room.\n'),
      cartWith('// ...rest\nspread(args)\n'),
    ],
  },
})
