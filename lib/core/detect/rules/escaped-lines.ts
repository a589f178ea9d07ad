// Text that was escaped once too often, for JSON or for HTML.
import type { Edit, Span } from '../../text/span.ts'
import { inSourceFile, inToolCall, isSource, isStrict, languageOf, syntaxOf } from '../conditions/file-type.ts'
import { syntaxAt } from '../conditions/lexer.ts'
import { inCode } from '../conditions/place.ts'
import { after, before, either } from '../conditions/site.ts'
import { displayed, inAnyFence, inYamlText } from '../exemptions/quoted.ts'
import { textIn } from '../files/lines.ts'
import { type Condition, type Match, type Passage, type Rule, SUFFICIENT, type TextContext, VIEW } from '../rule.ts'
import { type Examples, file } from './example.ts'

/** An escaped line break where a program or a document would have a real one: before a margin, a brace or a heading. */
const AT_STRUCTURE = /(?<!\\)\\n(?= {2}|\\[nt]|\}|#+ |[-*] |\d\. )|(?<=[;{])\\n(?=[a-z])/g

const ESCAPE = /\\[ntr"\\]/g
const UNESCAPED: Readonly<Record<string, string>> = { t: '\t', r: '', '"': '"', '\\': '\\' }

/** The first escaped line break of a line that stands outside its quotes, regular expressions and code spans. */
function firstBreak(line: string): number {
  const found = line.matchAll(
    /\\n|\\.|"(?:[^"\\]|\\.)*(?:"|$)|(?<!\w{2})'(?:[^'\\]|\\.)*'|`[^`]*(?:`|$)|(?<=[(=,:[] ?)\/(?:[^/\\]|\\.)+\//g,
  )
  for (const { 0: token, index } of found) if (token === '\\n') return index
  return -1
}

/**
 * The edits that undo the escaping. If the quotes are not escaped, escapes inside strings are the file's own and stay.
 */
function unescaping(text: string, stretch: Span, isCode: boolean): Edit[] | undefined {
  const escaped = textIn(text, stretch)
  const isAllEscaped = !/(?<!\\)"/.test(escaped)
  const strings = /"(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^'\\]|\\.)*'|`[^`]*`/.source
  // In a string that was escaped, a line break may be the string's own.
  if (isAllEscaped && isCode && escaped.split('\\"').some((part, at) => at % 2 === 1 && /(?<!\\)\\n/.test(part)))
    return undefined
  const lineBreak =
    text[(text.indexOf('\n', stretch.end) + 1 || text.lastIndexOf('\n') + 1) - 2] === '\r' ? '\r\n' : '\n'
  const tokens = escaped.matchAll(isAllEscaped ? ESCAPE : new RegExp(`${strings}|\\\\[nt]`, 'g'))
  return [...tokens].flatMap(({ 0: token, index }) => {
    if (!token.startsWith('\\')) return []
    const start = stretch.start + index
    const isDoubled = start + 2 === stretch.end && stretch.end < text.length
    return { start, end: start + 2, text: UNESCAPED[token.charAt(1)] ?? (isDoubled ? '' : lineBreak) }
  })
}

/** Whether a line is several lines whose breaks were escaped. `first` is the offset of the first such break. */
function isEscaped(line: string, first: number, isOnlyLine: boolean, context: TextContext): boolean {
  const rest = line.slice(first)
  const structural = rest.match(AT_STRUCTURE)?.length ?? 0
  // Prose that mentions the escape has blanks round it, and a regular expression has hardly any blanks.
  const mentions = rest.match(/ \\n[ ,.]|\\n\|/g)?.length ?? 0
  const isComment = isSource(context) && /(?:^|\s)(?:\/\/|#|\/?\*)/.test(line.slice(0, first))
  const followsCode = (structural >= 3 && !isComment ? /[^\s\\(|] ?$/ : /[^\s\\(|]$/).test(
    line.slice(Math.max(0, first - 2), first),
  )
  if (!followsCode || mentions > 0 || rest.split(' ').length < rest.length / 24) return false
  const breaks = rest.split('\\n').length - 1
  if (isOnlyLine) return breaks >= 3
  if (/^ya?ml$/.test(languageOf(context))) return !isComment && (rest.match(/\\n *(?:- )?[\w-]+:/g)?.length ?? 0) >= 3
  // In a program one escaped break is enough, unless the line may be a regular expression or JSX text.
  if (isStrict(context) && !isComment && !/[/<>`]/.test(line) && /^\\n {2,}[\w"\\]/.test(rest)) return true
  return breaks >= 3 && structural >= (isComment ? 4 : syntaxOf(context) === 'shell' ? 1 : 2)
}

function escapedLines({ text, context }: Passage): Match[] {
  if (!text.includes('\\n')) return []
  const language = languageOf(context)
  const isOnlyLine = !text.trimEnd().includes('\n')
  const isCode = syntaxOf(context) !== 'prose'
  const looksLikeProgram = /^(?:import|from|def|class|function|const|package|export|use|#include) /.test(text)
  const applies = /^(?:mdx?|html?|php|rb|vue|svelte|(?:ba)?sh|ya?ml)$/.test(language) || isStrict(context)
  if (!applies && !(isOnlyLine && (isSource(context) || language === 'txt' || looksLikeProgram))) return []
  const matches: Match[] = []
  const candidates = isOnlyLine ? /\\n/g : AT_STRUCTURE
  candidates.lastIndex = 0
  for (let found = candidates.exec(text); found; found = candidates.exec(text)) {
    const start = text.lastIndexOf('\n', found.index) + 1
    const next = text.indexOf('\n', found.index)
    const line = text.slice(start, next < 0 ? text.length : next).replace(/\r$/, '')
    const first = line.length < 1_000_000 ? firstBreak(line) : -1
    if (first >= 0 && isEscaped(line, first, isOnlyLine, context)) {
      // The escaping may have started at a quote before the first break.
      const quote = /^[^"]*\\"/.test(line.slice(0, first)) ? line.indexOf('"') - 1 : -1
      const stretch = { start: start + (quote < 0 ? first : quote), end: start + line.length }
      matches.push({ ...stretch, repair: unescaping(text, stretch, isCode) })
    }
    candidates.lastIndex = start + line.length
  }
  return matches
}

/**
 * In a string or block comment, which may have started on an earlier line. Line comments are not exempt: the fault
 * often starts in one.
 */
const inLongText: Condition = site => {
  const { delimited } = syntaxAt(site)
  return delimited !== undefined && delimited.closer !== '\n' && (delimited.multiline || inSourceFile(site))
}

/**
 * JSX text has entities on purpose, so in JavaScript the line must read as a statement and not be a displayed sample.
 */
const isNotJsxText: Condition = site => {
  if (!/^(?:[cm]?js|[jt]sx)$/.test(languageOf(site.scanned.context))) return true
  const line = `${before(site, VIEW)} ${after(site)}`
  const isStatement = /^\s*(?:(?:const|let|var|export) \w+|(?:if|for|while) \()|(?:[{(]|[)\]];)\s*$/.test(line)
  return isStatement && !/[<>]/.test(line) && !/<(?:pre|code)\b/i.test(site.view)
}

const inProgramText: Condition = site => {
  const { context } = site.scanned
  const line = before(site, VIEW)
  // The lexer takes `#include` for a comment, and does not know that an edit may start inside a documentation comment.
  const isCode = line === '#include ' || (inCode(site) && !/^\s*\*/.test(line))
  return (isStrict(context) || syntaxOf(context) === 'shell') && isCode && isNotJsxText(site)
}

export const ESCAPED_LINES: readonly Rule[] = [
  {
    id: 'escaped-newline',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'Line breaks written as backslash and n', zh: '被写成反斜杠加 n 的换行' },
    findInFile: escapedLines,
    exemptions: { quoted: either(inLongText, inAnyFence, displayed, inYamlText) },
    irreparable: true,
  },
  {
    id: 'escaped-operator',
    family: 'CTRL',
    weight: SUFFICIENT,
    description: { en: 'An operator in code written as an HTML entity', zh: '代码中被写成 HTML 实体的运算符' },
    words: ['&lt;', '&gt;', '&amp;&', '&quot;'],
    precondition: inToolCall,
    pattern: /(?<=[=-])&gt;|&amp;&amp;|(?<= )&[lg]t;(?=[ =&])|(?<=[\w)] ?)&[lg]t;(?=[\w=])|(?<=[(=] ?)&quot;/y,
    confirmedBy: inProgramText,
    irreparable: true,
  },
]

export const examples = (): Examples => ({
  'escaped-newline': {
    hits: [
      file('a.py', 'def f():\\n    a = 1\\n    b = 2\\n    return a', {
        fixed: 'def f():\n    a = 1\n    b = 2\n    return a',
      }),
      file('a.js', 'a()\r\nif (b) {\\n  say("c\\n")\\n  d()\\n}\r\n', {
        fixed: 'a()\r\nif (b) {\r\n  say("c\\n")\r\n  d()\r\n}\r\n',
      }),
      file('a.js', 'if (b) {\\n  say(\\"c\\n\\")\\n  d()\\n}', { fixed: null }),
      file('a.jsx', 'a()\n<p id=\\"a\\">\\n  <b>c</b>\\n  d\\n</p>', {
        fixed: 'a()\n<p id="a">\n  <b>c</b>\n  d\n</p>',
      }),
    ],
    misses: [
      file('a.py', 'print("a\\n  b\\n  c\\n  d")'),
      file('a.js', 'const a = `\nif (b) {\\n  c()\\n  d()\\n}`'),
      file('a.py', 'run()\n# \\n\\nclass A:\\n    def b():\\n        c\\n        d\n'),
      file('a.properties', 'a=Hello,\\n\\nIt has shipped.\\n\\nThanks'),
    ],
  },
  'escaped-operator': {
    hits: [
      file('a.ts', 'const all = rows.map(row =&gt; row.id)\n'),
      file('a.py', 'if size &lt; 5:\n    stop()\n'),
      file('a.sh', 'make &amp;&amp; make install\n'),
    ],
    misses: [
      file('a.jsx', 'const a = <p>Home -&gt; Settings</p>\n'),
      file('a.py', 'assert escape("a < b") == "a &lt; b"\n'),
      file('a.cs', '/// Returns a List&lt;int&gt;.\n'),
    ],
  },
})
