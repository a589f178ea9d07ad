import { type CallFormat, NAME } from '../format.ts'
import { argumentsFrom, begin } from '../grammars.ts'
import { parsePython } from '../values.ts'

const OPEN = '(?:<\\|tool_call>|<start_function_call>)'
const CLOSE = '<tool_call\\|>|<end_function_call>'
const QUOTE = '<\\|"\\|>|<escape>'

/** Gemma 4 and FunctionGemma write JSON with bare keys, and a token for the quotes round a string that has no escapes. */
export const GEMMA: CallFormat = {
  name: 'Gemma',
  markers: {
    opening: ['<|tool_call>', '<start_function_call>'],
    other: ['<|"|>', '<escape>', '<tool_call|>', '<end_function_call>'],
  },
  example: '<|tool_call>call:read{file_path:<|"|>a.md<|"|>}<tool_call|>',
  opens: `${OPEN} ?call:`,
  *read(reader, calls) {
    const call = begin(calls, yield* reader.expect(`${OPEN} ?call:${NAME}`))
    let json = ''
    for (;;) {
      const bare = yield* reader.until(`(?=${QUOTE}|${CLOSE})`)
      json += bare.replace(
        /(?<=[{,])\s*([^\s"{}[\]:,][^"{}[\]:,]{0,80}):/g,
        (_, key: string) => `${JSON.stringify(key)}:`,
      )
      const quote = yield* reader.take(QUOTE)
      if (!quote) break
      json += JSON.stringify(yield* reader.until(quote[0].replaceAll('|', '\\|')))
    }
    yield* reader.expect(CLOSE)
    call.args = argumentsFrom(parsePython(json))
  },
}
