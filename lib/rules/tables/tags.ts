// Tool calls and reasoning written as tags.
import { inReply, inToolCall } from '../conditions/file-type.ts'
import { atStart, inTemplate, quoted } from '../conditions/place.ts'
import { after, before, all, context, hitText, not } from '../conditions/site.ts'
import { balanced, endsEditedElement, inDocument, opened } from '../conditions/tags.ts'
import { askedAbout } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'
import { list } from './list.ts'
import { MENTION } from './mention.ts'

/** Vendors put their own name before a tag's: `<minimax:tool_call>`, `<longcat_arg_key>`. */
const VENDORS = ['minimax:', 'mm:', 'seed:', 'xai:', 'antml:', 'steptml:', 'longcat_']
const VENDOR = `(?:${VENDORS.join('|')})`
const CALL_TAG = `(?:${VENDOR}?(?:tool_(?:calls?|use|code|sep|response|results?|output)|function_(?:calls?|results?|response)|arg_(?:key|value))|TOOLCALL|use_mcp_tool|${VENDOR}(?:invoke|parameter))(?::\\w+)?`
const CALL_STEMS = ['tool_', 'toolcall', 'function_', 'arg_', 'use_mcp_tool', ...VENDORS]
const THINK_TAG = `(?:${VENDOR}?(?:think(?:ing)?|thought|cot_budget_reflect)|antThinking|scratchpad|REASONING_SCRATCHPAD|think_never_used_\\w+)(?::\\w+)?`
const THINK_STEMS = ['think', 'thought', 'antthinking', 'scratchpad', 'reasoning_', ...VENDORS]
/** What the arguments of a call are wrapped in. */
const ARGUMENTS = list(`
  parameter invoke function content new_string old_string new_str file_text command file_path output answer response
  result reasoning analysis tool arguments assistant`)
/** Tools of agents that are called with a tag of their own name, which models have learnt from them. */
const TOOLS = list('read_file write_to_file replace_in_file apply_diff execute_command list_files search_files')
const ATTRIBUTES = '(?: [\\w-]+="[^"\\n]{0,48}"){0,3}'

const askedForXml = askedAbout('XML', /\bxml\b|\bxsd\b/i)
const isCloser = context('a closing tag', site => hitText(site).startsWith('</'))
const isTypeArgument = context(
  'a type argument',
  site => /^<\w+>$/.test(hitText(site)) && /\w$/.test(before(site, 1)) && /^(?:[ &*(;,>)]|::)/.test(after(site)),
)
const endsLine = context('the end of a line, or another tag', site => /^\s*(?:$|<)/.test(after(site)))

export const TAG_RULES: readonly Rule[] = [
  {
    id: 'call-tag',
    family: 'MARKUP',
    weight: 100,
    description: { en: 'A tag that opens a tool call or its arguments', zh: '开启工具调用或其参数的标签' },
    words: [...CALL_STEMS.map(stem => `<${stem}`), '<function=', '<parameter='],
    pattern: new RegExp(`<(?:${CALL_TAG}${ATTRIBUTES} ?/?>|(?:function|parameter)=[\\w.-]{1,48}>?)`, 'y'),
    ahead: 100,
    excusedBy: [...MENTION, inTemplate, isTypeArgument, balanced],
    takes: 'content',
  },
  {
    id: 'call-element',
    family: 'MARKUP',
    weight: 100,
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
    excusedBy: [
      ...MENTION,
      askedForXml,
      balanced,
      all('an XML document', inToolCall, inDocument),
      endsEditedElement,
      all('an XML document', inReply, site => /^[ \t]+$/.test(before(site)), inDocument),
    ],
    takes: 'content',
  },
  {
    id: 'call-closer',
    family: 'MARKUP',
    weight: 100,
    description: { en: 'A tag that closes a tool call', zh: '结束工具调用的标签' },
    words: CALL_STEMS.map(stem => `</${stem}`),
    pattern: new RegExp(`</${CALL_TAG}(?:"?>|$)`, 'y'),
    ahead: 64,
    excusedBy: [...MENTION, inTemplate, balanced],
  },
  {
    id: 'orphan-closer',
    family: 'MARKUP',
    weight: 100,
    description: { en: "An argument's closing tag that closes nothing", zh: '没有对应开标签的参数结束标签' },
    words: ARGUMENTS.map(name => `</${name}>`),
    pattern: /<\/[a-z_]+>/y,
    ahead: 48,
    confirmedBy: [endsLine],
    excusedBy: [opened, ...MENTION, endsEditedElement],
  },
  {
    id: 'leftover-tag',
    family: 'MARKUP',
    weight: 20,
    description: { en: 'The rest of the tags beside leaked markup', zh: '泄漏标记旁的其余标签' },
    words: ['parameter', 'invoke', 'function', 'tool', 'think', 'cite', 'grok:', 'arg'].flatMap(name => [
      `<${name}`,
      `</${name}`,
    ]),
    pattern: /<\/?[\w:]+(?:=[\w.-]+| name="[\w.-]+")?>/y,
    ahead: 48,
    excusedBy: [quoted],
    beside: ['MARKUP', 'TOKEN'],
    takes: 'content',
  },
  {
    id: 'think-tag',
    family: 'MARKUP',
    weight: 100,
    description: { en: 'A reasoning tag outside the reasoning', zh: '出现在推理内容之外的思考标签' },
    words: [...THINK_STEMS.flatMap(stem => [`<${stem}`, `</${stem}`]), '◁think', '◁/think'],
    pattern: new RegExp(`</?${THINK_TAG}>|◁/?think▷`, 'y'),
    ahead: 64,
    confirmedBy: [
      inReply,
      atStart,
      all('a closing tag that closes nothing', isCloser, not(opened)),
      all('no closing tag', not(balanced)),
      context('a statement on the line above', ({ view, start }) =>
        /(?:[;{]|[=(].*\))\r?\n$/.test(view.slice(Math.max(0, start - 80), start)),
      ),
    ],
    excusedBy: [
      ...MENTION,
      inTemplate,
      isTypeArgument,
      all(
        'an edit inside an XML document',
        endsEditedElement,
        site => before(site).trim() === '' && before(site) !== '',
      ),
    ],
  },
]
