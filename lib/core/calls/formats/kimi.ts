import { type CallFormat, NAME, token } from '../format.ts'
import { argumentsFrom, begin, enveloped } from '../grammars.ts'

const envelope = {
  open: token('tool_calls?_section_begin'),
  next: token('tool_call_begin'),
  close: token('tool_calls?_section_end'),
}

/** Kimi K2 names a call by its id, such as `functions.read:0`. */
export const KIMI: CallFormat = {
  name: 'Kimi',
  markers: {
    opening: ['<|tool_calls_section_begin|>', '<|tool_call_section_begin|>', '<|tool_call_begin|>'],
    other: ['<|tool_call_argument_begin|>', '<|tool_call_end|>', '<|tool_calls_section_end|>'],
  },
  example:
    '<|tool_calls_section_begin|><|tool_call_begin|>functions.read:0<|tool_call_argument_begin|>{"file_path": "a.md"}<|tool_call_end|><|tool_calls_section_end|>',
  opens: `${envelope.open}|${envelope.next}`,
  read: (reader, calls) =>
    enveloped(reader, envelope, function* () {
      yield* reader.expect(envelope.next)
      const call = begin(calls, (yield* reader.expect(NAME)).replace(/:\d+$/, ''))
      yield* reader.expect(token('tool_call_argument_begin'))
      const json = yield* reader.json()
      yield* reader.expect(token('tool_call_end'))
      call.args = argumentsFrom(json)
    }),
}
