// The wire formats of the hosts' DeepSeek adapters: Chat Completions on the oldest host, Messages on the current one.
import type { Fragment } from './replies.mts'

/** A request in the shape of Chat Completions. */
export interface RequestBody {
  messages: { role: string; content: unknown; [key: string]: unknown }[]
  tools?: unknown[]
  [key: string]: unknown
}

export interface Protocol {
  /** How the path of a request in this format ends. */
  path: string
  /** The server-sent events of one reply, with its pauses. `serial` makes ids unique. */
  events(fragments: Fragment[], serial: number): Iterable<string | { wait: number }>
  /** Translates a request to Chat Completions, so that a test reads it the same way on both hosts. */
  translate?(sent: unknown): RequestBody
}

export const chatCompletions: Protocol = {
  path: '/chat/completions',
  *events(fragments, serial) {
    const event = (choice: object, rest?: object): string =>
      `data: ${JSON.stringify({ id: `reply-${serial}`, choices: [{ index: 0, ...choice }], ...rest })}\n\n`
    const calls = new Set<number>()
    let finish: string | undefined
    for (const fragment of fragments) {
      if ('wait' in fragment) yield fragment
      else if ('finish' in fragment) finish = fragment.finish
      else if ('text' in fragment) yield event({ delta: { content: fragment.text } })
      else if ('reasoning' in fragment) yield event({ delta: { reasoning_content: fragment.reasoning } })
      else {
        const { tool: name, args, call: index } = fragment
        const call = calls.has(index)
          ? { index, function: { arguments: args } }
          : { index, id: `call_${serial}_${index}`, type: 'function', function: { name, arguments: args } }
        calls.add(index)
        yield event({ delta: { tool_calls: [call] } })
      }
    }
    const usage = { prompt_tokens: 100, completion_tokens: fragments.length }
    yield event({ delta: {}, finish_reason: finish ?? (calls.size > 0 ? 'tool_calls' : 'stop') }, { usage })
    yield 'data: [DONE]\n\n'
  },
}

export const namedEvent = (type: string, fields: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`

type Content = Exclude<Fragment, { wait: number } | { finish: string }>

/** The content block that a fragment belongs to, and the delta that carries it. */
function blockOf(fragment: Content, id: string): { key: string | number; start: object; delta: object } {
  if ('text' in fragment) {
    return { key: 'text', start: { type: 'text', text: '' }, delta: { type: 'text_delta', text: fragment.text } }
  }
  if ('reasoning' in fragment) {
    const delta = { type: 'thinking_delta', thinking: fragment.reasoning }
    return { key: 'thinking', start: { type: 'thinking', thinking: '' }, delta }
  }
  const start = { type: 'tool_use', id, name: fragment.tool, input: {} }
  return { key: fragment.call, start, delta: { type: 'input_json_delta', partial_json: fragment.args } }
}

interface SentBlock {
  type: string
  text?: string
  thinking?: string
  id?: string
  name?: string
  input?: unknown
  tool_use_id?: string
  content?: string | SentBlock[]
}

interface MessagesRequest {
  system?: string | SentBlock[]
  messages: { role: string; content: string | SentBlock[] }[]
  tools?: { name: string; description: string; input_schema: object }[]
}

const blocksIn = (content: string | SentBlock[] = []): SentBlock[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

const textOf = (content?: string | SentBlock[]): string =>
  blocksIn(content)
    .map(block => block.text ?? '')
    .join('')

function assistantMessage(blocks: SentBlock[]): RequestBody['messages'][number] {
  const tool_calls = blocks
    .filter(block => block.type === 'tool_use')
    .map(({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(input) } }))
  const reasoning_content = blocks.map(block => block.thinking ?? '').join('')
  return {
    role: 'assistant',
    content: textOf(blocks),
    ...(reasoning_content && { reasoning_content }),
    ...(tool_calls.length > 0 && { tool_calls }),
  }
}

export const anthropicMessages: Protocol = {
  path: '/messages',

  *events(fragments, serial) {
    const usage = { input_tokens: 100, output_tokens: fragments.length }
    yield namedEvent('message_start', { message: { id: `msg_${serial}`, role: 'assistant', content: [], usage } })
    let index = -1
    let open: string | number | undefined
    for (const fragment of fragments) {
      if ('wait' in fragment) yield fragment
      if ('wait' in fragment || 'finish' in fragment) continue
      const { key, start, delta } = blockOf(fragment, `toolu_${serial}_${index + 1}`)
      if (key !== open) {
        if (open !== undefined) yield namedEvent('content_block_stop', { index })
        yield namedEvent('content_block_start', { index: ++index, content_block: start })
        open = key
      }
      yield namedEvent('content_block_delta', { index, delta })
    }
    if (open !== undefined) yield namedEvent('content_block_stop', { index })
    const ending = fragments.some(fragment => 'tool' in fragment) ? 'tool_use' : 'end_turn'
    const stop_reason = fragments.some(fragment => 'finish' in fragment) ? 'max_tokens' : ending
    yield namedEvent('message_delta', { delta: { stop_reason }, usage })
    yield namedEvent('message_stop')
  },

  translate(sent) {
    const { system, messages, tools, ...rest } = sent as MessagesRequest
    // Messages joins neighbouring messages of one role, so each block becomes a message again.
    const history = messages.flatMap(({ role, content }) =>
      role === 'assistant'
        ? assistantMessage(blocksIn(content))
        : blocksIn(content).map(block =>
            block.type === 'tool_result'
              ? { role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block.content) }
              : { role, content: block.text ?? [block] },
          ),
    )
    return {
      ...rest,
      messages: [...(system ? [{ role: 'system', content: textOf(system) }] : []), ...history],
      tools: tools?.map(({ input_schema, ...tool }) => ({
        type: 'function',
        function: { ...tool, parameters: input_schema },
      })),
    }
  },
}
