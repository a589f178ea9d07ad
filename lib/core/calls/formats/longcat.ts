import type { CallFormat } from '../format.ts'
import { jsonGrammar, keyValueTags, taggedGrammar } from '../grammars.ts'

const [OPEN, CLOSE] = ['<longcat_tool_call>', '</longcat_tool_call>']

/** LongCat-Flash-Chat writes JSON between its own tags. */
export const LONGCAT_JSON: CallFormat = {
  name: 'LongCat',
  markers: { opening: [OPEN], other: [CLOSE] },
  example: `${OPEN}\n{"name": "read", "arguments": {"file_path": "a.md"}}\n${CLOSE}`,
  ...jsonGrammar({ open: OPEN, close: CLOSE }),
}

/** Later LongCat models write the name, then keys and values in turn. */
export const LONGCAT: CallFormat = {
  name: 'LongCat',
  markers: {
    opening: [OPEN],
    other: ['<longcat_arg_key>', '</longcat_arg_key>', '<longcat_arg_value>', '</longcat_arg_value>', CLOSE],
  },
  example: `${OPEN}read\n<longcat_arg_key>file_path</longcat_arg_key>\n<longcat_arg_value>a.md</longcat_arg_value>\n${CLOSE}`,
  ...taggedGrammar(keyValueTags(tag => `longcat_${tag}`, '(?=</?longcat_)')),
}
