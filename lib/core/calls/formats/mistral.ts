import { type CallFormat, GAP, NAME } from '../format.ts'
import { argumentsFrom, begin, readJsonCalls } from '../grammars.ts'

const CALLS = '\\[TOOL_CALLS\\]'
const NAMED = `${NAME}(?:\\[CALL_ID\\]\\w{1,32})?(?:\\[ARGS\\]|(?=\\{))`

/** A JSON list of calls up to Nemo and Large 2. Later models give each call its own token, name and arguments. */
export const MISTRAL: CallFormat = {
  name: 'Mistral',
  markers: { opening: ['[TOOL_CALLS]'], other: ['[CALL_ID]', '[ARGS]'] },
  example: '[TOOL_CALLS]read[ARGS]{"file_path": "a.md"}',
  opens: `${CALLS}${GAP}(?:\\[${GAP}\\{|${NAMED})`,
  *read(reader, calls) {
    yield* reader.expect(CALLS)
    const named = yield* reader.take(NAMED)
    if (!named) return yield* readJsonCalls(reader, calls)
    const call = begin(calls, named[1] ?? '')
    call.args = argumentsFrom(yield* reader.json())
  },
}
