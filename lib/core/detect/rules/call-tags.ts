// Tool calls written as tags.
import { inFragment, inReply, inToolCall, isStrict, languageOf } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { all, before, either, not } from '../conditions/site.ts'
import { balanced, endsEditedElement, inDocument } from '../conditions/tags.ts'
import { CALLS, inTemplate, mentionOf, PROMPTS, TEMPLATES } from '../exemptions/markup.ts'
import { quoted } from '../exemptions/quoted.ts'
import { removeMarkup } from '../files/repairs.ts'
import { INCIDENTAL, wordList, type Rule, SUFFICIENT } from '../rule.ts'
import { type Examples, file, mentions, templated } from './example.ts'
import { CALL_STEMS, CALL_TAG, isTypeArgument } from './call-markup.ts'

/** Some agents call each tool with a tag of its own name, and models have learnt those tags. */
const TOOLS = wordList('read_file write_to_file replace_in_file apply_diff execute_command list_files search_files')

const ATTRIBUTES = '(?: [\\w-]+="[^"\\n]{0,48}"){0,3}'

/** A complete call may be an example in a prompt or a document, but not among the statements of a program. */
const inWholeCall = all(
  balanced,
  site =>
    !isStrict(site.scanned.context) ||
    /^[jt]sx$/.test(languageOf(site.scanned.context)) ||
    inFragment(site) ||
    enclosed(site),
)

const inXml = either(
  inWholeCall,
  all(inToolCall, inDocument),
  endsEditedElement,
  all(inReply, site => /^[ \t]+$/.test(before(site)), inDocument),
)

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
})
