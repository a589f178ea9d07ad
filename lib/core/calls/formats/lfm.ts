import { type CallFormat, GAP, token } from '../format.ts'
import { JSON_START, PYTHON_CALL, readJsonCalls, readPythonCalls } from '../grammars.ts'

const OPEN = token('tool_call_start')

/** Liquid's LFM2 writes a list of Python calls, or of JSON ones if its prompt asks for that. */
export const LFM: CallFormat = {
  name: 'LFM',
  markers: { opening: ['<|tool_call_start|>'], other: ['<|tool_call_end|>'] },
  example: '<|tool_call_start|>[read(file_path="a.md")]<|tool_call_end|>',
  opens: `${OPEN}${GAP}(?:${JSON_START}|(?:\\[${GAP})?${PYTHON_CALL})`,
  *read(reader, calls) {
    yield* reader.expect(OPEN)
    yield* (yield* reader.peek(JSON_START)) ? readJsonCalls(reader, calls) : readPythonCalls(reader, calls)
    yield* reader.expect(token('tool_call_end'))
  },
}
