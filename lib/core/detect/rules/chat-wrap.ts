// A chat answer that was saved as a source file, with its Markdown fence and the sentences before and after it.
import type { Span } from '../../text/span.ts'
import { isSource, isStrict, languageOf, syntaxOf } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { type Line, linesOf, textIn } from '../files/lines.ts'
import { type Match, type Passage, type Rule, SUFFICIENT } from '../rule.ts'
import { type Examples, file } from './example.ts'

const FENCE = /^`{3,4}[\w+#.-]*(?:[ :][^`\n]{0,80})?$/

const GREETING =
  /^(?:(?:Sure|Certainly|Of course|Okay|Absolutely)[!,.] |Here(?:['’]s| is| are) (?:the|an?|your) |Below is |I(?:['’]ve| have) \w+ed |好的[，。！]|当然[，。！可]|(?:以下|下面|这)是.*[：:]$)/

const FAREWELL =
  /^(?:Let me know if |(?:I h|H)ope this |This (?:code|should|version|script|implementation|update) \w+ .*\.$|Feel free to |如果[你您]?还?有.*[。！]$|希望[这对].*[。！]$)/

/** Files that are not documents, though the lexer knows nothing of them. */
const SETTINGS =
  /(?:\.(?:\w+ignore|ini|cfg|conf|properties|csv|bat|cmake|mm?|graphql|prisma)|requirements[\w-]*\.txt|CMakeLists\.txt)$/

/** How far from the start or the end of a file its chat may reach. */
const MAX_CHAT = 3000

/** A sentence, a heading, an item of a list or a file's name; not a statement. */
const isChat = ({ text }: Line): boolean =>
  text.length < MAX_CHAT &&
  /^\s*$|^(?:\*\*|#{2,} |\s*[-*] |\d\. |`[^`\s]+`)|^[\w./-]+\.\w+:?$|^[^\0-~].*[。：:！]$|^[A-Z][\w'’]*[,!]? (?:[^=;{}`]|`[^`]*`)*[.:!?]$/.test(
    text,
  )

const without = (start: number, end: number): Match => ({ start, end, repair: [{ start, end, text: '' }] })

/** The chat and the fence before the first line of code, if there are any. */
function headOf(lines: readonly Line[]): Match | undefined {
  const code = lines.findIndex(line => !isChat(line))
  const fenced = FENCE.test(lines[code]?.text ?? '')
  const [first, next] = [lines[0], lines[code + Number(fenced)]]
  if (!first || !next || next.start - first.start > MAX_CHAT) return undefined
  return fenced || (code > 0 && GREETING.test(first.text)) ? without(first.start, next.start) : undefined
}

/** The fence and the chat after the last line of code, if there are any. */
function tailOf(lines: readonly Line[], end: number, isOpen: boolean): Match | undefined {
  const code = lines.findLastIndex(line => (isOpen ? FENCE.test(line.text) : !isChat(line)))
  const fenced = /^`{3,4}\s*$/.test(lines[code]?.text ?? '')
  const first = lines[fenced ? code : code + 1]
  if (code < 0 || !first || end - first.start > MAX_CHAT) return undefined
  const chat = lines.slice(code + 1)
  if (!fenced) return FAREWELL.test(chat.find(line => line.text)?.text ?? '') ? without(first.start, end) : undefined
  return chat.every(line => isChat(line) || /^[^\s=;{}()][^=;{}]*[^\s=;{}():]$/.test(line.text))
    ? without(first.start, end)
    : { start: first.start, end: first.end }
}

function wrapping({ text, context }: Passage, written: Span): Match[] {
  const own = textIn(text, written)
  const edges = [own.slice(0, 200), own.slice(-400).trimEnd().split('\n').at(-1) ?? '']
  if (!own.includes('```') && !GREETING.test(edges[0]?.split(/\r?\n/, 1)[0] ?? '') && !FAREWELL.test(edges[1] ?? ''))
    return []
  const isWrappedDocument = languageOf(context) === 'md' && /^`{3,4}(?:markdown|md)\r?\n[^]*\n`{3,4}\s*$/.test(text)
  const isAnswer =
    syntaxOf(context) === 'unknown' && /\.(?!ipynb|[rq]md)\w+$/i.test(context.file ?? '') && GREETING.test(text)
  if (!isSource(context) && !SETTINGS.test(context.file ?? '') && !isWrappedDocument && !isAnswer) return []
  const lines = linesOf(text, written)
  const fences = lines.filter(line => FENCE.test(line.text))
  // Without a fence, sentences count only in programs and scripts, since HTML and templates hold prose anyway.
  if (fences.length === 0 && !isStrict(context) && syntaxOf(context) !== 'shell') return []
  const head = headOf(lines)
  const isOpen = head !== undefined && fences.length > 1
  const tail = tailOf(
    lines.filter(line => line.start >= (head?.end ?? 0)),
    written.end,
    isOpen,
  )
  const ends = [head, tail].filter(match => match !== undefined)
  const inner = isStrict(context)
    ? fences.filter(({ start }) => !ends.some(end => end.start <= start && start < end.end))
    : []
  // With several blocks, a person has to say which of them is the file.
  const isOneBlock = isWrappedDocument || (inner.length === 0 && fences.length <= 2)
  if (isOneBlock) return ends
  return [...ends, ...inner].map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start)
}

export const CHAT_WRAP: readonly Rule[] = [
  {
    id: 'chat-wrap',
    family: 'FRAMING',
    weight: SUFFICIENT,
    description: {
      en: 'A Markdown fence or chat round the content of a source file',
      zh: '包在源文件内容外面的 Markdown 围栏或聊天语句',
    },
    findInFile: wrapping,
    exemptions: { quoted: enclosed },
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'chat-wrap': {
    hits: [
      file('a.py', '```python\nrun()\n```\n', { fixed: 'run()\n' }),
      file('a.js', '以下是修改后的代码：\r\n\r\n```js\r\nrun()\r\n```\r\n\r\n现在可以运行了。\r\n', {
        fixed: 'run()\r\n',
      }),
      file('a.go', 'Here is the fixed file:\n\npackage a\n\nLet me know if it works.\n', { fixed: 'package a\n' }),
      file('a.py', 'run()\n```\n', { fixed: 'run()\n' }),
      file('a.md', '```markdown\n# Title\n```\n', { fixed: '# Title\n' }),
      file('a.js', '```js\na()\n```\nOr else:\n```js\nb()\n```\n', { fixed: null }),
    ],
    misses: [file('a.md', '```python\nrun()\n```\n'), file('a.py', '"""Use:\n```\nrun()\n```\n"""\n')],
  },
})
