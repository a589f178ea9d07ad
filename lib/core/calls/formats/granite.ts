import { type CallFormat, token } from '../format.ts'
import { unclosedJsonGrammar } from '../grammars.ts'

const OPEN = `(?:${token('tool_call')}|<function_call>)`

/** Granite 3 and Granite 20B write JSON after a token, with no closer. Granite 4 writes the JSON of hermes.ts. */
export const GRANITE: CallFormat = {
  name: 'Granite',
  markers: { opening: ['<|tool_call|>', '<function_call>'], other: [] },
  example: '<|tool_call|>[{"name": "read", "arguments": {"file_path": "a.md"}}]',
  ...unclosedJsonGrammar(OPEN),
}
