import { type Format, enveloped, GAP, readJsonCalls } from '../format.ts'

/** JSON in `<tool_call>`, as Hermes, Qwen 2.5 and Qwen 3 write it. MiniMax M1 puts several in `<tool_calls>`. */
export const HERMES: Format = {
  name: 'Hermes',
  markers: { opening: ['<tool_call>', '<tool_calls>'], other: ['</tool_call>', '</tool_calls>'] },
  example: '<tool_call>\n{"name": "read", "arguments": {"file_path": "a.md"}}\n</tool_call>',
  opens: `<tool_calls?>${GAP}(?:\\[${GAP})?\\{${GAP}["']`,
  read: (reader, calls) =>
    enveloped(reader, { open: '<tool_calls?>', next: '\\{', close: '</tool_calls?>' }, () =>
      readJsonCalls(reader, calls),
    ),
}
