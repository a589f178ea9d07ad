import { type CallFormat, GAP, NAME, token } from '../format.ts'
import { argumentsFrom, begin, JSON_START, PYTHON_CALL, readJsonCalls, readPythonCalls } from '../grammars.ts'

const TAG = token('python_(?:tag|start)')
const TYPE = `(?:"type": ?"function",${GAP}(?:"function": ?\\{${GAP})?)?`
const NAMED = `"name" ?: ?"${NAME}",${GAP}"(?:parameters|arguments)" ?:`
/** Bare JSON that many other models write too, alone or in a list. */
const JSON_CALL = `(?:\\[${GAP})?\\{${GAP}${TYPE}(?:${NAMED}|"(?:parameters|arguments)": ?\\{)`

/** Llama 3.1 writes JSON, with or without its token, or a `function` tag. 3.2 and 4 write a list of Python calls. */
export const LLAMA: CallFormat = {
  name: 'Llama',
  markers: { opening: ['<|python_tag|>', '<|python_start|>', '<function='], other: ['<|python_end|>', '</function>'] },
  example: '<|python_start|>[read(file_path="a.md")]<|python_end|>',
  opens: `${TAG}${GAP}(?:\\{|\\[?${PYTHON_CALL})|<function=${NAME}>${GAP}\\{`,
  opensReply: `${JSON_CALL}|\\[${PYTHON_CALL}`,
  *read(reader, calls) {
    const tagged = yield* reader.take(`<function=${NAME}>`)
    if (tagged) {
      const call = begin(calls, tagged[1] ?? '')
      const json = yield* reader.json()
      yield* reader.expect('</function>')
      call.args = argumentsFrom(json)
      return
    }
    yield* reader.take(TAG)
    if (!(yield* reader.peek(JSON_START))) yield* readPythonCalls(reader, calls)
    else {
      do yield* readJsonCalls(reader, calls)
      while (yield* reader.take(`[;,]?${GAP}(?=\\{)`))
    }
    yield* reader.take(token('python_end'))
  },
}
