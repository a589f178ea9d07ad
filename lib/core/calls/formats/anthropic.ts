import type { Dialect } from '../format.ts'
import { invokeGrammar } from './invoke.ts'

const SPACE = '(?:antml:)?'
const CALLS = '(?:function|tool)_calls>'

/** Claude's XML, with or without its namespace. DSML whose token a server has removed reads the same. */
export const ANTHROPIC: Dialect = {
  name: 'Anthropic',
  cues: ['<function_calls>', '<tool_calls>', '<invokename=', '<antml'],
  ...invokeGrammar({
    open: `<${SPACE}`,
    close: `</${SPACE}`,
    envelope: { open: `<${SPACE}${CALLS}`, close: `</${SPACE}${CALLS}` },
  }),
}
