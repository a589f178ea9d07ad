// The tokens and tags in which models write tool calls.
import { after, before, hitText } from '../conditions/site.ts'
import { type Condition, DECISIVE, type Rule } from '../rule.ts'
import { CALLS, inTemplate, mentionOf, TEMPLATES } from '../exemptions/markup.ts'
import { removeMarkup } from '../files/removals.ts'
import { asked, type Examples, file, mentions, templated } from './example.ts'

/** Vendors put their own name before a tag's: `<minimax:tool_call>`, `<longcat_arg_key>`. */
export const VENDORS = ['minimax:', 'minimax_', 'mm:', 'seed:', 'xai:', 'antml:', 'steptml:', 'longcat_']
export const VENDOR = `(?:${VENDORS.join('|')})`
export const CALL_TAG = `(?:${VENDOR}?(?:tool_(?:calls?|use|code|sep|response|results?|output)|function_(?:calls?|results?|response)|arg_(?:key|value))|TOOLCALL|use_mcp_tool|${VENDOR}(?:invoke|parameter))(?::\\w+)?`
export const CALL_STEMS = ['tool_', 'toolcall', 'function_', 'arg_', 'use_mcp_tool', ...VENDORS]

/** `vector<tool_call>` in C++. */
export const isTypeArgument: Condition = site =>
  /^<\w+>$/.test(hitText(site)) && /\w$/.test(before(site, 1)) && /^(?:[ &*(;,>)]|::)/.test(after(site))

const BAR = '[|｜‖¦│∣！、]'

const CALL_PART = '(?:tool|function|invoke|param|call)'

const DSML_WORK = /dsml|deepseek.{0,32}(?:template|markup|format\b|tool.?call|模板|格式|工具调用)/i

export const CALL_TOKENS: readonly Rule[] = [
  {
    id: 'dsml',
    family: 'TOKEN',
    weight: DECISIVE,
    description: { en: "DeepSeek's tool-call markup, in any spelling", zh: 'DeepSeek 的工具调用标记（各种写法）' },
    words: ['<', '</', '< ', '</ ', '〈', '〈/', ''].flatMap(open =>
      ['|', '｜', '‖', '¦', '│', '∣', '！', '、', '||', '｜｜', '| ', '｜ ', '| | ', '|/', '｜/', '！/', ''].flatMap(
        bar => (open || /^[|｜‖]$/.test(bar) ? [`${open}${bar}dsm`] : []),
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
    words: ['<|tool', '<｜tool', '<|python_tag', '<|constrain', '<|function', '<|"|', '<|<|', ']<]minimax'],
    pattern:
      /<[|｜](?:tool|python_tag|constrain|function)[\w▁]{0,40}(?<!end)[|｜]?>|<\|"\|>?|<\|<\|(?![<>])"?|\]<\]minimax\[>\[/iy,
    lookahead: 64,
    exemptions: { ...mentionOf(TEMPLATES, CALLS), template: inTemplate },
    extendsTo: 'content',
    repair: removeMarkup,
  },
]

export const callTokensExamples = (): Examples => ({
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
