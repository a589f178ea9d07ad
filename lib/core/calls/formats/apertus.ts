import { type CallFormat, GAP, NAME, token } from '../format.ts'
import { argumentsFrom, begin } from '../grammars.ts'
import { Malformed } from '../reader.ts'
import { isObject } from '../values.ts'

const OPEN = token('tools_prefix')

/** Apertus writes a JSON list of objects, each with the tool's name as its only key. */
export const APERTUS: CallFormat = {
  name: 'Apertus',
  markers: { opening: ['<|tools_prefix|>'], other: ['<|tools_suffix|>'] },
  example: '<|tools_prefix|>[{"read": {"file_path": "a.md"}}]<|tools_suffix|>',
  opens: `${OPEN}${GAP}\\[${GAP}\\{${GAP}"${NAME}"`,
  *read(reader, calls) {
    yield* reader.expect(OPEN)
    for (const item of [yield* reader.json()].flat()) {
      if (!isObject(item)) throw new Malformed()
      for (const [name, args] of Object.entries(item)) begin(calls, name).args = argumentsFrom(args)
    }
    // This token stops the model, so servers often leave it out.
    yield* reader.take(token('tools_suffix'))
  },
}
