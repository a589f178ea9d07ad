import type { CallFormat } from '../format.ts'
import { invokeTags, taggedGrammar } from '../grammars.ts'

const SPACE = '(?:antml:)?'
const CALLS = '(?:function|tool)_calls>'

/** Claude's XML, with or without its namespace. DSML whose token a server has removed reads the same. */
export const ANTHROPIC: CallFormat = {
  name: 'Anthropic',
  markers: {
    opening: ['<function_calls>', '<tool_calls>', '<invoke name=', '<antml:'],
    other: ['<parameter name=', '</parameter>', '</invoke>', '</function_calls>', '</antml:'],
  },
  example:
    '<function_calls>\n<invoke name="read">\n<parameter name="file_path">a.md</parameter>\n</invoke>\n</function_calls>',
  ...taggedGrammar(invokeTags(`<${SPACE}`, `</${SPACE}`), { open: `<${SPACE}${CALLS}`, close: `</${SPACE}${CALLS}` }),
}
