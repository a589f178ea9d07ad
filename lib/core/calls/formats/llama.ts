import { argumentsFrom, begin, type Format, GAP, NAME, readJsonCalls, token, type WrittenCall } from '../format.ts'
import { parsePython } from '../values.ts'
import type { Reader, Reading } from '../reader.ts'

const TAG = token('python_(?:tag|start)')
const JSON_CALL = `\\{${GAP}(?:"type": ?"function",${GAP})?"name": ?"${NAME}",${GAP}"parameters":`
const PYTHON_CALL = `${NAME}\\((?:\\w+ ?=|\\))`

function* readPython(reader: Reader, calls: WrittenCall[]): Reading {
  const isList = yield* reader.take('\\[')
  do {
    const call = begin(calls, (yield* reader.expect(NAME)).replace(/\.call$/, ''))
    call.args = argumentsFrom(parsePython(`{${(yield* reader.bracketed(`"'`)).slice(1, -1)}}`))
  } while (isList && (yield* reader.take(',')))
  if (isList) yield* reader.expect('\\]')
}

/** Llama 3.1 writes JSON, with or without its token, or a `function` tag. 3.2 and 4 write a list of Python calls. */
export const LLAMA: Format = {
  name: 'Llama',
  markers: { opening: ['<|python_tag|>', '<|python_start|>', '<function='], other: ['<|python_end|>', '</function>'] },
  example: '<|python_start|>[read(file_path="a.md")]<|python_end|>',
  opens: `${TAG}${GAP}(?:\\{|\\[?${PYTHON_CALL})|<function=${NAME}>${GAP}\\{`,
  opensReply: `${JSON_CALL}|\\[${NAME}\\(\\w+ ?=`,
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
    if (!(yield* reader.peek('\\{'))) yield* readPython(reader, calls)
    else {
      do yield* readJsonCalls(reader, calls)
      while (yield* reader.take(`[;,]?${GAP}(?=\\{)`))
    }
    yield* reader.take(token('python_end'))
  },
}
