// What the formats that models edit files in leave behind.
import type { Edit, Span } from '../../text/span.ts'
import { inFile, inRecording, isStrict, pathIs } from '../conditions/file-type.ts'
import { atEnd, inComment, isIn, mayHoldAnyText } from '../conditions/place.ts'
import { after, all, before, either, hitIs, hitText, not, perText } from '../conditions/site.ts'
import { inSentence } from '../exemptions/named.ts'
import { inAnyFence, quoted } from '../exemptions/quoted.ts'
import { textIn } from '../files/lines.ts'
import { remove } from '../files/repairs.ts'
import { type Condition, DECISIVE, type Rule, SUFFICIENT } from '../rule.ts'
import { type Examples, file } from './example.ts'

const aloneOnItsLine: Condition = site => before(site) === '' && after(site).trim() === ''

/** Whether the hit lies between an opener and a closer. Never true in a reply, whose end is not known yet. */
function hasPartner(opener: RegExp, closer: RegExp): Condition {
  const placesOf = perText(({ buffer, context }) => {
    const text = context.surface === 'text' ? '' : buffer.toString()
    return { opened: text.search(opener), closed: [...text.matchAll(closer)].at(-1)?.index ?? -1 }
  })
  return site => {
    const { opened, closed } = placesOf(site)
    const start = site.base + site.start
    return opened >= 0 && opened <= start && start <= closed
  }
}

/** An end marker that trails a comment or a block quote, and is not a word of its sentence. */
const trailsProse: Condition = site =>
  hitText(site) === '*** End Patch' &&
  (/(?:\p{L}{2}(?<!\betc)[.!?。！？] ?|End Patch)$/u.test(before(site)) ||
    (atEnd(site) && /\p{L} ?$/u.test(before(site)) && !inSentence(site))) &&
  !isIn(site, 'string', 'span', 'heredoc') &&
  !inAnyFence(site)

const inHunk = perText(({ buffer }) => /^(?:@@ |[+-](?! ))/m.test(buffer.toString()))

const inPatchFile = pathIs(/\.(?:patch|diff)$/)

/** How far from a marker its block's divider is looked for. */
const MAX_BLOCK = 20_000

const SEARCH = /[<-]{7} SEARCH/

/** With a divider above it, the old lines are still there, and a person has to take them out. */
function removeLoneMarker(text: string, run: Span): Edit[] | undefined {
  const isLone =
    !/^={7}\r?$/m.test(text.slice(Math.max(0, run.start - MAX_BLOCK), run.end + MAX_BLOCK)) &&
    !/[=>+]/.test(text.charAt(run.start - 1))
  return isLone ? remove(text, run) : undefined
}

const isInFence = (above: string): boolean => (above.match(/^```/gm)?.length ?? 0) % 2 === 1

/**
 * Removes only a patch's end marker. Any other marker has more of the patch after it, which a person has to sort out.
 */
function removePatchEnd(text: string, run: Span): Edit[] | undefined {
  if (!/^(?:\*\*\* End (?:Patch|of File)[^\w\u0080-\uffff]*?)+$/.test(textIn(text, run))) return undefined
  const start = run.start - (text.endsWith('\\n', run.start) ? 2 : 0)
  const scraps = (text.length - run.end < 40 && /^\r?\n```[^\w\s]*(?=\s*$)/.exec(text.slice(run.end))?.[0]) || ''
  return remove(text, { start, end: run.end + (scraps && isInFence(text.slice(0, start)) ? 0 : scraps.length) })
}

export const EDIT_FORMATS: readonly Rule[] = [
  {
    id: 'patch-marker',
    family: 'MARKUP',
    weight: DECISIVE,
    description: { en: 'A marker of the patch format outside any patch', zh: '不属于任何补丁的补丁格式标记' },
    words: ['end patch', 'begin patch', 'end of file', 'add file:', 'update file:', 'delete file:'].map(
      name => `*** ${name}`,
    ),
    pattern:
      /(?<![*/])\*\*\* (?:(?:End|Begin) Patch\b|End of File(?=\r?\n|$)|(?<![^\n].{4})(?:Add|Update|Delete) File: )/y,
    confirmedBy: inFile,
    exemptions: {
      paired: all(hasPartner(/\*\*\* Begin Patch/, /\*\*\* End Patch/g), mayHoldAnyText),
      // A fence after a stray end marker must not be taken for the end of a code span.
      quoted: all(quoted, not(trailsProse), site => !after(site).startsWith('```') || /``[^`]*$/.test(before(site))),
      named: all(either(inSentence, inComment), not(trailsProse)),
      data: either(inPatchFile, inRecording),
    },
    extendsTo: 'line',
    repair: removePatchEnd,
  },
  {
    id: 'diff-notice',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: {
      en: "A diff's note about the last line, outside any diff",
      zh: '不属于任何 diff 的“文件末尾没有换行”提示',
    },
    words: ['\\ No newline at end of file'],
    confirmedBy: all(inFile, aloneOnItsLine),
    exemptions: { paired: either(inPatchFile, inHunk), quoted },
    repair: remove,
  },
  {
    id: 'search-replace-marker',
    family: 'MARKUP',
    weight: DECISIVE,
    description: { en: 'A search-and-replace marker outside a whole block', zh: '不属于完整块的 SEARCH/REPLACE 标记' },
    words: [
      '<<<<<<< search',
      '------- search',
      '>>>>>>> replace',
      '>>>>>>> updated',
      '+++++++ replace',
      '\n=======\n',
      '\n=======\r',
    ],
    pattern: /(?:[<-]{7} SEARCH|[>+]{7} (?:REPLACE|UPDATED))(?=[ >]*(?:\r?\n|$))|(?<skip>\n)={7}/y,
    confirmedBy: either(
      all(inFile, not(hitIs(/^=/))),
      // Seven equals signs also underline a heading, and part the sides of a merge conflict.
      all(
        aloneOnItsLine,
        perText(
          ({ context, buffer }) =>
            isStrict(context) && !context.fragment && !/^<{7} (?!SEARCH)/m.test(buffer.toString()),
        ),
      ),
    ),
    exemptions: {
      paired: all(hasPartner(SEARCH, /(?<=[>+]{7} (?:REPLACE|UPDATED))/g), mayHoldAnyText),
      quoted: either(quoted, inAnyFence),
      named: either(inSentence, inComment),
      data: inRecording,
    },
    repair: removeLoneMarker,
  },
]

export const examples = (): Examples => ({
  'patch-marker': {
    hits: [
      file('a.md', 'Text.\n*** End Patch```}\n', { fixed: 'Text.\n' }),
      file('a.md', 'Text.\\n*** End Patch\n', { fixed: 'Text.\n' }),
      file('a.py', 'run()  # Starts it. *** End Patch\n'),
      file('a.py', 'run()\n*** Add File: b.py\n+stop()\n', { fixed: null }),
      file('a.py', '*** Begin Patch\n+run()\n*** End Patch\n'),
    ],
    misses: [
      file('a.md', '*** Begin Patch\n*** Add File: a\n+b\n*** End Patch\n'),
      file('a.py', 'END = "*** End Patch"'),
      file('a.md', 'It ends with *** End Patch as a line.'),
      file('a.patch', '*** End Patch\n'),
      file('a.h', '/*** End of File\n*/'),
    ],
  },
  'diff-notice': {
    hits: [file('a.py', 'run()\n\\ No newline at end of file\n', { fixed: 'run()\n' })],
    misses: [
      file('a.txt', '-a\n+b\n\\ No newline at end of file\n'),
      file('a.md', '```\n\\ No newline at end of file\n```'),
    ],
  },
  'search-replace-marker': {
    hits: [
      file('a.js', 'run()\n>>>>>>> REPLACE\nstop()\n', { fixed: 'run()\nstop()\n' }),
      file('a.js', '------- SEARCH\na()\n=======\nb()\n+++++++ REPLACE\n', { fixed: null }),
      file('a.css', 'a {}\n=======\nb {}\n', { fixed: null }),
    ],
    misses: [
      file('a.md', '<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n'),
      file('a.py', '"""\nOptions\n=======\n"""\n'),
      file('a.md', 'A block ends with >>>>>>> REPLACE\n'),
      file('a.snap', 'a\n>>>>>>> REPLACE\n'),
      file('a.js', '<<<<<<< HEAD\na()\n=======\nb()\n>>>>>>> main\n'),
    ],
  },
})
