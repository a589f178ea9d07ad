import { type CallFormat, GAP, token } from '../format.ts'
import { unclosedJsonGrammar } from '../grammars.ts'

const OPEN = `(?:${token('function_call')}|${token('message_sep')}${GAP}function call${token('role_sep')})`

/** GigaChat 3 starts a new message for a call, and 3.1 has a token for it. Neither has a closer. */
export const GIGACHAT: CallFormat = {
  name: 'GigaChat',
  markers: { opening: ['<|function_call|>', '<|message_sep|>'], other: ['<|role_sep|>'] },
  example: '<|function_call|>{"name": "read", "arguments": {"file_path": "a.md"}}',
  ...unclosedJsonGrammar(OPEN),
}
