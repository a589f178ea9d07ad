// Lines that were copied with their numbers, or written over and over.
import type { Span } from '../../text/span.ts'
import { inRecording, inTestFile, isSource, isStrict, languageOf, pathIs } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { askedAbout } from '../conditions/request.ts'
import { either } from '../conditions/site.ts'
import { inAnyFence } from '../excuses/quoted.ts'
import { pastOf } from '../files/layers.ts'
import { type Line, linesOf } from '../files/lines.ts'
import type { Flaw, Passage, Rule, Situation } from '../rule.ts'
import { DECISIVE, SUFFICIENT } from '../weights.ts'
import { edit, type Examples, file } from './example.ts'

/** How read tools and `cat -n` number a line. Only the arrow has no other use. */
const NUMBERED = /^( *)L?(\d{1,6})(→|\t|: ?| ?\| ?)/

/** The lines at the start of `lines` whose numbers count up by one, each with the length of its prefix. */
function numberedRun(lines: readonly Line[], from: number): (Line & { prefix: number })[] {
  const run: (Line & { prefix: number })[] = []
  const first = NUMBERED.exec(lines[from]?.text ?? '')
  for (let line = lines[from]; line && first; line = lines[from + run.length]) {
    const match = NUMBERED.exec(line.text)
    if (!match || Number(match[2]) !== Number(first[2]) + run.length || match[3]?.trim() !== first[3]?.trim()) break
    // A format with no space after its bar leaves the first one to the line's own margin.
    run.push({ ...line, prefix: match[0].length - Number(first[3] === '|' && match[3] === '| ') })
  }
  return run
}

/** Rows of data and keys of a table count up too. But none of them is empty, and the file did not hold them bare. */
function isCopied(
  run: readonly (Line & { prefix: number })[],
  situation: Situation,
  past: ReadonlySet<string>,
): boolean {
  const bare = run.map(line => line.text.slice(line.prefix).trim())
  if (2 * bare.filter(line => line !== '' && past.has(line)).length >= bare.length) return true
  const isEntry = (line: string): boolean => /,$|^["'\d[]|,\s*(?:\/\/|#)/.test(line)
  const isProgram = isSource(situation) && !/^(?:ya?ml|toml)$/.test(languageOf(situation))
  if (isProgram) return !bare.slice(0, -1).every(isEntry) || (!situation.fragment && run[0]?.start === 0)
  if (isSource(situation) && bare.every(line => /^(?:[\w-]+:(?: |$)|- )/.test(line))) return true
  return !/^[ctp]sv$/.test(languageOf(situation)) && bare.slice(1, -1).includes('')
}

function lineNumbers({ text, situation }: Passage, written: Span): Flaw[] {
  const head = text.slice(written.start, written.start + 400)
  const isWrapped = /^<(?:path|file)>/.test(head)
  if (
    !isWrapped &&
    !NUMBERED.test(head) &&
    !(isStrict(situation) ? /\n(?: *\d+→|\d+: )/.test(text) : text.includes('→') && /^ *\d+→/m.test(text))
  )
    return []
  const lines = linesOf(text, written)
  const past = new Set(
    pastOf(situation)
      ?.split('\n')
      .map(line => line.trim()),
  )
  const flaws: Flaw[] = []
  for (let at = 0; at < lines.length; at++) {
    const run = numberedRun(lines, at)
    const [first, last] = [run[0], run.at(-1)]
    if (!first || !last) continue
    const isAll =
      (at === 0 || isWrapped) &&
      /^\s*(?:$|\((?:End of file|Showing lines)|<\/(?:content|file)>)/.test(
        text.slice(last.end, Math.min(written.end, last.end + 100)),
      )
    const hasArrows = /^ *\d+→/.test(first.text) && (isAll || isSource(situation) || first.text.startsWith('  '))
    at += run.length - 1
    if (
      run.length < (isAll && isSource(situation) ? 2 : 3) ||
      !(hasArrows || ((isAll || (isStrict(situation) && /^\d/.test(first.text))) && isCopied(run, situation, past)))
    )
      continue
    const repair = run.map(({ start, prefix }) => ({ start, end: start + prefix, text: '' }))
    flaws.push({ start: first.start, end: last.end, repair: isWrapped ? undefined : repair })
  }
  return flaws
}

const MIN_REPEATS = 20

/** A row of literals is data, and may well repeat. A line that says something has two words outside any quotes. */
function saysSomething(line: string): boolean {
  if (/^\s*[{[("'\d|].*[,|]\s*$|^\s*<[^ ]*>\s*$|^[\s\w.:&]+,(?: [\w.:&]+,)*\s*(?:\/[/*].*)?$/.test(line)) return false
  return /[a-z]{2}[^a-z]+[a-z]{2}|[\u4e00-\u9fff]{4}|\w\(/i.test(line)
}

function repeatedLines({ text }: Passage): Flaw[] {
  const flaws: Flaw[] = []
  let [first, length, count, end] = [0, 0, 0, 0]
  const close = (): void => {
    if (count >= MIN_REPEATS && saysSomething(text.slice(first, first + Math.min(length, 200))))
      flaws.push({ start: first, end })
  }
  for (let start = 0, next = 0; next >= 0; start = next + 1) {
    next = text.indexOf('\n', start)
    const size = (next < 0 ? text.length : next) - start
    if (size < 2) continue
    if (size === length && text.startsWith(text.slice(first, first + size), start)) count++
    else {
      close()
      ;[first, length, count] = [start, size, 1]
    }
    end = start + size
  }
  close()
  return flaws
}

const askedToRepeat = askedAbout(
  /repeat|duplicat|identical|same line|\bpad(?:ding|ded)? |filler|lorem|(?:\d{2,}|dozen|hundred|thousand)\s?(?:\w+ )?(?:times|x\b|lines|rows|copies|entries)|重复|相同的行|[\d十百千]\s?[遍次行条份]/i,
)

export const LINE_FAULTS: readonly Rule[] = [
  {
    id: 'line-numbers',
    family: 'FRAMING',
    weight: DECISIVE,
    description: { en: "The read tool's line numbers, written into the file", zh: '被写进文件的读取工具行号' },
    inFile: lineNumbers,
    excusedBy: { quoted: either(inAnyFence, enclosed), data: either(inRecording, pathIs(/\.log$/)) },
    irreparable: true,
  },
  {
    id: 'repeated-line',
    family: 'FRAMING',
    weight: SUFFICIENT,
    description: {
      en: `One line written ${MIN_REPEATS} times or more in a row`,
      zh: `同一行连续写了 ${MIN_REPEATS} 次以上`,
    },
    inFile: repeatedLines,
    excusedBy: {
      requested: askedToRepeat,
      data: either(
        inRecording,
        inTestFile,
        pathIs(/\.(?:[ctp]sv|log|out|dat|jsonl|ndjson|s|asm|svg|map|obj|pdb|lock)$|\/fixtures?\//i),
      ),
    },
    irreparable: true,
  },
]

export const lineFaultsExamples = (): Examples => ({
  'line-numbers': {
    hits: [
      file('a.py', '1: import os\n2: \n3: run()\n', { fixed: 'import os\n\nrun()\n' }),
      file('a.js', 'a()\n     7→b()\n     8→c()\n     9→d()\n', { fixed: 'a()\nb()\nc()\nd()\n' }),
      file('a.txt', '1\tred\n2\tgreen\n3\tgrey\n', { before: 'red\ngreen\nblue\n' }),
    ],
    misses: [
      file('a.yml', '1: red\n2: green\n3: blue\n'),
      edit('a.py', '    1: "red",\n    2: "green",\n    3: "blue",\n'),
      file('a.md', '```\n     1→a\n     2→b\n     3→c\n```\n'),
      file('a.log', '     1→a\n     2→b\n     3→c\n'),
    ],
  },
  'repeated-line': {
    hits: [file('a.py', 'import os\n'.repeat(40), { fixed: null }), file('a.md', '我们继续下一步。\n\n'.repeat(40))],
    misses: [
      file('a.c', '  0, 0, 0, 0,\n'.repeat(40)),
      file('a.txt', 'No more.\n'.repeat(40), { user: 'Write it 40 times.' }),
      file('a.log', 'still waiting\n'.repeat(40)),
    ],
  },
})
