import { type CallFormat, GAP, NAME, token } from '../format.ts'
import { argumentsFrom, begin, enveloped } from '../grammars.ts'

const envelope = { open: token('tool_calls_begin'), next: token('tool_call_begin'), close: token('tool_calls_end') }
const SEPARATOR = token('tool_sep')

/** V3 and R1 write `function`, the name and fenced JSON. V3.1 writes the name and bare JSON. */
export const DEEPSEEK: CallFormat = {
  name: 'DeepSeek',
  markers: {
    opening: ['<｜tool▁calls▁begin｜>', '<｜tool▁call▁begin｜>'],
    other: ['<｜tool▁sep｜>', '<｜tool▁call▁end｜>', '<｜tool▁calls▁end｜>'],
  },
  example:
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>read<｜tool▁sep｜>{"file_path": "a.md"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>',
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
