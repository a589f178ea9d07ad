// Special tokens of chat templates. Most families write them between bars, so the rules know shapes, not lists.
import { inToolCall } from '../conditions/file-type.ts'
import { inCode, inTemplate, quoted } from '../conditions/place.ts'
import { after, before, all, context, hitText } from '../conditions/site.ts'
import { inDocument, opened } from '../conditions/tags.ts'
import { askedAbout } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'
import { list } from './list.ts'
import { MENTION, WORKED_ON } from './mention.ts'

const BAR = '[|｜‖¦│∣！、]'
const CALL_PART = '(?:tool|function|invoke|param|call)'

/** `f <|x|> g` is an operator on each side of a name, as in F# and Elm. */
const isOperator = all(
  'operators round a name',
  site => /^<\|[a-z]+\|>$/.test(hitText(site)) && before(site).endsWith(' ') && /^ \S/.test(after(site)),
  inCode,
)

const BRACKETED = list(`
  INST TOOL_CALLS TOOL_RESULTS TOOL_CONTENT AVAILABLE_TOOLS SYSTEM_PROMPT THINK CALL_ID ARGS gMASK`)
const ANGLED = list(`
  start_of_ end_of_ begin_of_ beginning_of_ start_function_ end_function_ unused ctrl extra_id_ special_ seed:bos
  seed:eos bos eos eop sop pad> unk>`)

export const TOKEN_RULES: readonly Rule[] = [
  {
    id: 'dsml',
    family: 'TOKEN',
    weight: 100,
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
    ahead: 100,
    excusedBy: MENTION,
    takes: 'content',
  },
  {
    id: 'call-token',
    family: 'TOKEN',
    weight: 100,
    description: {
      en: 'A special token that opens a tool call or its arguments',
      zh: '开启工具调用或其参数的特殊标记',
    },
    words: ['<|tool', '<｜tool', '<|python_tag', '<|constrain', '<|function', '<|"|', '<|<|', ']<]minimax'],
    pattern:
      /<[|｜](?:tool|python_tag|constrain|function)[\w▁]{0,40}(?<!end)[|｜]?>|<\|"\|>?|<\|<\|(?![<>])"?|\]<\]minimax\[>\[/iy,
    ahead: 64,
    excusedBy: [...MENTION, inTemplate],
    takes: 'content',
  },
  {
    id: 'special-token',
    family: 'TOKEN',
    weight: 100,
    description: { en: 'A special token written with bars', zh: '带竖线的特殊标记' },
    words: [
      '<|',
      '<｜',
      '<‖',
      '[|',
      ...['channel', 'turn', 'tool_call', 'tool_response', 'tool', 'think'].map(name => `<${name}|>`),
    ],
    // A role or channel name after its token is part of the framing.
    pattern:
      /(?:<[|｜‖]\/?[a-z▁][\w▁:.-]{1,48}[|｜‖]>|<\|(?:channel|turn|think|image|audio)>|<\w+\|>|\[\|(?:endofturn|assistant|user|system|tool)\|\]|<[|｜][a-z]+[_▁][\w▁]{2,40}[|｜]?$)(?:(?:assistant|user|system|model|analysis|commentary|final|thought)(?=\s*[<\n]|$))?/iy,
    ahead: 80,
    excusedBy: [...MENTION, inTemplate, isOperator],
  },
  {
    id: 'reserved-token',
    family: 'TOKEN',
    weight: 100,
    description: {
      en: 'A special token of Gemma, Gemini, Mistral, Llama 2, MiniMax and others',
      zh: 'Gemma、Gemini、Mistral、Llama 2、MiniMax 等模型的特殊标记',
    },
    words: [
      ...ANGLED.map(name => `<${name}`),
      ...BRACKETED.flatMap(name => [`[${name}]`, `[/${name}]`]),
      '<<sys>>',
      '<</sys>>',
      '[e~[',
      ']~b]',
      ']~!b[',
      '✿',
    ],
    pattern: new RegExp(
      [
        '<(?:(?:start|end|begin|beginning)_(?:of|function)_[a-z_]{3,20}|(?:unused|ctrl|extra_id_|SPECIAL_)\\d{1,5}|(?:seed:)?[be]os|[se]op|[BE]OS_TOKEN)>(?:(?:model|user)(?=\\n))?',
        '(?:<(?:pad|unk)>){2,12}',
        // Log levels and usage lines have these words too, with a space after them.
        `\\[/(?:${BRACKETED.join('|')})\\]|(?<!\\w)\\[(?:TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS|gMASK)\\]|\\[TOOL_CALLS\\](?=[\\w[])`,
        '(?<=\\w)\\[(?:ARGS|CALL_ID)\\](?=\\{|\\w)|\\[(?:INST|THINK)\\](?=[A-Z]|[^]{0,60}\\[/)',
        '<</?SYS>>|\\[e~\\[|\\]~b\\](?:ai|user|system|tool)?|\\]~!b\\[|✿(?:FUNCTION|ARGS|RESULT|RETURN)✿',
      ].join('|'),
      'y',
    ),
    ahead: 80,
    excusedBy: [
      ...MENTION,
      inTemplate,
      all('an XML document', inToolCall, inDocument, site => /^<[a-z]{3}>$/.test(hitText(site))),
    ],
  },
  {
    id: 'sequence-end',
    family: 'TOKEN',
    weight: 100,
    description: { en: 'An end-of-sequence tag that closes nothing', zh: '没有对应开标签的序列结束标记' },
    words: ['</s>'],
    pattern: /<\/s>(?=\s*(?:$|<s>|<\/s>|\[INST))/y,
    ahead: 48,
    excusedBy: [...MENTION, opened, inTemplate],
  },
  {
    id: 'citation-token',
    family: 'TOKEN',
    weight: 100,
    description: { en: "A vendor's raw citation marker", zh: '厂商的原始引用标记' },
    words: [
      ...list('\ue200 citeturn filecite :contentreference[ [oaicite: [oai_citation 【 [cite_start] [cite: [citation:'),
      ...list('[web: [attached_file: <grok:render <grok-card {render_inline_citation </co:'),
      '<cite index',
      '(cite index',
    ],
    pattern: new RegExp(
      [
        '\\ue200[a-z_]{3,16}\\ue202[^\\ue201\\n]{0,70}\\ue201?',
        '(?:file)?cite(?:\\W?turn\\d+[a-z]+\\d+){1,6}',
        ':contentReference\\[oaicite:\\d+\\](?:\\{index=\\d+\\})?|\\[oai_?cit[a-z]+:\\d+[^\\]\\n]{0,40}\\]',
        '【(?:[\\d:]{1,8}|F:[^†\\n]{1,50})†[^】\\n]{0,40}】',
        '\\[cite_start\\]|(?<![\\w\\]])\\[(?:cite: ?|citation:|web:|attached_file:)\\d[\\d, -]{0,24}\\]|\\[(?:cite: |citation:)\\d[\\d, -]{0,24}\\]',
        '[<(]cite index="[\\d,: -]+">|<grok[:-](?:render|card)[^>]{0,80}>?|\\{render_inline_citation[^}]{0,40}\\}|</co: ?\\d[^>]{0,24}>',
      ].join('|'),
      'y',
    ),
    ahead: 100,
    excusedBy: [
      ...WORKED_ON,
      askedAbout('citation markers', /citation.{0,12}(?:marker|token|format|syntax)|引用标记/i),
      quoted,
      context(
        'a sentence that names it',
        site =>
          /^ (?:is|are|means|markers?|tokens?)\b/.test(after(site)) ||
          /\b(?:e\.g\.,?|like|such as) $/.test(before(site)),
      ),
    ],
  },
]
