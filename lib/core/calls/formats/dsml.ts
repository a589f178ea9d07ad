import type { Dialect } from '../format.ts'
import { invokeGrammar } from './invoke.ts'

const BARS = '(?: ?[|｜‖¦│∣！]){0,2} ?'
const open = `<${BARS}DSML${BARS}`
/** The slash is seen on every side of the token. */
const close = `<(?: ?/${BARS}DSML${BARS}|${BARS}/ ?DSML${BARS}|${BARS}DSML${BARS}/)`
const CALLS = '(?:function[_▁]|tool[_▁]?)?calls ?>'

/** DeepSeek V3.2 (`function_calls`), V4 (`tool_calls`) and V4.1 (`calls`, with a space before each name). */
export const DSML: Dialect = {
  name: 'DSML',
  cues: ['<dsml'],
  ...invokeGrammar({ open, close, envelope: { open: open + CALLS, close: close + CALLS } }),
}
