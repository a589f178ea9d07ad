import { type CallFormat, GAP, token } from '../format.ts'
import { jsonGrammar } from '../grammars.ts'

export const INTERNLM: CallFormat = {
  name: 'InternLM',
  markers: { opening: ['<|action_start|>'], other: ['<|plugin|>', '<|action_end|>'] },
  example: '<|action_start|><|plugin|>\n{"name": "read", "parameters": {"file_path": "a.md"}}<|action_end|>',
  ...jsonGrammar({ open: `${token('action_start')}${GAP}${token('plugin')}`, close: token('action_end') }),
}
