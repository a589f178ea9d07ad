import { type CallFormat, token } from '../format.ts'
import { jsonGrammar } from '../grammars.ts'

/** Command R7B and Command A write a JSON list, in which a tool's name is `tool_name`. */
export const COHERE: CallFormat = {
  name: 'Cohere',
  markers: { opening: ['<|START_ACTION|>'], other: ['<|END_ACTION|>'] },
  example:
    '<|START_ACTION|>[\n    {"tool_call_id": "0", "tool_name": "read", "parameters": {"file_path": "a.md"}}\n]<|END_ACTION|>',
  ...jsonGrammar({ open: token('START_ACTION'), close: token('END_ACTION') }),
}
