import { begin, type Format, enveloped, GAP, NAME } from '../format.ts'
import { objectOf, Untyped } from '../values.ts'

const envelope = { open: '<(?:seed:)?tool_call>', next: '<function=', close: '</(?:seed:)?tool_call>' }
const END_VALUE = `</parameter>(?=${GAP}(?:<parameter=|</function>))`
const NESTING = { opens: `<function=${NAME}>${GAP}<parameter=`, closes: `</parameter>${GAP}</function>` }

/** The template puts a value on lines of its own. Those two line breaks are not part of it, and any others are. */
function withoutFrame(value: string): string {
  const [lineBreak] = /^\r?\n/.exec(value) ?? []
  if (!lineBreak) return value
  const rest = value.slice(lineBreak.length)
  return rest.endsWith(lineBreak) ? rest.slice(0, -lineBreak.length) : rest
}

/** The XML of Qwen3-Coder and Qwen 3.5, which Seed and others have taken over. */
export const QWEN: Format = {
  name: 'Qwen',
  markers: {
    opening: ['<tool_call>', '<seed:tool_call>', '<function='],
    other: ['<parameter=', '</parameter>', '</function>', '</tool_call>', '</seed:tool_call>'],
  },
  example: '<tool_call>\n<function=read>\n<parameter=file_path>\na.md\n</parameter>\n</function>\n</tool_call>',
  opens: `(?:${envelope.open}${GAP})?<function=${NAME}>(?!${GAP}\\{)`,
  read: (reader, calls) =>
    enveloped(reader, envelope, function* () {
      const call = begin(calls, yield* reader.expect(`<function=${NAME}>`))
      const entries: [string, Untyped][] = []
      for (let tag; (tag = yield* reader.take('<parameter=([^<>\\n]{1,80})>'));) {
        entries.push([tag[1] ?? '', new Untyped(withoutFrame(yield* reader.until(END_VALUE, NESTING)))])
      }
      yield* reader.expect('</function>')
      call.args = objectOf(entries)
    }),
}
