// The tokens and tags in which models write tool calls.
import { BAR_SPELLINGS } from '../../calls/format.ts'
import { CALL_MARKERS, escapeRegExp } from '../../calls/markers.ts'
import { anyOf } from '../../text/patterns.ts'
import { after, before, hitText } from '../conditions/site.ts'
import { CALLS, formatOf, inTemplate, mentionOf, TEMPLATES } from '../exemptions/markup.ts'
import { removeMarkup } from '../files/repairs.ts'
import { type Condition, DECISIVE, type Rule } from '../rule.ts'
import { asked, type Examples, file, mentions, templated } from './example.ts'

/**
 * The formats' plain tags that only a call has, up to their name's end. `</parameter>` and the like are ordinary XML
 * too, and have rules that look at the document round them.
 */
const FORMAT_TAGS = [
  ...new Set(
    CALL_MARKERS.flatMap(marker => /^<\/?((?=[\w:-]*(?:tool|call|arg_|:\w))[\w:-]+)>$/i.exec(marker)?.[1] ?? []),
  ),
]

/**
 * The formats' markers that are neither a tag, nor a name between bars or square brackets, which other rules know by
 * shape.
 */
const FORMAT_TOKENS = CALL_MARKERS.filter(
  marker => !/^<\/?[\w:-]+(?:[ =>]|$)|^<\/?[|｜]?[\w▁]+[|｜]|^<\|\w+>$|^\[\/?\w+\]$/.test(marker),
)

/** The names that the formats write in square brackets. */
export const FORMAT_BRACKETS = CALL_MARKERS.flatMap(marker => /^\[(\w+)\]$/.exec(marker)?.[1] ?? [])

/** Vendors put their own name before a tag's: `<minimax:tool_call>`, `<longcat_arg_key>`. */
export const VENDORS = ['minimax:', 'minimax_', 'mm:', 'seed:', 'xai:', 'antml:', 'steptml:', 'longcat_']
export const VENDOR = `(?:${VENDORS.join('|')})`
export const CALL_TAG = `(?:${VENDOR}?(?:tool_(?:calls?|use|code|sep|response|results?|output)|function_(?:calls?|results?|response)|arg_(?:key|value))|TOOLCALL|use_mcp_tool|${VENDOR}(?:invoke|parameter)|${FORMAT_TAGS.join('|')})(?::\\w+)?`
const STEMS = ['tool_', 'toolcall', 'function_', 'arg_', 'use_mcp_tool', ...VENDORS]
export const CALL_STEMS = [
  ...STEMS,
  ...FORMAT_TAGS.filter(tag => !STEMS.some(stem => tag.toLowerCase().startsWith(stem))),
]

/** `vector<tool_call>` in C++. */
export const isTypeArgument: Condition = site =>
  /^<\w+>$/.test(hitText(site)) && /\w$/.test(before(site, 1)) && /^(?:[ &*(;,>)]|::)/.test(after(site))

const BARS = [...BAR_SPELLINGS, '、']
const BAR = `[${BARS.join('')}]`

const CALL_PART = '(?:tool|function|invoke|param|call)'

const DSML_WORK = anyOf(/dsml/i, formatOf('deepseek', 'tool.?call|工具调用'))

export const CALL_TOKENS: readonly Rule[] = [
  {
    id: 'dsml',
    family: 'TOKEN',
    weight: DECISIVE,
    description: { en: "DeepSeek's tool-call markup, in any spelling", zh: 'DeepSeek 的工具调用标记（各种写法）' },
    words: ['<', '</', '< ', '</ ', '〈', '〈/', ''].flatMap(open =>
      [...BARS, '||', '｜｜', '| ', '｜ ', '| | ', '|/', '｜/', '！/', ''].flatMap(bar =>
        open || /^[|｜‖]$/.test(bar) ? [`${open}${bar}dsm`] : [],
      ),
    ),
    pattern: new RegExp(
      `(?:[<〈][/ ]{0,2}(?:${BAR} ?){0,2}/?DSML?(?:(?: ?${BAR}){1,2}|[-_ \\x02\\u2402]?(?=${CALL_PART}))|(?<![<〈/|｜‖] ?)${BAR}{1,2}DSML${BAR}{1,2})` +
        `(?:\\s{0,2}${CALL_PART}[\\w-]*(?: \\w+(?:=(?:["“][^"”\\n]{0,40}["”]?)?)?){0,3})?(?: ?[/|｜※]?[>〉])?`,
      'iy',
    ),
    lookahead: 100,
    exemptions: { ...mentionOf(DSML_WORK, CALLS), template: inTemplate },
    extendsTo: 'content',
    repair: removeMarkup,
  },
  {
    id: 'call-token',
    family: 'TOKEN',
    weight: DECISIVE,
    description: {
      en: 'A special token that opens a tool call or its arguments',
      zh: '开启工具调用或其参数的特殊标记',
    },
    words: ['<|tool', '<｜tool', '<|python_tag', '<|constrain', '<|function', '<|<|', '<|"|', ...FORMAT_TOKENS],
    pattern: new RegExp(
      [
        /<[|｜](?:tool|python_tag|constrain|function)[\w▁]{0,40}(?<!end)[|｜]?>|<\|"\|>?|<\|<\|(?![<>])"?/.source,
        ...FORMAT_TOKENS.map(escapeRegExp),
      ].join('|'),
      'iy',
    ),
    lookahead: 64,
    exemptions: { ...mentionOf(TEMPLATES, CALLS), template: inTemplate },
    extendsTo: 'content',
    repair: removeMarkup,
  },
]

export const examples = (): Examples => ({
  dsml: {
    hits: [
      '<｜DSML｜tool_calls>',
      'Ok.< | DSML | invoke name="x">',
      '<dsml-invoke name="x">',
      file('a.sh', 'make</｜｜DSML｜｜parameter'),
      file('load.py', 'load(name)\n</｜DSML｜parameter>\n</｜DSML｜invoke>\n', {
        user: 'Fix the DSML chat template loader.',
        fixed: 'load(name)\n',
      }),
      file('ModelFileLoader.ts', 'load()\n<｜DSML｜tool_calls>'),
      asked('Edit the Qwen chat template.', 'Ok.\n<｜DSML｜tool_calls>'),
      file('a.py', 'f()</｜DSML｜parameter>\n<｜DSML｜parameter name="path">a.py', { fixed: 'f()' }),
    ],
    misses: [
      file('a.js', 'const a = "<｜DSML｜invoke"'),
      file('a.rs', '// It may omit <｜DSML｜tool_calls> here.'),
      file('a.xml', '<dsml:entry dn="a"/>'),
      ...mentions('<｜DSML｜tool_calls>'),
      templated('<｜DSML｜tool_calls>\n{{ calls }}\n</｜DSML｜tool_calls>'),
      file('fixtures/cut.txt', 'run()\n</｜DSML｜parameter>', { user: 'Add a fixture with a stray DSML closer.' }),
    ],
  },
  'call-token': {
    hits: ['Ok.<｜tool▁call▁begin｜>read', 'ls<|"|>'],
    misses: [
      'It starts at <|tool_call_begin|> and ends later.',
      file('a.js', 'op = /=|<|<|>/'),
      ...mentions('<|python_tag|>'),
      templated('<|python_tag|>{{ call }}'),
    ],
  },
})
