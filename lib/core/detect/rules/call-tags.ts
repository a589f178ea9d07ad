// Tool calls written as tags. A closing tag with no opening tag is the end of a call, left in the text that it carried.
import { wordList } from '../../text/patterns.ts'
import type { Span } from '../../text/span.ts'
import { inFragment, inReply, inStrictFile, inToolCall, isStrict, languageOf } from '../conditions/file-type.ts'
import { enclosed, indented } from '../conditions/place.ts'
import { after, all, either, not } from '../conditions/site.ts'
import { balanced, endsEditedElement, inDocument, opened } from '../conditions/tags.ts'
import { CALLS, inTemplate, mentionOf, PROMPTS, TEMPLATES } from '../exemptions/markup.ts'
import { named } from '../exemptions/named.ts'
import { quoted } from '../exemptions/quoted.ts'
import { removeMarkup } from '../files/repairs.ts'
import { type Condition, INCIDENTAL, type Match, type Passage, type Rule, SUFFICIENT } from '../rule.ts'
import { CALL_STEMS, CALL_TAG, isTypeArgument } from './call-markup.ts'
import { asked, edit, type Examples, file, mentions, templated } from './example.ts'

/** Some agents call each tool with a tag of its own name, and models have learnt those tags. */
const TOOLS = wordList('read_file write_to_file replace_in_file apply_diff execute_command list_files search_files')

const ATTRIBUTES = '(?: [\\w-]+="[^"\\n]{0,48}"){0,3}'

/** A complete call may be an example in a prompt or a document, but not among the statements of a program. */
const inWholeCall = all(
  balanced,
  site =>
    !inStrictFile(site) || /^[jt]sx$/.test(languageOf(site.scanned.context)) || inFragment(site) || enclosed(site),
)

const inXml = either(inWholeCall, all(inToolCall, inDocument), endsEditedElement, all(inReply, indented, inDocument))

/** What the arguments of a call are wrapped in, and the tools of other agents, whose tags models have learnt. */
const WRAPPERS = wordList(`
  parameter invoke function content new_string old_string new_str file_text command file_path output answer response
  result reasoning analysis tool arguments assistant write_to_file replace_in_file apply_diff final_file_content
  rewritten_file edit_file create_file write_file file_content attempt_completion task_progress`)

const endsLine: Condition = site => /^\s*(?:$|<)/.test(after(site))

/** A partial HTML template may close these elements for another file that opened them. */
const HTML =
  /^(?:a|b|i|p|u|[dou]l|d[dt]|li|t[dhr]|h\d|em|div|nav|pre|sub|sup|svg|body|code|font|form|head|html|main|span|aside|label|small|style|table|tbody|tfoot|thead|button|center|dialog|figure|footer|header|script|select|strong|article|details|section|summary|fieldset|template|blockquote)$/i

/** Finds closing tags at the very end of a text that has no opening tag of that name. */
function lastClosers({ text, context }: Passage, written: Span): Match[] {
  const from = Math.max(written.start, written.end - 200)
  const tail = text.slice(from, written.end)
  if (!tail.includes('</')) return []
  // HTML or XML may be one part of a larger document, so there only a tag that is named like a tool counts.
  const mayBePart =
    context.fragment === true ||
    !(isStrict(context) || /^(?:md|txt|ya?ml|toml|sql|sh|rb|env)$/.test(languageOf(context)))
  const closers = tail.matchAll(/<\/([A-Za-z][\w-]{1,40})>(?=(?:\s*<\/[\w-]{1,40}>)*\s*$)/g)
  return [...closers].flatMap(({ 0: tag, 1: name = '', index }) => {
    const isToolLike =
      /^(?:\w+_)+(?:file|code|content|edit|diff)s?$|^(?:file|code|edit)_|[a-z](?:Action|Artifact)$|-write$/.test(name)
    if (WRAPPERS.includes(name) || HTML.test(name) || (mayBePart && !isToolLike)) return []
    const span = { start: from + index, end: from + index + tag.length }
    return text.includes(`<${name}`) ? [] : { ...span, repair: removeMarkup(text, span) }
  })
}

export const CALL_TAGS: readonly Rule[] = [
  {
    id: 'call-tag',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: { en: 'A tag that opens a tool call or its arguments', zh: '开启工具调用或其参数的标签' },
    words: [...CALL_STEMS.map(stem => `<${stem}`), '<function=', '<parameter='],
    pattern: new RegExp(`<(?:${CALL_TAG}${ATTRIBUTES} ?/?>|(?:function|parameter)=[\\w.-]{1,48}>?)`, 'y'),
    lookahead: 100,
    exemptions: {
      ...mentionOf(CALLS, TEMPLATES, PROMPTS),
      template: inTemplate,
      paired: inWholeCall,
      convention: isTypeArgument,
    },
    extendsTo: 'content',
    repair: removeMarkup,
  },
  {
    id: 'call-element',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: {
      en: 'An invoke, function or parameter element outside any document',
      zh: '不属于任何文档的 invoke、function 或 parameter 元素',
    },
    words: [
      '<invoke name',
      '<parameter name',
      '<function name',
      '<function>',
      '<tool>',
      '<tool name',
      ...TOOLS.map(name => `<${name}>`),
    ],
    pattern:
      /<(?:invoke|parameter|function|tool) name="[\w.:-]{1,48}"(?: string="\w+")?>|<(?:function|tool)>(?=\s*(?:<name>|\{"))|<[a-z]+_[a-z_]+>(?=\s*<(?:path|command)>)/y,
    lookahead: 100,
    exemptions: { ...mentionOf(CALLS, /\bxml\b|\bxsd\b/i), paired: inXml },
    extendsTo: 'content',
    repair: removeMarkup,
  },
  {
    id: 'leftover-tag',
    family: 'MARKUP',
    weight: INCIDENTAL,
    description: { en: 'The rest of the tags beside leaked markup', zh: '残留标记旁的其余标签' },
    words: ['parameter', 'invoke', 'function', 'tool', 'think', 'cite', 'grok:', 'arg'].flatMap(name => [
      `<${name}`,
      `</${name}`,
    ]),
    pattern: /<\/?[\w:]+(?:=[\w.-]+| name="[\w.-]+")?>/y,
    lookahead: 48,
    confirmedBy: not(quoted),
    supports: ['MARKUP', 'TOKEN'],
    extendsTo: 'content',
    repair: removeMarkup,
  },
  {
    id: 'call-closer',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: { en: 'A tag that closes a tool call', zh: '结束工具调用的标签' },
    words: CALL_STEMS.map(stem => `</${stem}`),
    pattern: new RegExp(`</${CALL_TAG}(?:"?>|$)`, 'y'),
    lookahead: 64,
    exemptions: { ...mentionOf(CALLS, TEMPLATES), template: inTemplate, paired: balanced },
    repair: removeMarkup,
  },
  {
    id: 'orphan-closer',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: { en: "An argument's closing tag that closes nothing", zh: '没有对应开标签的参数结束标签' },
    words: WRAPPERS.map(name => `</${name}>`),
    pattern: /<\/[a-z_]+>/y,
    lookahead: 48,
    confirmedBy: endsLine,
    exemptions: { paired: either(opened, endsEditedElement), ...mentionOf(CALLS) },
    repair: removeMarkup,
  },
  {
    id: 'tool-closer',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: {
      en: 'A closing tag of any name that ends a file and closes nothing',
      zh: '文件末尾没有对应开标签的结束标签',
    },
    findInFile: lastClosers,
    exemptions: { quoted, named },
    repair: removeMarkup,
  },
]

export const examples = (): Examples => ({
  'call-tag': {
    hits: ['Ok.\n<tool_call>\n{}', '<function=bash>', file('a.py', 'f()\n<tool_call>\n{}\n</tool_call>\n')],
    misses: [
      file('prompt.md', 'Use:\n<tool_call>\n{}\n</tool_call>\n'),
      file('a.cc', 'vector<tool_call> calls;'),
      ...mentions('<tool_call>'),
      templated('<tool_call>{{ call }}'),
    ],
  },
  'call-element': {
    hits: ['Ok.\n<invoke name="read">', '<read_file>\n<path>a</path>'],
    misses: [file('a.xml', '<suite>\n<parameter name="a">1</parameter></suite>'), ...mentions('<invoke name="read">')],
  },
  'leftover-tag': {
    hits: ['<invoke name="a">\n</invoke>'],
    misses: [file('a.xml', '<a><invoke name="a"></invoke></a>')],
  },
  'call-closer': {
    hits: [file('a.py', 'x = 1</arg_value>'), 'Ok.</minimax:tool_call>'],
    misses: [
      file('a.py', 'END = "</tool_call>"'),
      ...mentions('</tool_call>'),
      templated('{{ call }}</tool_call>'),
      file('a.md', '<tool_call>\n{}\n</tool_call>'),
    ],
  },
  'orphan-closer': {
    hits: [
      file('a.md', '# Plan\n</content>\n'),
      file('a.html', '<p>Hi</p>\n</parameter>'),
      'Ok.\n</invoke>',
      file('a.md', 'Text.</content>\n<parameter name="filePath">a.md', { fixed: 'Text.' }),
      file('a.js', 'f()\r\n\r\n</write_to_file>\r\n', { fixed: 'f()\r\n' }),
    ],
    misses: [
      file('a.xml', '<content>\na\n</content>'),
      edit('feed.xml', 'a</content>'),
      edit('a', 'a\n  </content>'),
      '```\n</invoke>\n```',
      'It ends with </invoke>',
      asked('Reply with just </invoke>', '</invoke>'),
      file('reply.snap', 'Ok.\n</invoke>'),
    ],
  },
  'tool-closer': {
    hits: [file('a.py', 'run()\n</updated_code>\n', { fixed: 'run()\n' }), file('a.md', 'Text.\n</document>')],
    misses: [
      file('footer.html', '</app-shell>\n</body>'),
      file('a.md', 'It ends with </document>'),
      file('a.md', '> </document>'),
      { text: '</item>', file: 'a.jsx', replaced: '</old>' },
    ],
  },
})
