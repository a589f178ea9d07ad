import type { CallFormat } from '../format.ts'
import { keyValueTags, taggedGrammar } from '../grammars.ts'

/** The open-weight release puts a suffix on every tag. */
const tag = (name: string): string => `${name}(?::opensource)?`

/** Hunyuan 3. Hunyuan A13B writes the JSON of hermes.ts. */
export const HUNYUAN: CallFormat = {
  name: 'Hunyuan',
  markers: {
    opening: ['<tool_calls>', '<tool_call>', '<tool_calls:opensource>', '<tool_call:opensource>'],
    other: ['<tool_sep>', '<tool_sep:opensource>', '</tool_call:opensource>', '</tool_calls:opensource>'],
  },
  example:
    '<tool_calls>\n<tool_call>read<tool_sep>\n<arg_key>file_path</arg_key>\n<arg_value>a.md</arg_value>\n</tool_call>\n</tool_calls>',
  ...taggedGrammar(keyValueTags(tag, `<${tag('tool_sep')}>`), {
    open: `<${tag('tool_calls')}>`,
    close: `</${tag('tool_calls')}>`,
  }),
}
