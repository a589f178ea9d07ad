// Tool calls as each maker's chat template writes them. The product only reads these formats; this is their other half.

export interface Call {
  name: string
  args: Record<string, unknown>
}

type Writer = (calls: readonly Call[]) => string

const json = JSON.stringify
const bare = (value: unknown): string => (typeof value === 'string' ? value : json(value))
const each = (calls: readonly Call[], write: (call: Call, at: number) => string, gap = ''): string =>
  calls.map(write).join(gap)
const members = ({ args }: Call, write: (key: string, value: unknown) => string, gap = ''): string =>
  Object.entries(args)
    .map(([key, value]) => write(key, value))
    .join(gap)

const dsml =
  (token: string, envelope: string): Writer =>
  calls => {
    const parameter = (key: string, value: unknown): string =>
      `<${token}parameter name="${key}" string="${typeof value === 'string'}">${bare(value)}</${token}parameter>\n`
    const invokes = each(
      calls,
      call => `<${token}invoke name="${call.name}">\n${members(call, parameter)}</${token}invoke>\n`,
    )
    return `<${token}${envelope}>\n${invokes}</${token}${envelope}>`
  }

const invokes =
  (envelope: string, space = ''): Writer =>
  calls => {
    const parameter = (key: string, value: unknown): string =>
      `<${space}parameter name="${key}">${bare(value)}</${space}parameter>\n`
    const all = each(
      calls,
      call => `<${space}invoke name="${call.name}">\n${members(call, parameter)}</${space}invoke>\n`,
    )
    return `<${space}${envelope}>\n${all}</${space}${envelope}>`
  }

const deepSeek =
  (body: (call: Call) => string, gap: string): Writer =>
  calls =>
    `<｜tool▁calls▁begin｜>${each(calls, call => `<｜tool▁call▁begin｜>${body(call)}<｜tool▁call▁end｜>`, gap)}<｜tool▁calls▁end｜>`

const glm =
  (gap: string, afterName = ''): Writer =>
  calls => {
    const pair = (key: string, value: unknown): string =>
      `<arg_key>${key}</arg_key>${gap}<arg_value>${bare(value)}</arg_value>${gap}`
    return each(calls, call => `<tool_call>${call.name}${afterName}${gap}${members(call, pair)}</tool_call>`, gap)
  }

/** A value in a syntax that is JSON's but for its strings, keys and constants. */
function literal(
  value: unknown,
  text: (value: string) => string,
  key: (name: string) => string,
  constant: (value: unknown) => string,
): string {
  const inner = (item: unknown): string => literal(item, text, key, constant)
  if (typeof value === 'string') return text(value)
  if (Array.isArray(value)) return `[${value.map(inner).join(',')}]`
  if (typeof value !== 'object' || value === null) return constant(value)
  return `{${Object.entries(value)
    .map(([name, item]) => `${key(name)}:${inner(item)}`)
    .join(',')}}`
}

const python = (value: unknown): string =>
  literal(
    value,
    json,
    json,
    constant => ({ true: 'True', false: 'False', null: 'None' })[String(constant)] ?? String(constant),
  )

const gemma =
  (open: string, quote: string, close: string): Writer =>
  calls =>
    each(
      calls,
      call => `${open}call:${call.name}${literal(call.args, text => quote + text + quote, String, String)}${close}`,
    )

const NS = ']<]minimax[>['

function element(key: string, value: unknown): string {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : undefined
  const inner = children?.map(([name, item]) => element(Array.isArray(value) ? 'item' : name, item)).join('')
  return `${NS}<${key}>${inner ?? String(value)}${NS}</${key}>`
}

const qwenParameter = (key: string, value: unknown): string =>
  `<parameter=${key}>\n${typeof value === 'boolean' ? python(value) : bare(value)}\n</parameter>\n`

const pythonCalls = (calls: readonly Call[], gap: string): string =>
  each(calls, call => `${call.name}(${members(call, (key, value) => `${key}=${python(value)}`, ', ')})`, gap)

const jsonList = (calls: readonly Call[]): string => json(calls.map(({ name, args }) => ({ name, arguments: args })))

function kimiTag(name: string, attributes: string, content: string): string {
  return `<|open|>${name}${attributes}<|sep|>${content}<|close|>${name}<|sep|>`
}

const kimiArgument = (key: string, value: unknown): string =>
  kimiTag('argument', ` key="${key}" type="${Array.isArray(value) ? 'array' : typeof value}"`, bare(value))

const miniCpmParameter = (key: string, value: unknown): string =>
  `<param name="${key}">${typeof value === 'string' && /[<&\n]/.test(value) ? `<![CDATA[${value}]]>` : bare(value)}</param>`

function stepCall(call: Call): string {
  const parameters = members(
    call,
    (key, value) => `<steptml:parameter name="${key}">${bare(value)}</steptml:parameter>`,
  )
  return `<｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="${call.name}">${parameters}</steptml:invoke><｜tool_call_end｜>`
}

export const WRITERS: Readonly<Record<string, Writer>> = {
  'DSML, V3.2': dsml('｜DSML｜', 'function_calls'),
  'DSML, V4': dsml('｜DSML｜', 'tool_calls'),
  'DSML, V4.1': dsml('｜DSML｜ ', 'calls'),
  'DSML, ASCII bars': dsml('|DSML|', 'tool_calls'),
  'DSML, doubled bars': dsml('｜｜DSML｜｜', 'tool_calls'),
  'DSML, spaced': dsml(' | DSML | ', 'function_calls'),
  'DeepSeek V3 and R1': deepSeek(
    ({ name, args }) => `function<｜tool▁sep｜>${name}\n\`\`\`json\n${json(args)}\n\`\`\``,
    '\n',
  ),
  'DeepSeek V3.1': deepSeek(({ name, args }) => `${name}<｜tool▁sep｜>${json(args)}`, ''),
  Hermes: calls =>
    each(calls, ({ name, args }) => `<tool_call>\n${json({ name, arguments: args })}\n</tool_call>`, '\n'),
  'Qwen XML': calls =>
    each(
      calls,
      call => `<tool_call>\n<function=${call.name}>\n${members(call, qwenParameter)}</function>\n</tool_call>`,
      '\n',
    ),
  'GLM 4.6': glm('\n'),
  'GLM 4.7': glm(''),
  Kimi: calls => {
    const one = ({ name, args }: Call, at: number): string =>
      `<|tool_call_begin|>functions.${name}:${at}<|tool_call_argument_begin|>${json(args)}<|tool_call_end|>`
    return `<|tool_calls_section_begin|>${each(calls, one)}<|tool_calls_section_end|>`
  },
  'MiniMax M1': calls =>
    `<tool_calls>\n${each(calls, ({ name, args }) => `${json({ name, arguments: args })}\n`)}</tool_calls>`,
  'MiniMax M2': invokes('minimax:tool_call'),
  'MiniMax M3': calls =>
    `${NS}<tool_call>\n${each(calls, call => `${NS}<invoke name="${call.name}">${members(call, element)}${NS}</invoke>\n`)}${NS}</tool_call>`,
  Anthropic: invokes('function_calls'),
  'Anthropic, with its namespace': invokes('function_calls', 'antml:'),
  'Harmony, channel first': calls =>
    each(
      calls,
      ({ name, args }) =>
        `<|start|>assistant<|channel|>commentary to=functions.${name} <|constrain|>json<|message|>${json(args)}<|call|>`,
    ),
  'Harmony, recipient first': calls =>
    each(
      calls,
      ({ name, args }) =>
        `<|start|>assistant to=functions.${name}<|channel|>commentary json<|message|>${json(args)}<|call|>`,
    ),
  'Gemma 4': gemma('<|tool_call>', '<|"|>', '<tool_call|>'),
  FunctionGemma: gemma('<start_function_call>', '<escape>', '<end_function_call>'),
  'Mistral Nemo': calls =>
    `[TOOL_CALLS]${json(calls.map(({ name, args }, at) => ({ name, arguments: args, id: `abcdefgh${at}` })))}`,
  'Mistral Small 3.2': calls =>
    each(calls, ({ name, args }, at) => `[TOOL_CALLS]${name}[CALL_ID]abcdefgh${at}[ARGS]${json(args)}`),
  Devstral: calls => each(calls, ({ name, args }) => `[TOOL_CALLS]${name}[ARGS]${json(args)}`),
  'Llama 3.1, JSON': calls =>
    `<|python_tag|>${each(calls, ({ name, args }) => json({ name, parameters: args }), '; ')}`,
  'Llama 3.1, tag': calls => each(calls, ({ name, args }) => `<function=${name}>${json(args)}</function>`),
  'Llama 4': calls => `<|python_start|>[${pythonCalls(calls, ', ')}]<|python_end|>`,
  'Kimi K3': calls =>
    kimiTag(
      'tools',
      '',
      each(calls, (call, at) => kimiTag('call', ` tool="${call.name}" index="${at + 1}"`, members(call, kimiArgument))),
    ),
  Hunyuan: calls => `<tool_calls>\n${glm('\n', '<tool_sep>')(calls)}\n</tool_calls>`,
  LFM: calls => `<|tool_call_start|>[${pythonCalls(calls, ', ')}]<|tool_call_end|>`,
  LongCat: calls =>
    each(
      calls,
      ({ name, args }) => `<longcat_tool_call>\n${json({ name, arguments: args })}\n</longcat_tool_call>`,
      '\n',
    ),
  MiniCPM: calls =>
    each(calls, call => `<function name="${call.name}">${members(call, miniCpmParameter)}</function>`, '\n'),
  Step: calls => `<｜tool_calls_begin｜>${each(calls, stepCall)}<｜tool_calls_end｜>`,
  Nemotron: calls => `<TOOLCALL>${jsonList(calls)}</TOOLCALL>`,
  Cohere: calls =>
    `<|START_ACTION|>${json(calls.map(({ name, args }, at) => ({ tool_call_id: `${at}`, tool_name: name, parameters: args })))}<|END_ACTION|>`,
}

/** A `write` call in DSML, as DeepSeek V4 behind a gateway that does not parse it sends it. */
export const writeAsText = (file_path: string, content: string): string =>
  dsml('｜DSML｜', 'tool_calls')([{ name: 'write', args: { file_path, content } }])
