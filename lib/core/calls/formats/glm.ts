import { begin, type Format, GAP, NAME } from '../format.ts'
import { objectOf, Untyped } from '../values.ts'

const END_VALUE = `</arg_value>(?=${GAP}(?:<arg_key>|</tool_call>))`
const NESTING = { opens: `<tool_call>${NAME}${GAP}<arg_key>`, closes: `</arg_value>${GAP}</tool_call>` }

/** GLM 4.5 and later: the name, then keys and values in turn. */
export const GLM: Format = {
  name: 'GLM',
  markers: {
    opening: ['<tool_call>'],
    other: ['<arg_key>', '</arg_key>', '<arg_value>', '</arg_value>', '</tool_call>'],
  },
  example: '<tool_call>read<arg_key>file_path</arg_key><arg_value>a.md</arg_value></tool_call>',
  opens: `<tool_call>${GAP}${NAME}${GAP}(?:<arg_key>|</tool_call>)`,
  *read(reader, calls) {
    const call = begin(calls, yield* reader.expect(`<tool_call>${GAP}${NAME}`))
    const entries: [string, Untyped][] = []
    for (let tag; (tag = yield* reader.take(`<arg_key>([^<>\\n]{1,80})</arg_key>${GAP}<arg_value>`));) {
      entries.push([tag[1] ?? '', new Untyped(yield* reader.until(END_VALUE, NESTING))])
    }
    yield* reader.expect('</tool_call>')
    call.args = objectOf(entries)
  },
}
