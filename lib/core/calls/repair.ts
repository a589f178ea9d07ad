// Turns damaged tool calls into the calls that were meant, where exactly one reading is right.
import type { RepairKind } from '../messages/repairs.ts'
import type { JsonObject } from '../text/json-value.ts'
import type { WrittenCall } from './format.ts'
import { bareName, toolMeant, toolSpelled, toolsRunTogether } from './names.ts'
import { type Call, schemaOf, type Tool } from './schema.ts'
import { hasUnknownArgument, ShapeRepair } from './shape.ts'
import { readObjects, type SyntaxProblem } from './syntax.ts'
import { isObject, parseJson, toJson, Untyped } from './values.ts'

export interface RepairedCall extends Call {
  /** The index of the call that it came from. Calls that were run together share one. */
  readonly from: number
  readonly repairs: readonly RepairKind[]
}

/** A repaired call that has no id yet. */
export type ReadyCall = Omit<RepairedCall, 'id' | 'from'>

export interface RepairContext {
  readonly tools: readonly Tool[]
  /** The ids of the session's earlier calls. */
  readonly usedIds: ReadonlySet<string>
  /** The sandbox mode that calls run in, if the host has one. */
  readonly sandboxMode?: string
}

/** Why no call of the response may run. */
export interface Unrepairable {
  readonly problem: SyntaxProblem | 'no-name' | 'not-offered' | 'merged' | 'schema' | 'too-large'
  /** What the model is told. It quotes only names from the schemas, never the model's own text. */
  readonly advice: string
  /** The argument that does not fit, as the schema names it. */
  readonly argument?: string
}

/** The longest arguments that are accepted, in characters. */
export const MAX_ARGUMENTS = 4_000_000

const IN_PARTS = 'If it is long, do the work in parts, with several smaller calls.'

const ADVICE: Readonly<Record<Unrepairable['problem'], string>> = {
  cut: `The arguments of a tool call ended before they were complete. Send the whole call again. ${IN_PARTS}`,
  ambiguous:
    'The arguments of a tool call were not valid JSON, or could be read in two ways. Send the call again as one JSON ' +
    'object, with each argument once, and with every quote and backslash inside a string escaped.',
  'no-name': 'A tool call arrived without the name of its tool. Send the calls again, one in each response.',
  'not-offered': 'A tool call named no tool that you were given. Send it again with the exact name of one of them.',
  merged: 'Several tool calls arrived run together as one. Send them again, one in each response.',
  schema: "The arguments of a tool call do not fit the tool's schema. Send the call again.",
  'too-large': `The arguments of a tool call were longer than ${MAX_ARGUMENTS} characters. ${IN_PARTS}`,
}

const unrepairable = (problem: Unrepairable['problem']): Unrepairable => ({ problem, advice: ADVICE[problem] })

function misfit(tool: Tool, args: JsonObject): Unrepairable {
  const schema = schemaOf(tool)
  const isWrong = (name: string): boolean =>
    Object.hasOwn(args, name) ? !schema.member(name).fits(args[name]) : schema.required.includes(name)
  const argument = schema.names.find(isWrong)
  const check = argument ? `Check "${argument}" of ${tool.name}.` : `Use only the arguments that ${tool.name} has.`
  return { problem: 'schema', advice: `${ADVICE.schema} ${check}`, argument }
}

/** After these repairs, an argument that the tool lacks shows that the call may have meant something else. */
const NEEDS_KNOWN_ARGUMENTS: readonly RepairKind[] = ['other-name', 'merged', 'syntax', 'argument-name']

/** `earlier` are the repairs that were needed to get this far. */
function repairArguments(
  tool: Tool,
  given: JsonObject,
  earlier: readonly RepairKind[],
  sandboxMode?: string,
): { args: JsonObject; repairs: RepairKind[] } | Unrepairable {
  const schema = schemaOf(tool)
  const shape = new ShapeRepair(tool)
  const args = shape.repair(given, sandboxMode)
  if (shape.isAmbiguous) return unrepairable('ambiguous')
  const repairs = [...earlier, ...shape.repairs]
  const isStrict = (shape.wasSound ? earlier : repairs).some(kind => NEEDS_KNOWN_ARGUMENTS.includes(kind))
  const fits = (shape.wasSound && shape.repairs.size === 0) || schema.fits(args)
  if (!fits || (isStrict && hasUnknownArgument(args, schema))) return misfit(tool, args)
  return { args, repairs }
}

function nameRepairs(name: string, tool: Tool): RepairKind[] {
  if (name === tool.name) return []
  return toolSpelled(name, [tool]) || bareName(name) === '' ? ['name'] : ['other-name']
}

/** The only tool that takes exactly these arguments. */
function toolTaking(args: JsonObject, tools: readonly Tool[]): Tool | undefined {
  const takes = (tool: Tool): boolean =>
    Object.keys(args).every(key => schemaOf(tool).names.includes(key)) && schemaOf(tool).fits(args)
  const [tool, other] = Object.keys(args).length > 0 ? tools.filter(takes) : []
  return other ? undefined : tool
}

/** Pairs each object with its tool. There may be one name for all of them, one for each, or none. */
function paired(
  named: readonly Tool[],
  objects: readonly JsonObject[],
  tools: readonly Tool[],
): [Tool | undefined, JsonObject][] | undefined {
  if (named.length === objects.length) return objects.map((args, at) => [named[at], args])
  // Some gateways send `{}` before the arguments, or send the arguments twice.
  const filled = objects.filter(args => Object.keys(args).length > 0)
  if (named.length === filled.length && named.length > 0) return paired(named, filled, tools)
  const distinct = [...new Map(filled.map(args => [toJson(args), args])).values()]
  if (named.length === 0) return distinct.length > 0 ? distinct.map(args => [toolTaking(args, tools), args]) : undefined
  // One object that goes on from another is a later copy of the same call, and which of them was meant is unknown.
  const isGrowing = distinct.some(
    (args, at) => at > 0 && toJson(args).startsWith(`${toJson(distinct[at - 1]).slice(0, -1)},`),
  )
  if (new Set(named).size > 1 || isGrowing || (named.length > 1 && distinct.length > 1)) return undefined
  return (distinct.length > 0 ? distinct : [{}]).map(args => [named[0], args])
}

/** The names that strict servers accept in a conversation's history. */
const VALID_NAME = /^[\w-]{1,64}$/

function repairCall(call: Call, { tools, sandboxMode }: RepairContext): ReadyCall[] | Unrepairable {
  if (call.arguments.length > MAX_ARGUMENTS) return unrepairable('too-large')
  const tool = toolMeant(call.name, tools)
  // Many servers send no arguments at all for a tool that needs none.
  const isEmpty = /^\s*(?:null\s*)?$/.test(call.arguments)
  if (isEmpty && tool && !schemaOf(tool).fits({})) return unrepairable('cut')
  const text = isEmpty ? '{}' : call.arguments
  const parsed = parseJson(text)
  const isValidJson = isObject(parsed)
  const objects = isValidJson ? [parsed] : readObjects(text)
  if (typeof objects === 'string') return unrepairable(objects)
  const unchanged = [{ name: call.name, arguments: text, repairs: [] }]

  const named = tool ? [tool] : toolsRunTogether(call.name, tools)
  const isNameless = bareName(call.name) === ''
  // The host's own error tells the model about an unknown tool, at no cost to the retry budget.
  if (named.length === 0 && !isNameless)
    return isValidJson && VALID_NAME.test(call.name) ? unchanged : unrepairable('not-offered')
  const pairs = paired(named, objects, tools)
  if (!pairs) return unrepairable(isNameless ? 'no-name' : 'merged')

  const calls: ReadyCall[] = []
  for (const [meant, args] of pairs) {
    if (!meant) return unrepairable('no-name')
    const earlier = named.length > 1 ? [] : nameRepairs(call.name, meant)
    if (named.length > 1 || objects.length > 1) earlier.push('merged')
    else if (!isValidJson) earlier.push('syntax')
    const result = repairArguments(meant, args, earlier, sandboxMode)
    if ('problem' in result) {
      // Arguments that do not fit are left to the tool's own error too. Those that fit would run with one ignored.
      return earlier.length === 0 && !schemaOf(meant).fits(args) ? unchanged : result
    }
    const isSameText = result.repairs.every(kind => kind === 'name' || kind === 'other-name')
    calls.push({ name: meant.name, arguments: isSameText ? text : toJson(result.args), repairs: result.repairs })
  }
  return calls
}

/** Nine letters and digits, which Mistral's templates demand. */
function newId(used: (id: string) => boolean): string {
  const id = Array.from({ length: 9 }, () => Math.floor(Math.random() * 36).toString(36)).join('')
  return used(id) ? newId(used) : id
}

/**
 * Repairs the calls of one response. A sound call keeps its bytes. If any call cannot be repaired, none is returned, so
 * that no call is dropped without the model being told.
 */
export function repairCalls(
  sent: readonly Call[],
  context: RepairContext,
): { readonly calls: readonly RepairedCall[] } | Unrepairable {
  const calls: RepairedCall[] = []
  const ids = new Set<string>()
  const isUsed = (id: string): boolean => context.usedIds.has(id) || ids.has(id)
  for (const [from, call] of sent.entries()) {
    const repaired = repairCall(call, context)
    if ('problem' in repaired) return repaired
    for (const [at, { name, arguments: text, repairs }] of repaired.entries()) {
      const id = call.id.trim() === '' || isUsed(call.id) ? newId(isUsed) : call.id
      ids.add(id)
      calls.push({ id, name, arguments: text, from, repairs: id === call.id || at > 0 ? repairs : [...repairs, 'id'] })
    }
  }
  return { calls }
}

/** Gives a call that was written as text the types of its tool's schema, and repairs it like any other. */
export function repairWritten({ name, args }: WrittenCall, tools: readonly Tool[]): ReadyCall | Unrepairable {
  const tool = toolMeant(name, tools)
  if (!tool) return unrepairable(name ? 'not-offered' : 'ambiguous')
  if (!args) return unrepairable('ambiguous')
  const schema = schemaOf(tool)
  const untyped = Object.values(args).filter(value => value instanceof Untyped)
  // A value that holds the opening tag of a missing argument has probably lost its own closing tag.
  const isMissing = (key: string): boolean => schema.names.includes(key) && !Object.hasOwn(args, key)
  if (untyped.some(value => value.innerNames.some(isMissing))) return unrepairable('ambiguous')
  // The format itself puts a namespace before the name, so that is no damage.
  const result = repairArguments(tool, args, nameRepairs(name.replace(/^functions\./, ''), tool))
  if ('problem' in result) return result
  // In markup with no escapes, an unknown argument may be a part of the value before it, which would be cut short.
  if (untyped.length > 0 && hasUnknownArgument(result.args, schema)) return misfit(tool, result.args)
  return { name: tool.name, arguments: toJson(result.args), repairs: result.repairs }
}
