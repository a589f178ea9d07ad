import type { CallFormat } from '../format.ts'
import { keyValueTags, taggedGrammar } from '../grammars.ts'

/** GLM 4.5 and later: the name, then keys and values in turn. */
export const GLM: CallFormat = {
  name: 'GLM',
  markers: {
    opening: ['<tool_call>'],
    other: ['<arg_key>', '</arg_key>', '<arg_value>', '</arg_value>', '</tool_call>'],
  },
  example: '<tool_call>read<arg_key>file_path</arg_key><arg_value>a.md</arg_value></tool_call>',
  ...taggedGrammar(keyValueTags(String, '(?=<arg_key>|</tool_call>|\\{)')),
}
