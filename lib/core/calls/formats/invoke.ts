// The `invoke` and `parameter` elements that DSML, Anthropic's XML and MiniMax M2 share.
import { argumentsFrom, begin, type Format, enveloped, GAP, NAME } from '../format.ts'
import { objectOf, Untyped } from '../values.ts'

export interface Spelling {
  /** What stands for `<` and `</` before `invoke` and `parameter`. */
  readonly open: string
  readonly close: string
  /** The envelope's tags, whole. */
  readonly envelope: { readonly open: string; readonly close: string }
}

const QUOTE = `["'“”]`

export function invokeGrammar({ open, close, envelope }: Spelling): Pick<Format, 'opens' | 'read'> {
  const invoke = `${open}invoke name=${QUOTE}${NAME}${QUOTE} ?>`
  const parameter = `${open}parameter name=${QUOTE}([^"'“”<>\\n]{1,80})${QUOTE}(?: string=${QUOTE}?(true|false)${QUOTE}?)? ?>`
  const [endInvoke, endParameter] = [`${close}invoke ?>`, `${close}parameter ?>`]
  // Nothing in a value is escaped, so a closer ends it only if what follows could follow it.
  const endValue = `${endParameter}(?=${GAP}(?:${open}parameter name=|${endInvoke}))`
  const nesting = { opens: `${invoke}${GAP}${open}parameter name=`, closes: `${endParameter}${GAP}${endInvoke}` }
  return {
    opens: `(?:${envelope.open}${GAP})?${open}invoke name=`,
    read: (reader, calls) =>
      enveloped(reader, { ...envelope, next: invoke }, function* () {
        const call = begin(calls, yield* reader.expect(invoke))
        const entries: [string, Untyped][] = []
        const isJson = yield* reader.peek('\\{')
        const json = isJson ? yield* reader.json() : undefined
        for (let tag; !isJson && (tag = yield* reader.take(parameter));) {
          const says = tag[2] === undefined ? undefined : tag[2] === 'true' ? 'string' : 'json'
          entries.push([tag[1] ?? '', new Untyped(yield* reader.until(endValue, nesting), says)])
        }
        yield* reader.expect(endInvoke)
        call.args = isJson ? argumentsFrom(json) : objectOf(entries)
      }),
  }
}
