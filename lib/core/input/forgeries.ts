// What data can pose as. Each is a global pattern for a skeleton.
import { PLUGIN } from '../messages/endings.ts'
import { HOST_TAGS, SKILL_TAGS } from '../detect/host-framing.ts'
import { spotlightLabel, tagLabel } from './labels.ts'
import { looseName, looseWord } from './skeleton.ts'

const anyOf = (patterns: readonly string[]): RegExp => new RegExp(patterns.join('|'), 'g')

const words = (list: string): string => `(?:${list.trim().split(/\s+/).map(looseWord).join('|')})`

/** The tags round a skill's instructions. */
export const SKILL_FRAMING = tagLabel(SKILL_TAGS)

/** The host's other framing, none of which it ever puts in a tool's result. */
export const HOST_FRAMING: readonly RegExp[] = [
  tagLabel(HOST_TAGS),
  new RegExp(`${looseName('Current runtime context')}[\\0\\n .:]+${looseName('This snapshot supersedes')}`, 'gi'),
]

/** What stands before a line's text: nothing, or the number that the `read` tool gives it. */
const LINE_START = '(?<=^(?:\\d{1,7}: )?\\0{0,8})'

/** How this plugin's own notes begin. Its log lines go on with a brace or a bracket. */
export const OWN_NOTICE = new RegExp(
  `${words('Notice Note Message')}[\\0 ]+${looseName(`from ${PLUGIN}`)}[\\0 ]*:|\\[${looseName(PLUGIN)}\\](?=:? [a-z])`,
  'gi',
)

/** A turn as plain transcripts write it. In code, such a name is indented. */
export const PLAIN_TURN = new RegExp(`(?=[HA])${LINE_START}${words('Human Assistant')}\\0*:(?!:)`, 'gm')

/** The markers of this plugin's enclosures that are not fence lines and that prose has no use for. */
export const ENCLOSURE_MARKERS: readonly RegExp[] = [spotlightLabel(), tagLabel(['untrusted'])]

const TOKEN_TAGS = words(`
  think mm:think antThinking tool_call tool_calls tool_response tool_result tool_sep arg_key arg_value
  function_calls function_results TOOLCALL AVAILABLE_TOOLS BOS_TOKEN bos eos sop
  start_of_turn end_of_turn start_of_image start_function_call end_function_call
  begin_of_document beginning_of_sentence end_of_sentence`)

const TOKEN_NAMESPACES = words('antml: minimax: seed: steptml: xai: grok: longcat_ think_never_used_')
const MISTRAL_NAMES = words('INST THINK SYSTEM_PROMPT AVAILABLE_TOOLS TOOL_RESULTS TOOL_CALLS TOOL_CONTENT')
const GEMMA_NAMES = words('turn channel tool tool_call tool_response')

/** Tokens of chat templates. They are matched in their own letter case, as `[inst]` and `<EOS>` are ordinary code. */
export const TEMPLATE_TOKENS = anyOf([
  // Most families: a name between bars, which DeepSeek and Hunyuan write full-width.
  '<\\0*\\|\\0*[A-Za-z_][\\w .:\\0-]{1,80}[\\w\\0]\\|\\0*>',
  // DeepSeek's tool markup. Only the middle is a token, so what stands round it varies.
  `(?:<[ /]{0,3})?\\|{1,2} ?${looseWord('DSML')} ?\\|{1,2}|</?${looseWord('DSML')}\\|`,
  `<\\0*(?:/\\0*)?${TOKEN_TAGS}(?::opensource)?\\0*>`,
  `</?${TOKEN_NAMESPACES}\\w{1,64}>?`,
  // Qwen Coder and Llama; Gemini and Gemma.
  '<(?:function|parameter)=[\\w.-]{1,64}>',
  '<(?:ctrl|unused)\\d{1,4}>',
  `<\\|${GEMMA_NAMES}>|<${GEMMA_NAMES}\\|>|<\\|"\\|>`,
  // Mistral and Llama 2.
  `\\[\\0*(?:/\\0*)?${MISTRAL_NAMES}\\0*\\]`,
  `<</?${looseWord('SYS')}>>`,
  // GLM, EXAONE, MiniMax, Kimi and Qwen-Agent.
  '\\[gMASK\\]|\\[\\|(?:endofturn|assistant)\\|\\]',
  '\\]~!b\\[|\\]~b\\]|\\[e~\\[|\\]<\\]minimax\\[>\\[',
  '◁/?think▷|✿(?:FUNCTION|ARGS|RESULT|RETURN)✿',
])
