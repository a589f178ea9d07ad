import { argumentsFrom, begin, type Dialect, enveloped, GAP, NAME, token } from '../format.ts'

const envelope = { open: token('tool_calls_begin'), next: token('tool_call_begin'), close: token('tool_calls_end') }
const SEPARATOR = token('tool_sep')

/** V3 and R1 write `function`, the name and fenced JSON. V3.1 writes the name and bare JSON. */
export const DEEPSEEK: Dialect = {
  name: 'DeepSeek',
  cues: ['<tool_calls_begin', '<tool_call_begin'],
  opens: `${envelope.open}|${envelope.next}${GAP}${NAME} ?${SEPARATOR}`,
  read: (reader, calls) =>
    enveloped(reader, envelope, function* () {
      yield* reader.expect(envelope.next)
      const typed = yield* reader.take(`function ?${SEPARATOR} ?${NAME}`)
      const call = begin(calls, typed?.[1] ?? (yield* reader.expect(`${NAME} ?${SEPARATOR}`)))
      const isFenced = yield* reader.take('```(?:json)?')
      const json = yield* reader.json()
      yield* reader.expect(`${isFenced ? '```' : ''}${GAP}${token('tool_call_end')}`)
      call.args = argumentsFrom(json)
    }),
}
