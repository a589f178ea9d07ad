import { type CallFormat, GAP } from '../format.ts'
import { enveloped, PYTHON_CALL, readPythonCalls } from '../grammars.ts'

const envelope = { open: '<function_calls>', next: PYTHON_CALL, close: '</function_calls>' }

/** Olmo 3 writes Python calls, one on each line. */
export const OLMO: CallFormat = {
  name: 'Olmo',
  markers: { opening: [envelope.open], other: [envelope.close] },
  example: '<function_calls>read(file_path="a.md")</function_calls>',
  opens: `${envelope.open}${GAP}${PYTHON_CALL}`,
  read: (reader, calls) => enveloped(reader, envelope, () => readPythonCalls(reader, calls)),
}
