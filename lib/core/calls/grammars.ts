// The grammars that several formats share. A format gives them its own spelling of the tags.
import type { JsonObject } from '../text/json-value.ts'
import { type CallFormat, GAP, NAME, type WrittenCall } from './format.ts'
import { Malformed, type Reader, type Parsing } from './reader.ts'
import { parseLenient } from './syntax.ts'
import { isObject, objectOf, parsePython, Untyped } from './values.ts'

type Grammar = Pick<CallFormat, 'opens' | 'read'>

/** Patterns for the tags round a group of calls. */
interface Envelope {
  readonly open: string
  readonly close: string
}

const QUOTE = `["'“”]`

/** Adds a call whose arguments are still to be read. */
export function begin(calls: WrittenCall[], name: string): WrittenCall {
  const call = { name }
  calls.push(call)
  return call
}

/** Arguments given as JSON, which some models encode twice. */
export function argumentsFrom(json: unknown): JsonObject | undefined {
  const value = typeof json === 'string' ? parseLenient(json) : json
  return isObject(value) ? value : undefined
}

/**
 * Reads calls with `readOne` for as long as `next` comes, inside an envelope. Servers often swallow the envelope's
 * opener, so it may be missing. One that was opened must be closed, or more calls may have been lost.
 */
export function* enveloped(
  reader: Reader,
  { open, next, close }: Envelope & { readonly next: string },
  readOne: () => Parsing,
): Parsing {
  const isOpen = yield* reader.take(open)
  do yield* readOne()
  while (yield* reader.peek(next))
  if (!(yield* reader.take(close)) && isOpen) throw new Malformed()
}

/** The start of a JSON object, or of a list of them. */
export const JSON_START = `(?:\\[${GAP})?\\{${GAP}["']`

/** The members that stand beside a call's name and are not its arguments. */
const BOOKKEEPING = /^(?:name|tool_name|id|tool_call_id|type|index)$/

/** Reads calls given as `{"name": ..., "arguments": ...}`, alone or in a list. */
export function* readJsonCalls(reader: Reader, calls: WrittenCall[]): Parsing {
  const head = yield* reader.peek(`[^]{0,60}?["'](?:tool_)?name["']\\s*:\\s*["']${NAME}`)
  begin(calls, head?.[1] ?? '')
  const json = yield* reader.json()
  if (json === undefined) return
  calls.pop()
  for (const item of [json].flat()) {
    const call = Object(isObject(item) && isObject(item.function) ? item.function : item) as JsonObject
    const name = call.name ?? call.tool_name
    if (typeof name !== 'string') throw new Malformed()
    // Some models put the arguments beside the name. To read that as no arguments would run another call.
    const beside = Object.fromEntries(Object.entries(call).filter(([key]) => !BOOKKEEPING.test(key)))
    begin(calls, name).args = argumentsFrom(call.arguments ?? call.parameters ?? call.args ?? beside)
  }
}

/** JSON calls between two tags. */
export const jsonGrammar = (envelope: Envelope): Grammar => ({
  opens: `(?:${envelope.open})${GAP}${JSON_START}`,
  read: (reader, calls) => enveloped(reader, { ...envelope, next: '\\{' }, () => readJsonCalls(reader, calls)),
})

/** JSON calls after a tag that has no closer. */
export const unclosedJsonGrammar = (open: string): Grammar => ({
  opens: `(?:${open})${GAP}${JSON_START}`,
  *read(reader, calls) {
    yield* reader.expect(open)
    yield* readJsonCalls(reader, calls)
  },
})

export const PYTHON_CALL = `${NAME}\\(${GAP}(?:\\w+ ?=|\\))`

/** Reads `name(key=value)`, or a list of such calls. */
export function* readPythonCalls(reader: Reader, calls: WrittenCall[]): Parsing {
  const isList = yield* reader.take('\\[')
  do {
    const call = begin(calls, (yield* reader.expect(NAME)).replace(/\.call$/, ''))
    const source = yield* reader.bracketed(`"'`)
    call.args = argumentsFrom(parsePython(`{${source.slice(1, -1)}}`))
  } while (isList && (yield* reader.take(`,(?!${GAP}\\])`)))
  if (isList) yield* reader.expect(`,?${GAP}\\]`)
}

/** Patterns for a call whose values stand between tags, with nothing escaped. */
interface Tags {
  /** All that comes before the first argument. Its first group is the tool's name. */
  readonly call: string
  readonly endCall: string
  /** All that comes before a value. Its first group is the argument's name, and its second may state a type. */
  readonly argument: string
  readonly endArgument: string
  /** Takes off what the template puts round a value, and says how its type is to be read. */
  readonly value?: (text: string, type: string | undefined) => [text: string, hint?: Untyped['hint']]
}

function* readTaggedCall(reader: Reader, calls: WrittenCall[], tags: Tags): Parsing {
  const { call: start, endCall, argument, endArgument, value } = tags
  const call = begin(calls, yield* reader.expect(start))
  if (yield* reader.peek('\\{')) {
    const json = yield* reader.json()
    yield* reader.expect(endCall)
    call.args = argumentsFrom(json)
    return
  }
  // A value may contain a closing tag, so one ends the value only if another argument or the call's end follows.
  const endValue = `${endArgument}(?=${GAP}(?:${argument}|${endCall}))`
  const nesting = { opens: `${start}${GAP}${argument}`, closes: `${endArgument}${GAP}(?:${endCall})` }
  const entries: [string, Untyped][] = []
  for (let tag; (tag = yield* reader.take(argument));) {
    const raw = yield* reader.until(endValue, nesting)
    const [text, hint] = value?.(raw, tag[2]) ?? [raw]
    const innerNames = Array.from(raw.matchAll(new RegExp(argument, 'g')), ([, name = '']) => name)
    entries.push([tag[1] ?? '', new Untyped(text, hint, innerNames)])
  }
  yield* reader.expect(endCall)
  call.args = objectOf(entries)
}

/** Tagged calls in an envelope. */
export const taggedGrammar = (tags: Tags, envelope: Envelope = { open: '(?!)', close: '(?!)' }): Grammar => ({
  opens: `(?:(?:${envelope.open})${GAP})?${tags.call}`,
  read: (reader, calls) =>
    enveloped(reader, { ...envelope, next: tags.call }, () => readTaggedCall(reader, calls, tags)),
})

/** The `invoke` and `parameter` elements. `open` and `close` stand for the `<` and `</` before those words. */
export const invokeTags = (open: string, close: string): Tags => ({
  call: `${open}invoke name=${QUOTE}${NAME}${QUOTE} ?(?:>|(?=/>))`,
  endCall: `${close}invoke ?>|/>`,
  argument: `${open}parameter name=${QUOTE}([^"'“”<>\\n]{1,80})${QUOTE}(?: string=${QUOTE}?(true|false)${QUOTE}?)? ?>`,
  endArgument: `${close}parameter ?>`,
  value: (text, isString) => [text, isString ? (isString === 'true' ? 'string' : 'json') : undefined],
})

/** The tool's name, then keys and values in turn. `tag` spells a tag such as `arg_key`, without its brackets. */
export const keyValueTags = (tag: (name: string) => string, afterName: string): Tags => ({
  call: `<${tag('tool_call')}>${GAP}${NAME}${GAP}${afterName}`,
  endCall: `</${tag('tool_call')}>`,
  argument: `<${tag('arg_key')}>([^<>\\n]{1,80})</${tag('arg_key')}>${GAP}<${tag('arg_value')}>`,
  endArgument: `</${tag('arg_value')}>`,
})
