import { type CallFormat, GAP, NAME } from '../format.ts'
import { begin, enveloped, invokeTags, taggedGrammar } from '../grammars.ts'
import { Malformed, type Reader, type Parsing } from '../reader.ts'
import { objectOf, Untyped } from '../values.ts'

const envelope = { open: '<minimax:tool_call>', close: '</minimax:tool_call>' }

/** M2. M1 writes the JSON of hermes.ts. */
export const MINIMAX_2: CallFormat = {
  name: 'MiniMax',
  markers: { opening: ['<minimax:tool_call>'], other: ['</minimax:tool_call>'] },
  example:
    '<minimax:tool_call>\n<invoke name="read">\n<parameter name="file_path">a.md</parameter>\n</invoke>\n</minimax:tool_call>',
  read: taggedGrammar(invokeTags('<', '</'), envelope).read,
  opens: `${envelope.open}${GAP}<invoke name=`,
}

/** M3 puts this token before every tag. */
const TAG = '\\]<\\]minimax\\[>\\[<'
const MAX_DEPTH = 32

/** Each element up to `closer`: text, a list of `item`s, or an object. The `<` of the first tag is already read. */
function* elements(reader: Reader, closer: string, depth: number): Parsing<[string, unknown][]> {
  if (depth > MAX_DEPTH) throw new Malformed()
  const entries: [string, unknown][] = []
  for (;;) {
    const name = yield* reader.expect('([^<>\\n]{1,80})>')
    if (name === `/${closer}`) return entries
    const text = yield* reader.until(TAG)
    const children = yield* elements(reader, name, depth + 1)
    const isList = children.every(([key]) => key === 'item')
    const nested = isList ? children.map(([, value]) => value) : objectOf(children)
    entries.push([name, children.length === 0 ? new Untyped(text) : nested])
    yield* reader.expect(TAG)
  }
}

export const MINIMAX_3: CallFormat = {
  name: 'MiniMax',
  markers: { opening: [']<]minimax[>['], other: [] },
  example:
    ']<]minimax[>[<tool_call>\n]<]minimax[>[<invoke name="read">]<]minimax[>[<file_path>a.md]<]minimax[>[</file_path>]<]minimax[>[</invoke>\n]<]minimax[>[</tool_call>',
  opens: `(?:${TAG}tool_call>${GAP})?${TAG}invoke name=`,
  read: (reader, calls) =>
    enveloped(reader, { open: `${TAG}tool_call>`, next: `${TAG}invoke `, close: `${TAG}/tool_call>` }, function* () {
      const call = begin(calls, yield* reader.expect(`${TAG}invoke name="${NAME}">${GAP}${TAG}`))
      call.args = objectOf(yield* elements(reader, 'invoke', 0))
    }),
}
