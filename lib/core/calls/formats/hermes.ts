import { type Dialect, enveloped, GAP, readJsonCalls } from '../format.ts'

/** JSON in `<tool_call>`, as Hermes, Qwen 2.5 and Qwen 3 write it. MiniMax M1 puts several in `<tool_calls>`. */
export const HERMES: Dialect = {
  name: 'Hermes',
  cues: ['<tool_call>', '<tool_calls>'],
  opens: `<tool_calls?>${GAP}(?:\\[${GAP})?\\{${GAP}["']`,
  read: (reader, calls) =>
    enveloped(reader, { open: '<tool_calls?>', next: '\\{', close: '</tool_calls?>' }, () =>
      readJsonCalls(reader, calls),
    ),
}
