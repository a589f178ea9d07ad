// Tools and calls, and a tool's JSON Schema: whether a value fits it, and what it says about the parts of a value.
import { dereference, type Schema as JsonSchema, validate } from '@cfworker/json-schema'
import { isJsonObject } from '../text/json-value.ts'
import { plainValue } from './values.ts'

export interface Tool {
  readonly name: string
  /** A JSON Schema. */
  readonly parameters?: unknown
}

export interface Call {
  readonly id: string
  readonly name: string
  /** As the model wrote them: JSON, or an attempt at it. */
  readonly arguments: string
}

type Definition = JsonSchema | boolean

/** Rewrites the keywords that the validator would read more strictly than the tool's own server does. */
function relaxed(key: string, value: unknown): unknown {
  if (isJsonObject(value) && value.nullable === true) return { anyOf: [value, { type: 'null' }] }
  if (typeof value !== 'string') return value
  if (key === 'format') return undefined
  try {
    return key === 'pattern' ? new RegExp(value, 'u').source : value
  } catch {
    // MCP servers write patterns in their own language's syntax.
    return undefined
  }
}

export class ToolSchema {
  /** The definition, with all that it refers to and all of its alternatives. */
  private readonly branches: readonly JsonSchema[]
  private readonly definition: Definition
  private readonly lookup: Record<string, Definition>

  constructor(definition: Definition, lookup: Record<string, Definition>) {
    this.definition = definition
    this.lookup = lookup
    const branches = new Set<JsonSchema>(isJsonObject(definition) ? [definition] : [])
    for (const { __absolute_ref__: reference = '', allOf, anyOf, oneOf } of branches) {
      for (const branch of [lookup[reference], allOf, anyOf, oneOf].flat())
        if (isJsonObject(branch)) branches.add(branch)
    }
    this.branches = [...branches]
  }

  /** A schema that the validator cannot read accepts everything: the tool will judge the value itself. */
  fits(value: unknown): boolean {
    try {
      return value !== undefined && validate(plainValue(value), this.definition, '2019-09', this.lookup).valid
    } catch {
      return true
    }
  }

  /** The names of an object's members. */
  get names(): string[] {
    return [...new Set(this.branches.flatMap(branch => Object.keys(branch.properties ?? {})))]
  }

  get required(): string[] {
    return this.branches.flatMap(branch => branch.required ?? [])
  }

  /** Whether an object may have members of any name, as a map of headers does. */
  get isOpen(): boolean {
    return (
      this.names.length === 0 || this.branches.some(branch => branch.additionalProperties || branch.patternProperties)
    )
  }

  get isOnlyText(): boolean {
    return this.branches[0]?.type === 'string'
  }

  get description(): string {
    return this.branches.map(branch => branch.description).join(' ')
  }

  member(name: string): ToolSchema {
    const isNamed = this.names.includes(name)
    return this.anyOf(({ properties, additionalProperties }) =>
      isNamed ? properties?.[name] : additionalProperties || undefined,
    )
  }

  item(index: number): ToolSchema {
    return this.anyOf(({ prefixItems, items }) => prefixItems?.[index] ?? (Array.isArray(items) ? items[index] : items))
  }

  private anyOf(pick: (branch: JsonSchema) => Definition | undefined): ToolSchema {
    const anyOf = this.branches.flatMap(branch => pick(branch) ?? []) as JsonSchema[]
    return new ToolSchema(anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? true), this.lookup)
  }
}

const compiled = new WeakMap<Tool, ToolSchema>()

function compile(parameters: unknown): ToolSchema {
  try {
    // The validator writes into the schema, and the request's own is frozen.
    const definition = JSON.parse(JSON.stringify(parameters ?? {}), relaxed) as Definition
    return new ToolSchema(definition, dereference(definition))
  } catch {
    return new ToolSchema(true, {})
  }
}

export function schemaOf(tool: Tool): ToolSchema {
  const schema = compiled.get(tool) ?? compile(tool.parameters)
  compiled.set(tool, schema)
  return schema
}
