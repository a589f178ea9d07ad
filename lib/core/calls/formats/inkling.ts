import { type CallFormat, token } from '../format.ts'
import { jsonGrammar } from '../grammars.ts'

const CALL = token('content_invoke_tool_json')

/** Inkling makes each call a message of its own. The name in its JSON counts, not the one in its header. */
export const INKLING: CallFormat = {
  name: 'Inkling',
  markers: { opening: ['<|message_model|>', '<|content_invoke_tool_json|>'], other: ['<|end_message|>'] },
  example:
    '<|message_model|>read<|content_invoke_tool_json|>{"name":"read","args":{"file_path":"a.md"}}<|end_message|>',
  ...jsonGrammar({ open: `(?:${token('message_model')}[\\w.-]{0,80})?${CALL}`, close: token('end_message') }),
}
