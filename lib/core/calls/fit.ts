// Giving a written call the types of its tool's schema, and checking it against that.
import { dereference, type Schema, validate } from '@cfworker/json-schema'
import { isJsonObject, tryParseJson } from '../text/json-value.ts'
import { Untyped, type WrittenCall } from './format.ts'
import { pythonLiteral } from './python.ts'

export interface Tool {
  readonly name: string
  /** A JSON Schema. */
  readonly parameters?: unknown
}

export type Fitted =
  | { readonly name: string; readonly arguments: string }
  | { readonly fault: 'not-offered' | 'malformed' }
  /** `argument` is one of the schema's own names, never the model's text. */
  | { readonly fault: 'schema'; readonly argument?: string }

/** Harmony and Kimi put a namespace before the name. */
export function toolOf({ name }: WrittenCall, tools: readonly Tool[]): Tool | undefined {
  return tools.find(tool => tool.name === name) ?? tools.find(tool => `functions.${tool.name}` === name)
}

/** MCP servers write patterns in their own language's syntax. One that JavaScript cannot read is left to the server. */
function withoutForeignPatterns(key: string, value: unknown): unknown {
  try {
    return key === 'pattern' && typeof value === 'string' ? new RegExp(value, 'u').source : value
  } catch {
    return undefined
  }
}

class Checker {
  readonly root: Schema
  private readonly lookup: Record<string, Schema | boolean>

  constructor(schema: unknown) {
    // The library writes into the schema, and the request's own is frozen.
    this.root = JSON.parse(JSON.stringify(schema ?? {}), withoutForeignPatterns) as Schema
    this.lookup = dereference(this.root)
  }

  fits(value: unknown, schema: Schema | boolean): boolean {
    return value !== undefined && validate(value, schema, '2019-09', this.lookup).valid
  }

  /** `value` with each bare text read as what `schema` asks for. */
  typed(value: unknown, schema: Schema | boolean = true): unknown {
    const { properties, items } = Object(schema) as Schema
    if (value instanceof Untyped) return this.reading(value, schema)
    if (typeof value === 'string') return this.reading(new Untyped(value, 'string'), schema)
    if (Array.isArray(value)) return value.map(item => this.typed(item, Array.isArray(items) ? true : items))
    if (!isJsonObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        this.typed(item, properties && Object.hasOwn(properties, key) ? properties[key] : true),
      ]),
    )
  }

  private reading({ text, says }: Untyped, schema: Schema | boolean): unknown {
    const takesAnything = (): boolean => [0, [], {}].every(other => this.fits(other, schema))
    const prefersText = says ? says === 'string' : text !== 'null' && !takesAnything()
    if (prefersText && this.fits(text, schema)) return text
    const json = tryParseJson(text)
    const literal = json === undefined ? pythonLiteral(text) : json
    // Bare text keeps its quotes, and an empty element may stand for an empty list or object.
    const readings = [typeof literal === 'string' && !says ? text : literal, text, ...(text.trim() ? [] : [[], {}])]
    const at = readings.findIndex(reading => this.fits(reading, schema))
    return at < 0 ? text : readings[at]
  }
}

/** The call as the host would be given it, or why it cannot be. */
export function fit(call: WrittenCall, tools: readonly Tool[]): Fitted {
  const tool = toolOf(call, tools)
  if (!call.args) return { fault: tool || !call.name ? 'malformed' : 'not-offered' }
  if (!tool) return { fault: 'not-offered' }
  try {
    return fitTo(tool, call.args)
  } catch {
    // The schema cannot be read, so the arguments are not known to fit it.
    return { fault: 'schema' }
  }
}

function fitTo(tool: Tool, written: Record<string, unknown>): Fitted {
  const checker = new Checker(tool.parameters)
  const { properties = {}, required = [], additionalProperties } = checker.root
  const args = checker.typed(written, checker.root) as Record<string, unknown>
  // In markup with no escapes, an unknown name may be a part of the value before it, which would then be cut short.
  const isClosed = Object.keys(properties).length > 0 && !additionalProperties
  const isStray = ([key, value]: [string, unknown]): boolean =>
    value instanceof Untyped && !Object.hasOwn(properties, key)
  if (checker.fits(args, checker.root) && !(isClosed && Object.entries(written).some(isStray))) {
    return { name: tool.name, arguments: JSON.stringify(args) }
  }
  const isWrong = (key: string): boolean =>
    Object.hasOwn(args, key) ? !checker.fits(args[key], properties[key] ?? true) : required.includes(key)
  return { fault: 'schema', argument: Object.keys(properties).find(isWrong) }
}
