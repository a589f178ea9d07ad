// The tags in which models write tool calls.
import { after, before, hitText } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'

/** Vendors put their own name before a tag's: `<minimax:tool_call>`, `<longcat_arg_key>`. */
export const VENDORS = ['minimax:', 'minimax_', 'mm:', 'seed:', 'xai:', 'antml:', 'steptml:', 'longcat_']
export const VENDOR = `(?:${VENDORS.join('|')})`
export const CALL_TAG = `(?:${VENDOR}?(?:tool_(?:calls?|use|code|sep|response|results?|output)|function_(?:calls?|results?|response)|arg_(?:key|value))|TOOLCALL|use_mcp_tool|${VENDOR}(?:invoke|parameter))(?::\\w+)?`
export const CALL_STEMS = ['tool_', 'toolcall', 'function_', 'arg_', 'use_mcp_tool', ...VENDORS]

/** `vector<tool_call>` in C++. */
export const isTypeArgument: Condition = site =>
  /^<\w+>$/.test(hitText(site)) && /\w$/.test(before(site, 1)) && /^(?:[ &*(;,>)]|::)/.test(after(site))
