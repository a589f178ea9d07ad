// Repairs the shape of a call's arguments by its tool's schema. No string and no digit is changed.
import type { RepairKind } from '../messages/repairs.ts'
import type { JsonObject } from '../text/json-value.ts'
import { argumentsMeant, isPathName, isShellName } from './names.ts'
import { type ToolSchema, schemaOf, type Tool } from './schema.ts'
import { parseLenient } from './syntax.ts'
import { isObject, mapValues, objectOf, parsePython, Untyped } from './values.ts'

const WRAPPER = /^(?:arguments?|parameters?|args|params|kwargs|input|tool_input|properties)$/i

/** dsh's sandbox modes, narrowest first. */
const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access']
const NO_ESCALATION = /^(?:|none|null|default|use_default|read-only)$/i

/** A Markdown link. Some models autolink a file's name as if it were a host. */
const LINK = /\[([^[\]\n]{1,255})\]\((?:(?:https?|file):\/\/|\.\/)?([^()\n]{1,255}?)\/?\)/g

/** Arguments that models add from habit, and that a tool can ignore without doing something else than was meant. */
const HARMLESS = /^(?:description|explanation|reason|justification|timeout\w*|encoding)$/

/** Whether `args` has a member that the tool would ignore, and that may have mattered. */
export function hasUnknownArgument(args: JsonObject, schema: ToolSchema): boolean {
  const { names, isOpen } = schema
  return !isOpen && Object.keys(args).some(key => !names.includes(key) && !HARMLESS.test(key))
}

const hasUntyped = (value: unknown): boolean =>
  value instanceof Untyped || ((Array.isArray(value) || isObject(value)) && Object.values(value).some(hasUntyped))

const without = (object: JsonObject, ...keys: string[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)))

/** The value that `text` spells in JSON or, failing that, in Python. */
function literalOf(text: string): unknown {
  const json = parseLenient(text)
  return json === undefined ? parsePython(text) : json
}

/** Builds the value that members such as `[0].content` and `.name` spell. `undefined` if they clash or leave a gap. */
function nested(members: readonly (readonly [path: string[], value: unknown])[]): unknown {
  if (members.some(([path]) => path.length === 0)) return members.length === 1 ? members[0]?.[1] : undefined
  const groups = new Map<string, [string[], unknown][]>()
  for (const [[key = '', ...rest], value] of members) groups.set(key, [...(groups.get(key) ?? []), [rest, value]])
  const object = Object.fromEntries([...groups].map(([key, group]) => [key, nested(group)]))
  if (Object.values(object).includes(undefined)) return undefined
  if (!Object.keys(object).every(key => /^\d+$/.test(key))) return object
  return Object.keys(object).every((key, at) => key === String(at)) ? Object.values(object) : undefined
}

/** Repairs one call's arguments, and notes the kinds of repair that it made. */
export class ShapeRepair {
  readonly repairs = new Set<RepairKind>()
  /** Set if the arguments can be read in two ways. */
  isAmbiguous = false
  /** Set if the arguments fitted the schema as they were given. */
  wasSound = false
  private readonly tool: Tool
  private readonly schema: ToolSchema

  constructor(tool: Tool) {
    this.tool = tool
    this.schema = schemaOf(tool)
  }

  /** Arguments that fit the schema keep their shape. Only what would make the call do the wrong thing is repaired. */
  repair(given: JsonObject, sandboxMode?: string): JsonObject {
    const { schema } = this
    this.wasSound = !hasUntyped(given) && schema.fits(given)
    const args = this.wasSound ? this.renamed(given, schema) : this.labelled(this.object(this.unwrapped(given), schema))
    const typed = this.wasSound && args !== given ? this.object(args, schema) : args
    return this.withoutNeedlessEscalation(this.withPlainPaths(typed), sandboxMode)
  }

  private noting<Value>(kind: RepairKind, value: Value): Value {
    this.repairs.add(kind)
    return value
  }

  /** Lifts the arguments out of `{"arguments": ...}`, which may repeat the tool's name beside it. */
  private unwrapped(args: JsonObject): JsonObject {
    const { names } = this.schema
    const key = Object.keys(args).find(name => (WRAPPER.test(name) || name === this.tool.name) && !names.includes(name))
    if (key === undefined) return args
    const wrapped = args[key] instanceof Untyped ? args[key].text : args[key]
    const inner = typeof wrapped === 'string' ? literalOf(wrapped) : wrapped
    const beside = without(args, key, ...(args.name === this.tool.name && !names.includes('name') ? ['name'] : []))
    const lifted = isObject(inner) && objectOf([...Object.entries(beside), ...Object.entries(inner)])
    return lifted ? this.noting('wrapper', this.unwrapped(lifted)) : args
  }

  private value(value: unknown, schema: ToolSchema): unknown {
    if (value instanceof Untyped) return this.typed(value, schema)
    if (!hasUntyped(value) && schema.fits(value)) return value
    if (Array.isArray(value)) return value.map((item, at) => this.value(item, schema.item(at)))
    if (isObject(value)) return this.object(value, schema)
    const literal = typeof value === 'string' ? literalOf(value) : undefined
    return literal === undefined ? value : this.noting('type', this.value(literal, schema))
  }

  /** Bare text as the type that the schema asks for. If a string fits as well as another type, the format's hint decides. */
  private typed({ text, hint }: Untyped, schema: ToolSchema): unknown {
    const isText = schema.fits(text)
    if ((isText && hint === 'string') || (hint !== 'json' && schema.isOnlyText)) return text
    const literal = isText && hint !== 'python' ? parseLenient(text) : literalOf(text)
    // An empty element may stand for an empty list or object.
    if (literal === undefined)
      return isText || text.trim() ? text : ([[], {}].find(empty => schema.fits(empty)) ?? text)
    // Quotes round bare text are part of it, unless the markup says that it is JSON.
    if (hint === 'json' && (literal === null || typeof literal === 'string')) return this.value(literal, schema)
    return isText && (typeof literal === 'string' || !schema.fits(literal)) ? text : this.value(literal, schema)
  }

  private object(given: JsonObject, schema: ToolSchema): JsonObject {
    const named = this.renamed(this.unflattened(given, schema), schema)
    const args = mapValues(named, (value, key) => this.value(value, schema.member(key)))
    const isNeedlessNull = (key: string): boolean => args[key] === null && !schema.member(key).fits(null)
    const nulls = Object.keys(args).filter(isNeedlessNull)
    return nulls.length > 0 ? this.noting('null', without(args, ...nulls)) : args
  }

  /** Turns members such as `todos[0].content` back into nested values. */
  private unflattened(args: JsonObject, { names }: ToolSchema): JsonObject {
    const pathOf = (key: string): string[] => {
      const path = key.match(/[^.[\]]+/g) ?? []
      return !names.includes(key) && path.length <= 16 && names.includes(path[0] ?? '') ? path : [key]
    }
    if (Object.keys(args).every(key => pathOf(key)[0] === key)) return args
    const whole = nested(Object.entries(args).map(([key, value]) => [pathOf(key), value]))
    return isObject(whole) ? this.noting('flattened', whole) : args
  }

  /** Gives each argument that the schema does not name the name that it stands for, if that one is absent. */
  private renamed(args: JsonObject, schema: ToolSchema): JsonObject {
    const { names, required, isOpen } = schema
    // A misnamed request for a wider sandbox is ignored by the tool. To rename it would be to widen a permission.
    const absent = (isOpen ? required : names).filter(
      name => (args[name] ?? null) === null && name !== 'sandbox_permissions',
    )
    const renames = new Map<string, string>()
    for (const key of Object.keys(args).filter(name => !names.includes(name) && args[name] !== null)) {
      const [meant, other] = new Set(argumentsMeant(key, absent))
      if (meant !== undefined && other === undefined) renames.set(key, meant)
    }
    if (renames.size === 0) return args
    const entries = Object.entries(without(args, ...renames.values()))
    const result = objectOf(entries.map(([key, value]) => [renames.get(key) ?? key, value]))
    this.isAmbiguous ||= !result
    return result ? this.noting('argument-name', result) : args
  }

  /** Fills in a required `description` that only labels the call on screen. An issue's description is content. */
  private labelled(args: JsonObject): JsonObject {
    const { schema, tool } = this
    if (args.description !== undefined || !schema.required.includes('description')) return args
    const isLabel =
      isShellName(tool.name) || /shown in the UI|for display\b/.test(schema.member('description').description)
    return isLabel ? this.noting('description', { ...args, description: `Run ${tool.name}` }) : args
  }

  private withPlainPaths(args: JsonObject): JsonObject {
    return mapValues(args, (value, key) =>
      typeof value === 'string' && isPathName(key)
        ? value.replace(LINK, (link, label: string, target: string) =>
            label === target ? this.noting('link', label) : link,
          )
        : value,
    )
  }

  /** dsh refuses a call that asks for a sandbox mode that it has already, or gives a justification without asking. */
  private withoutNeedlessEscalation(args: JsonObject, sandboxMode = ''): JsonObject {
    const field = this.schema.member('sandbox_permissions')
    const isDshField = field.fits('danger-full-access') && !field.fits('')
    if (!isDshField || (args.sandbox_permissions ?? args.justification) === undefined) return args
    const asked = String(args.sandbox_permissions ?? '')
    const granted = SANDBOX_MODES.slice(0, SANDBOX_MODES.indexOf(sandboxMode) + 1)
    return NO_ESCALATION.test(asked) || granted.includes(asked)
      ? this.noting('sandbox', without(args, 'sandbox_permissions', 'justification'))
      : args
  }
}
