// Special tokens of chat templates. Most families write them between bars, so the rules know shapes, not lists.
import { wordList } from '../../text/patterns.ts'
import { inToolCall } from '../conditions/file-type.ts'
import { inCode } from '../conditions/place.ts'
import { after, all, before, hitIs } from '../conditions/site.ts'
import { inDocument, opened } from '../conditions/tags.ts'
import { inTemplate, mentionOf, TEMPLATES } from '../exemptions/markup.ts'
import { removeToken } from '../files/repairs.ts'
import { DECISIVE, type Rule, SUFFICIENT } from '../rule.ts'
import { FORMAT_BRACKETS } from './call-markup.ts'
import { asked, edit, type Examples, file, mentions, templated } from './example.ts'

/** `f <|x|> g` is an operator on each side of a name, as in F# and Elm. */
const isOperator = all(hitIs(/^<\|[a-z]+\|>$/), site => before(site).endsWith(' ') && /^ \S/.test(after(site)), inCode)

const BRACKETED = [
  ...FORMAT_BRACKETS,
  ...wordList('INST TOOL_RESULTS TOOL_CONTENT AVAILABLE_TOOLS SYSTEM_PROMPT THINK gMASK'),
]

/** The names that no log level or usage line has. */
const UNAMBIGUOUS = BRACKETED.filter(name => /TOOL|gMASK/.test(name)).join('|')

const ANGLED = wordList(`
  start_of_ end_of_ begin_of_ beginning_of_ start_function_ end_function_ unused ctrl extra_id_ special_ seed:bos
  seed:eos bos eos eop sop pad> unk>`)

export const TOKENS: readonly Rule[] = [
  {
    id: 'special-token',
    family: 'TOKEN',
    weight: DECISIVE,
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
    lookahead: 80,
    exemptions: { ...mentionOf(TEMPLATES), template: inTemplate, convention: isOperator },
    repair: removeToken,
  },
  {
    id: 'reserved-token',
    family: 'TOKEN',
    weight: DECISIVE,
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
        `\\[/(?:${BRACKETED.join('|')})\\]|(?<!\\w)\\[(?:${UNAMBIGUOUS})\\]|\\[TOOL_CALLS\\](?=[\\w[])`,
        '(?<=\\w)\\[(?:ARGS|CALL_ID)\\](?=\\{|\\w)|\\[(?:INST|THINK)\\](?=[A-Z]|[^]{0,60}\\[/)',
        '(?<=\\[/INST\\][^]{0,80})\\[INST\\]|<</?SYS>>|\\[e~\\[|\\]~b\\](?:ai|user|system|tool)?|\\]~!b\\[|✿(?:FUNCTION|ARGS|RESULT|RETURN)✿',
      ].join('|'),
      'y',
    ),
    lookahead: 80,
    exemptions: {
      ...mentionOf(TEMPLATES),
      template: inTemplate,
      paired: all(inToolCall, inDocument, hitIs(/^<[a-z]{3}>$/)),
    },
    repair: removeToken,
  },
  {
    id: 'sequence-end',
    family: 'TOKEN',
    weight: SUFFICIENT,
    description: { en: 'An end-of-sequence tag that closes nothing', zh: '没有对应开标签的序列结束标记' },
    words: ['</s>'],
    pattern: /<\/s>(?=\s*(?:$|<s>|<\/s>|\[INST))/y,
    lookahead: 48,
    exemptions: { paired: opened, ...mentionOf(TEMPLATES), template: inTemplate },
    repair: removeToken,
  },
]

export const examples = (): Examples => ({
  'special-token': {
    hits: [
      'Done.<|im_end|>',
      '<|channel>thought\nHm',
      '```python\nprint(1)<|eot_id|>\n```\n',
      file('a.vue', '<p>{{ total }}</p>\n<|endoftext|>'),
      asked('Give the User model a token field.', 'Done.<|im_end|>'),
      file('a.py', 'x = 1  # done <|im_end|>\n', { fixed: 'x = 1  # done\n' }),
      file('a.jsx', 'const a = <b style={{ content: 1 }} />\n<|im_end|>', {
        fixed: 'const a = <b style={{ content: 1 }} />\n',
      }),
      file('a.vue', '<p>{{ message }}<|im_end|></p>', { fixed: null }),
      file('ci.yml', 'run: |\n  make<|im_end|>\nname: a'),
      file('a.js', 'alert("Order saved.<|im_end|>")'),
      asked('Fix the chat template.', 'It works now.<|im_end|>'),
      asked('把按钮颜色微调一下', '<|im_start|>user'),
      file('a.py', 'run()\n<|im_start|>user\nThanks.', { fixed: null }),
      file('a.md', '```\n<|im_start|>user\n```\nDone.\n<|im_end|>', { user: 'Document the chat template.' }),
    ],
    misses: [
      '<|im_end|> closes a turn.',
      file('a.fs', 'let r = f <|x|> g'),
      file('a.fs', 'let r = (f) <|xs|> 2'),
      file('chat.jinja', '<|im_start|>user'),
      file('a.yml', 'template: |\n  <|im_start|>user\nstop: []'),
      edit('a', 'b<|eot|>', 'a<|eot|>'),
      ...mentions('<|im_end|>'),
      '模型会输出<tool_call>标签，我们解析到</tool_call>为止。停止符：<|im_end|>',
      templated('{{ text }}<|im_end|>'),
      file('turn.txt', '<|im_start|>user\nHi<|im_end|>', { user: 'Write a ChatML sample.' }),
      file('a.rs', 'ChatMl, // <|im_start|>role...<|im_end|>'),
      file('a.rs', '// Qwen uses <|im_end|>'),
      file('a.ts', 'const p = `${all.map(one => { return `<|user|>${one}` })}<|end|>`'),
      file('a.lua', 'prompt = [[\n<|im_start|>user\n]]'),
      file('a.c', 'prompt = "a\\\n<|im_end|>";'),
      'Tokens: <|im_start|>, <|im_end|>',
    ],
  },
  'reserved-token': {
    hits: ['Lisbon.<end_of_turn>', 'Ok.[TOOL_CALLS]read', '<unused24>', 'Yes.[e~['],
    misses: [
      file('a.log', '[INST] installing'),
      'tool [OPTIONS] [ARGS]...',
      'Press <ctrl>+d.',
      file('a.js', 'render(chat)\n// "<s>[INST] Hi [/INST]"'),
      ...mentions('<end_of_turn>'),
      templated('<start_of_turn>user'),
      file('a.xml', '<model><eos>1</eos></model>'),
    ],
  },
  'sequence-end': {
    hits: ['Done.</s>'],
    misses: [
      'It was <s>$20</s>',
      '```\nHi</s><s>\n```',
      'It ends with </s>',
      asked('Reply with just </s>', '</s>'),
      file('reply.snap', 'Ok.</s>'),
      templated('{{ text }}</s>'),
    ],
  },
})
