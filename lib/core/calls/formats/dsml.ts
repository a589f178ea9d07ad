import { type CallFormat, BAR_SPELLINGS } from '../format.ts'
import { invokeTags, taggedGrammar } from '../grammars.ts'

const BARS = `(?: ?[${BAR_SPELLINGS}]){0,2} ?`
const open = `<${BARS}DSML${BARS}`
/** Models put a closer's slash before, inside or after the token. */
const close = `<(?: ?/${BARS}DSML${BARS}|${BARS}/ ?DSML${BARS}|${BARS}DSML${BARS}/)`
const CALLS = '(?:function[_▁]|tool[_▁]?)?calls ?>'

/** DeepSeek V3.2 (`function_calls`), V4 (`tool_calls`) and V4.1 (`calls`, with a space before each name). */
export const DSML: CallFormat = {
  name: 'DSML',
  markers: { opening: ['<｜DSML｜'], other: ['</｜DSML｜'] },
  example:
    '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="read">\n<｜DSML｜parameter name="file_path" string="true">a.md</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>',
  ...taggedGrammar(invokeTags(open, close), { open: open + CALLS, close: close + CALLS }),
}
