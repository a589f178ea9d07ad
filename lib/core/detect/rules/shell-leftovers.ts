// What a shell leaves in a file that was written through it.
import type { Edit, Span } from '../../text/span.ts'
import { isSource, isStrict, languageOf, syntaxOf } from '../conditions/file-type.ts'
import { hasHeredocs } from '../conditions/lexer.ts'
import { enclosed } from '../conditions/place.ts'
import { after, all, before, either } from '../conditions/site.ts'
import { inCharacterClass, inTable, inTest } from '../exemptions/data.ts'
import { inAnyFence } from '../exemptions/quoted.ts'
import { linesOf } from '../files/lines.ts'
import { remove } from '../files/repairs.ts'
import { type Match, type Passage, type Rule, SUFFICIENT, type TextContext } from '../rule.ts'
import { edit, type Examples, file } from './example.ts'

const COMMAND = '(?:echo|cat|chmod|python3?|node|npm|git|ls|cd|bash|go|cargo|head|tail|tee)'

/** A here-document's last line. The groups are its name, and any shell syntax after it, which proves it to be one. */
const TERMINATOR = new RegExp(
  `^['"]?((?:[A-Z]+_?)?EO[FLT]|EOF_?[A-Z\\d]+|END_?OF_?FILE|HEREDOC)['"]?` +
    `((?: ?(?:[\\d&]?[<>]\\s*/dev/null|2>&1))*(?: ?(?:&&|\\||;) ?${COMMAND}\\b.*)?)[ \\t]*$`,
)

const REST_OF_COMMAND = new RegExp(`^$|^(?:\\)|${COMMAND})(?: |$)`)

/** How much of a command may follow the terminator at the end of a file. */
const MAX_TAIL = 600

const OPENER = /^cat >>? ?\S+ <<-? ?['"]?\w+['"]?\r?\n|^cat <<-? ?['"]?\w+['"]? >>? ?\S+\r?\n/

/** Formats such as DXF end in `EOF` by design, so a bare one counts only in source and documents. */
const countsBareTerminator = (context: TextContext): boolean => isSource(context) || languageOf(context) === 'md'

function heredocLeftovers({ text, context }: Passage, written: Span): Match[] {
  const matches: Match[] = []
  const opener = isStrict(context) && OPENER.exec(text.slice(0, 300))?.[0]
  if (opener)
    matches.push({ start: 0, end: opener.trimEnd().length, repair: [{ start: 0, end: opener.length, text: '' }] })
  const end = text.slice(Math.max(written.start, written.end - MAX_TAIL), written.end)
  if (!/^['"]?\w*(?:EO[FLT]|END_?OF|HEREDOC)/m.test(end) && !text.includes('EOF < /dev/null')) return matches
  const mayBeOpen = context.fragment === true && hasHeredocs(syntaxOf(context), languageOf(context))
  const open = new Set<string>()
  for (const line of linesOf(text).slice(opener ? 1 : 0)) {
    for (const [, name = ''] of line.text.matchAll(/<<[-~<]? ?\\?['"]?(\w+)/g)) open.add(name)
    const [, name, shellSyntax] = TERMINATOR.exec(line.text) ?? []
    if (!name || open.delete(name) || (!shellSyntax && written.end - line.end > MAX_TAIL)) continue
    const rest = text.slice(line.end, Math.min(written.end, line.end + MAX_TAIL)).trim()
    const isTail = REST_OF_COMMAND.test(rest)
    if (!shellSyntax && (!isTail || mayBeOpen || !countsBareTerminator(context))) continue
    // The commands after it may be the file's own, if it is a script.
    matches.push({
      start: line.start,
      end: line.end,
      repair: rest === '' || (shellSyntax && !isTail) ? remove(text, line) : undefined,
    })
  }
  return matches
}

/** `\!` where an operator, a macro's mark or the start of a file has `!`. */
const ESCAPED_BANG =
  /(?:(?<=[ \t(&|=,{!])\\!(?=[\w$(\\=])|(?<=[\w)\]])\\!(?=[=([;.])|(?<=#)\\!(?=[/[])|(?<=<)\\!(?=--|doctype))/gi

/** The end of a sentence in a string, where Python and the shell would print the backslash. */
const ESCAPED_EXCLAMATION = /(?<=[A-Za-z]{2} [a-z]{2,24})\\!(?=["'])/g

function escapedBangs({ text, context }: Passage): Match[] {
  if (!text.includes('\\!') || !isSource(context)) return []
  const isProgram = isStrict(context) || /^(?:php|rb|vue|svelte)$/.test(languageOf(context))
  // A shell escapes every `!`. If all are escaped, those in strings and comments are repaired too.
  const all = /(?<!\\)!|\\\\!/.test(text.replace(/^#!/, '')) ? [] : [...text.matchAll(/\\!/g)]
  const inCode = [...text.matchAll(ESCAPED_BANG)].filter(
    ({ index }) => isProgram || text[index - 1] === '<' || index === 1,
  )
  // Telegram's Markdown and regular expressions escape it on purpose.
  const inStrings =
    all.length === 0 || /markdown|telegram|regex|\bre\.|\\\./i.test(text) ? [] : [...text.matchAll(ESCAPED_EXCLAMATION)]
  const unescape = ({ index }: RegExpExecArray): Edit => ({ start: index, end: index + 1, text: '' })
  return (inCode.length > 0 ? inCode : inStrings).map((match, at) => ({
    start: match.index,
    end: match.index + 2,
    repair: (at === 0 && all.length > 0 ? all : [match]).map(unescape),
  }))
}

/** In a string or a comment, except in a shebang (a comment to the lexer) and at the end of a sentence in a string. */
const isEscapedText = all(
  either(enclosed, inCharacterClass, inTable),
  site => before(site) !== '#' && !(/[a-z]$/.test(before(site)) && /^["']/.test(after(site)) && !inTest(site)),
)

export const SHELL_LEFTOVERS: readonly Rule[] = [
  {
    id: 'heredoc-tail',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: {
      en: "A here-document's terminator or command, written as content",
      zh: '被当成内容写入的 here-document 结束符或命令',
    },
    findInFile: heredocLeftovers,
    exemptions: { quoted: either(inAnyFence, enclosed) },
  },
  {
    id: 'escaped-bang',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: {
      en: "A shell's backslash before an exclamation mark in code",
      zh: '代码中被 shell 加了反斜杠的感叹号',
    },
    findInFile: escapedBangs,
    exemptions: { quoted: isEscapedText },
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'heredoc-tail': {
    hits: [
      file('a.py', 'run()\nEOF\n', { fixed: 'run()\n' }),
      file('notes', 'Text.\nEOF < /dev/null', { fixed: 'Text.\n' }),
      file('a.py', "cat > a.py <<'EOF'\nrun()\nEOF\n", { fixed: 'run()\n' }),
      file('a.rs', 'run();\nEOF && cargo test\n', { fixed: 'run();\n' }),
      file('a.ts', 'run()\nEOF 2>&1\n', { fixed: 'run()\n' }),
      file('a.js', 'run()\nEOF\nnode a.js\n', { fixed: null }),
    ],
    misses: [
      file('a.sh', 'cat <<EOF\nHi\nEOF\n'),
      file('a.dxf', '0\nEOF\n'),
      edit('a.sh', 'Hi\nEOF\n'),
      file('a.md', '```\nEOF < /dev/null\n```\n'),
    ],
  },
  'escaped-bang': {
    hits: [
      file('a.js', 'if (\\!done) say("Go\\!")', { fixed: 'if (!done) say("Go!")' }),
      file('a.sh', '#\\!/bin/sh\nmake\n', { fixed: '#!/bin/sh\nmake\n' }),
      file('a.rs', 'println\\!("a");'),
      file('a.py', 'print("All done\\!")', { fixed: 'print("All done!")' }),
    ],
    misses: [
      file('a.sh', 'find . \\! -name a'),
      file('a.js', 'const bang = /(\\!a)/'),
      file('a.tex', '$a \\!b$'),
      file('a.py', 'bot.reply_markdown_v2("All done\\!")'),
    ],
  },
})
