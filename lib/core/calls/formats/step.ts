import { type CallFormat, GAP, token } from '../format.ts'
import { invokeTags, taggedGrammar } from '../grammars.ts'

const tags = invokeTags('<steptml:', '</steptml:')

/** Step 3 puts `invoke` elements between DeepSeek's tokens. Step 3.5 writes the XML of qwen.ts. */
export const STEP: CallFormat = {
  name: 'Step',
  markers: {
    opening: ['<｜tool_calls_begin｜>', '<｜tool_call_begin｜>', '<steptml:'],
    other: ['<｜tool_sep｜>', '</steptml:', '<｜tool_call_end｜>', '<｜tool_calls_end｜>'],
  },
  example:
    '<｜tool_calls_begin｜><｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="read">' +
    '<steptml:parameter name="file_path">a.md</steptml:parameter></steptml:invoke><｜tool_call_end｜><｜tool_calls_end｜>',
  ...taggedGrammar(
    {
      ...tags,
      call: `(?:${token('tool_call_begin')}${GAP}(?:function${token('tool_sep')})?)?${tags.call}`,
      endCall: `(?:${tags.endCall})(?:${GAP}${token('tool_call_end')})?`,
    },
    { open: token('tool_calls_begin'), close: token('tool_calls_end') },
  ),
}
