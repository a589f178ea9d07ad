// Tool calls written as tags.
import { inFragment, inReply, inToolCall, isStrict, languageOf } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { all, before, either, not } from '../conditions/site.ts'
import { balanced, endsEditedElement, inDocument } from '../conditions/tags.ts'
import { inTemplate, mentionOf } from '../exemptions/markup.ts'
import { quoted } from '../exemptions/quoted.ts'
import { CALLS, PROMPTS, TEMPLATES } from '../exemptions/topics.ts'
import { removeMarkup } from '../files/mending.ts'
import type { Rule } from '../rule.ts'
import { INCIDENTAL, SUFFICIENT } from '../weights.ts'
import { type Examples, file, mentions, templated } from './example.ts'
import { list } from './list.ts'
import { CALL_STEMS, CALL_TAG, isTypeArgument } from './tag-names.ts'

/** Tools of agents that are called with a tag of their own name, which models have learnt from them. */
const TOOLS = list('read_file write_to_file replace_in_file apply_diff execute_command list_files search_files')

const ATTRIBUTES = '(?: [\\w-]+="[^"\\n]{0,48}"){0,3}'

const inXml = either(
  balanced,
  all(inToolCall, inDocument),
  endsEditedElement,
  all(inReply, site => /^[ \t]+$/.test(before(site)), inDocument),
)

/** A whole call stands in a prompt or a document, but not among the statements of a program. */
const inWholeCall = all(
  balanced,
  site =>
    !isStrict(site.scanned.situation) ||
    /^[jt]sx$/.test(languageOf(site.scanned.situation)) ||
    inFragment(site) ||
    enclosed(site),
)

export const CALL_TAGS: readonly Rule[] = [
  {
    id: 'call-tag',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: { en: 'A tag that opens a tool call or its arguments', zh: '开启工具调用或其参数的标签' },
    words: [...CALL_STEMS.map(stem => `<${stem}`), '<function=', '<parameter='],
    pattern: new RegExp(`<(?:${CALL_TAG}${ATTRIBUTES} ?/?>|(?:function|parameter)=[\\w.-]{1,48}>?)`, 'y'),
    ahead: 100,
    excusedBy: {
      ...mentionOf(CALLS, TEMPLATES, PROMPTS),
      template: inTemplate,
      paired: inWholeCall,
      convention: isTypeArgument,
    },
    takes: 'content',
    mend: removeMarkup,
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
    ahead: 100,
    excusedBy: { ...mentionOf(CALLS, /\bxml\b|\bxsd\b/i), paired: inXml },
    takes: 'content',
    mend: removeMarkup,
  },
  {
    id: 'leftover-tag',
    family: 'MARKUP',
    weight: INCIDENTAL,
    description: { en: 'The rest of the tags beside leaked markup', zh: '泄漏标记旁的其余标签' },
    words: ['parameter', 'invoke', 'function', 'tool', 'think', 'cite', 'grok:', 'arg'].flatMap(name => [
      `<${name}`,
      `</${name}`,
    ]),
    pattern: /<\/?[\w:]+(?:=[\w.-]+| name="[\w.-]+")?>/y,
    ahead: 48,
    confirmedBy: [not(quoted)],
    beside: ['MARKUP', 'TOKEN'],
    takes: 'content',
    mend: removeMarkup,
  },
]

export const callTagsExamples = (): Examples => ({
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
