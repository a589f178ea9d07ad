import type { CallFormat } from '../format.ts'
import { jsonGrammar } from '../grammars.ts'

/** JSON in `<tool_call>`, as Hermes, Qwen 2.5 and Qwen 3 write it. MiniMax M1 puts several in `<tool_calls>`. */
export const HERMES: CallFormat = {
  name: 'Hermes',
  markers: { opening: ['<tool_call>', '<tool_calls>'], other: ['</tool_call>', '</tool_calls>'] },
  example: '<tool_call>\n{"name": "read", "arguments": {"file_path": "a.md"}}\n</tool_call>',
  ...jsonGrammar({ open: '<tool_calls?>', close: '</tool_calls?>' }),
}
