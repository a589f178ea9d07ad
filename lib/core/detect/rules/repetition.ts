// One line, written over and over.
import { inRecording, inTestFile, pathIs } from '../conditions/file-type.ts'
import { mayHoldAnyText } from '../conditions/place.ts'
import { askedAbout } from '../conditions/request.ts'
import { all, either } from '../conditions/site.ts'
import { type Match, type Passage, type Rule, SUFFICIENT } from '../rule.ts'
import { type Examples, file } from './example.ts'

const MIN_REPEATS = 20

/** How often a line must repeat to count. Markup and literals need more repeats, and rows of numbers never count. */
function repeatsNeeded(line: string): number {
  if (
    !/[a-z]{2}|[\u4e00-\u9fff]|^\s*[})\]]+[;,]?\s*$/i.test(
      line.replace(/0x\w+|null\w*|none|true|false|nan|undefined|nop/gi, ''),
    )
  )
    return Infinity
  const isRow =
    /^\s*(?:[{[("'\d|].*[,|]\s*$|<.*>\s*$|- \[ \]|INSERT |[\w.:& ]+,(?: [\w.:&]+,)*\s*(?:\/[/*].*)?$)/i.test(line)
  return isRow || !/[a-z]{2}[^a-z]+[a-z]{2}|[\u4e00-\u9fff]{4}|\w\(/i.test(line) ? 6 * MIN_REPEATS : MIN_REPEATS
}

/**
 * Finds the runs of one line, with only empty lines between. Every write is read here, so it makes no list of lines.
 */
function repeatedLines({ text }: Passage): Match[] {
  const matches: Match[] = []
  let [first, length, count, end] = [0, 0, 0, 0]
  const close = (): void => {
    if (count >= MIN_REPEATS && count >= repeatsNeeded(text.slice(first, first + Math.min(length, 200))))
      matches.push({ start: first, end })
  }
  for (let start = 0, next = 0; next >= 0; start = next + 1) {
    next = text.indexOf('\n', start)
    const size = (next < 0 ? text.length : next) - start
    if (size === 0 || (size === 1 && text[start] === '\r')) continue
    if (size === length && text.startsWith(text.slice(first, first + size), start)) count++
    else {
      close()
      ;[first, length, count] = [start, size, 1]
    }
    end = start + size
  }
  close()
  return matches
}

const askedToRepeat = askedAbout(
  /repeat|duplicat|identical|same line|\bpad(?:ding|ded)? |filler|lorem|(?:\d{2,}|dozen|hundred|thousand)\s?(?:\w+ )?(?:times|x\b|lines|rows|copies|entries)|重复|相同的行|[\d十百千]\s?[遍次行条份]/i,
)

export const REPETITION: readonly Rule[] = [
  {
    id: 'repeated-line',
    family: 'FRAMING',
    weight: SUFFICIENT,
    description: {
      en: `One line written ${MIN_REPEATS} times or more in a row`,
      zh: `同一行连续写了 ${MIN_REPEATS} 次以上`,
    },
    findInFile: repeatedLines,
    exemptions: {
      requested: askedToRepeat,
      data: either(
        inRecording,
        all(inTestFile, mayHoldAnyText),
        pathIs(/\.(?:[ctp]sv|log|out|dat|jsonl|ndjson|s|asm|svg|map|obj|pdb|lock)$|\/fixtures?\//i),
      ),
    },
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'repeated-line': {
    hits: [file('a.py', 'import os\n'.repeat(40), { fixed: null }), file('a.md', '我们继续下一步。\n\n'.repeat(40))],
    misses: [
      file('a.c', '  0, 0, 0, 0,\n'.repeat(40)),
      file('a.txt', 'No more.\n'.repeat(40), { user: 'Write it 40 times.' }),
      file('a.log', 'still waiting\n'.repeat(40)),
    ],
  },
})
