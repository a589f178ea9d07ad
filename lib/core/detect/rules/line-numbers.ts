// Lines that were copied from a tool's result with their numbers.
import type { Edit, Span } from '../../text/span.ts'
import { inRecording, isSource, isStrict, languageOf, pathIs } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { either } from '../conditions/site.ts'
import { inAnyFence, inCodeElement } from '../exemptions/quoted.ts'
import { previousContent } from '../files/layers.ts'
import { type Line, lineSetOf, linesOf } from '../files/lines.ts'
import { DECISIVE, type Match, type Passage, type Rule, type TextContext } from '../rule.ts'
import { edit, type Examples, file } from './example.ts'

/** How read tools and `cat -n` number a line. Only the arrow has no other use. */
const NUMBERED = /^( *)L?(\d{1,6})(→|\t|: ?| ?\| ?)/

/** The edits that delete the numbers of the lines at `from` and after it, for as long as they count up by one. */
function numbersAt(lines: readonly Line[], from: number): Edit[] {
  const edits: Edit[] = []
  const first = NUMBERED.exec(lines[from]?.text ?? '')
  for (let line = lines[from]; line && first; line = lines[from + edits.length]) {
    const match = NUMBERED.exec(line.text)
    if (!match || Number(match[2]) !== Number(first[2]) + edits.length || match[3]?.trim() !== first[3]?.trim()) break
    // If the format puts no space after its bar, a space there is the line's own indentation.
    const length = match[0].length - Number(first[3] === '|' && match[3] === '| ')
    edits.push({ start: line.start, end: line.start + length, text: '' })
  }
  return edits
}

const withoutNumber = ({ text }: Line): string => text.replace(NUMBERED, '').trim()

/**
 * Whether the file had most of these lines without their numbers. A saved transcript shows the lines of other files.
 */
const wasBare = (run: readonly Line[], previous: ReadonlySet<string>): boolean =>
  2 * run.map(withoutNumber).filter(line => line !== '' && previous.has(line)).length >= run.length

/** Tells copied lines from data rows that also count up. Rows are never empty, and always had their numbers. */
function isCopied(run: readonly Line[], context: TextContext, previous: ReadonlySet<string>): boolean {
  const bare = run.map(withoutNumber)
  if (wasBare(run, previous)) return true
  const isEntry = (line: string): boolean => /,$|^["'\d[]|,\s*(?:\/\/|#)/.test(line)
  const isProgram = isSource(context) && !/^(?:ya?ml|toml)$/.test(languageOf(context))
  if (isProgram) return !bare.slice(0, -1).every(isEntry) || (!context.fragment && run[0]?.start === 0)
  if (isSource(context) && bare.every(line => /^(?:[\w-]+:(?: |$)|- )/.test(line))) return true
  return !/^[ctp]sv$/.test(languageOf(context)) && bare.slice(1, -1).includes('')
}

/**
 * Extends the match over the read tool's header and footer. If the footer says that lines are missing, there is no
 * repair.
 */
function withFraming(text: string, written: Span, lines: Span & { repair: Edit[] }): Match {
  const footer = text.slice(lines.end, written.end)
  if (!/^\s*(?:\(End of file.*\s*)?(?:<\/(?:content|file)>\s*)?$/.test(footer))
    return { start: lines.start, end: lines.end }
  const head = lines.start > written.start ? [{ start: written.start, end: lines.start, text: '' }] : []
  const foot = footer.trim() ? [{ start: text.indexOf('\n', lines.end) + 1, end: written.end, text: '' }] : []
  return { start: written.start, end: foot[0]?.end ?? lines.end, repair: [...head, ...lines.repair, ...foot] }
}

/** A quick test that spares most writes from being split into lines. */
function mayHaveNumbers({ text, context }: Passage, head: string): boolean {
  if (NUMBERED.test(head)) return true
  return isStrict(context) ? /\n(?: *\d+→|\d+: )/.test(text) : text.includes('→') && /^ *\d+→/m.test(text)
}

/** What may follow the last line of a read tool's result. */
const END_OF_RESULT = /^\s*(?:$|\((?:End of file|Showing lines)|<\/(?:content|file)>)/

function lineNumbers(file: Passage, written: Span): Match[] {
  const { text, context } = file
  const head = text.slice(written.start, written.start + 400)
  const isWrapped = /^<(?:path|file)>/.test(head)
  if (!isWrapped && !mayHaveNumbers(file, head)) return []
  const lines = linesOf(text, written)
  const previous = lineSetOf(previousContent(context) ?? '')
  const matches: Match[] = []
  for (let at = 0; at < lines.length; at++) {
    const repair = numbersAt(lines, at)
    const run = lines.slice(at, at + repair.length)
    const [first, last] = [run[0], run.at(-1)]
    if (!first || !last) continue
    const rest = text.slice(last.end, Math.min(written.end, last.end + 100))
    const isAll = (at === 0 || isWrapped) && END_OF_RESULT.test(rest)
    at += run.length - 1
    if (run.length < (isAll && isSource(context) ? 2 : 3)) continue
    const hasArrows = /^ *\d+→/.test(first.text) && (isAll || isSource(context) || wasBare(run, previous))
    const mayBeCopied = isAll || (isStrict(context) && /^\d/.test(first.text))
    if (!hasArrows && !(mayBeCopied && isCopied(run, context, previous))) continue
    const match = { start: first.start, end: last.end, repair }
    matches.push(isAll ? withFraming(text, written, match) : match)
  }
  return matches
}

export const LINE_NUMBERS: readonly Rule[] = [
  {
    id: 'line-numbers',
    family: 'FRAMING',
    weight: DECISIVE,
    description: { en: "The read tool's line numbers, written into the file", zh: '被写进文件的读取工具行号' },
    findInFile: lineNumbers,
    exemptions: { quoted: either(inAnyFence, enclosed, inCodeElement), data: either(inRecording, pathIs(/\.log$/)) },
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'line-numbers': {
    hits: [
      file('a.py', '1: import os\n2: \n3: run()\n', { fixed: 'import os\n\nrun()\n' }),
      file('a.js', 'a()\n     7→b()\n     8→c()\n     9→d()\n', { fixed: 'a()\nb()\nc()\nd()\n' }),
      file('a.txt', '1\tred\n2\tgreen\n3\tgrey\n', { before: 'red\ngreen\nblue\n' }),
      file(
        'a.py',
        '<path>a.py</path>\n<type>file</type>\n<content>\n1: a()\n2: b()\n\n(End of file - total 2 lines)\n</content>',
        { fixed: 'a()\nb()\n' },
      ),
    ],
    misses: [
      file('a.yml', '1: red\n2: green\n3: blue\n'),
      edit('a.py', '    1: "red",\n    2: "green",\n    3: "blue",\n'),
      file('a.md', 'It shows:\n\n     1→a\n     2→b\n     3→c\n'),
      file('a.html', '<pre>\n     1→a\n     2→b\n     3→c\n</pre>\n'),
      file('a.log', '     1→a\n     2→b\n     3→c\n'),
    ],
  },
})
