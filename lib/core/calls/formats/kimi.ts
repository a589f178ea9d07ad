import { argumentsFrom, begin, type Dialect, enveloped, NAME, token } from '../format.ts'

const envelope = {
  open: token('tool_calls?_section_begin'),
  next: token('tool_call_begin'),
  close: token('tool_calls?_section_end'),
}

/** Kimi K2 names a call by its id, such as `functions.read:0`. */
export const KIMI: Dialect = {
  name: 'Kimi',
  cues: ['<tool_calls_section_begin', '<tool_call_section_begin', '<tool_call_begin'],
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
