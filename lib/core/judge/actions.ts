// Turns a tool call into actions, and reads the previous content of the files that they write to.
import type { Call } from '../calls/schema.ts'
import { appends, type ArgumentRole, isPowerShell, ownPathName, roleOf } from '../session/tools.ts'
import type { Policy } from '../settings/policy.ts'
import { type Field, fieldsOf } from '../text/json-strings.ts'
import { atOnce, type Steps } from '../text/steps.ts'
import type { CallAction, Run } from './action.ts'
import { commandActions } from './commands.ts'
import { patchActions } from './patches.ts'

export function roleOfField(tool: string, field: Field): ArgumentRole {
  const role = field.kind === 'value' ? roleOf(tool, field.key) : 'other'
  // Codex passes a patch as the second word of its command.
  return role === 'command' && field.text.startsWith('*** Begin Patch') ? 'patch' : role
}

/** Whether a shell would run the lines of `patch`, as it does with any command that only begins like a patch. */
function isForShell(tool: string, patch: Field, firstWord: Field | undefined): boolean {
  if (/patch/i.test(tool) || roleOf(tool, patch.key) !== 'command') return false
  // Codex gives a command as a list of words, and no shell reads the one after `apply_patch`.
  const isAfterProgram = firstWord?.owner === patch.owner && firstWord.start < patch.start
  return !(isAfterProgram && !patch.direct && patch.key === 'command' && /^apply_?patch$/.test(firstWord.text))
}

/** The path among the members of one object. As in parsed JSON, the last of two members of one name wins. */
export function pathAmong(tool: string, paths: readonly Field[]): string | undefined {
  return (paths.findLast(field => field.key === ownPathName(tool)) ?? paths.at(-1))?.text
}

/** Finds the arguments that go with a field: those of its own object, as in a list of edits, or else the call's. */
function relatives(roles: ReadonlyMap<Field, ArgumentRole>): (field: Field, role: ArgumentRole) => readonly Field[] {
  const groups = new Map<string, Field[]>()
  for (const [field, role] of roles) {
    const key = `${field.direct ? '' : field.owner} ${role}`
    const group = groups.get(key)
    if (group) group.push(field)
    else groups.set(key, [field])
  }
  return (field, role) => groups.get(`${field.owner} ${role}`) ?? groups.get(` ${role}`) ?? []
}

/** The call's actions, with each command still whole. */
function fieldActions({ name: tool, arguments: raw }: Omit<Call, 'id'>): CallAction[] {
  const roles = new Map(fieldsOf(raw).map(field => [field, roleOfField(tool, field)]))
  const beside = relatives(roles)
  const asRun = (field: Field): Run => ({
    kind: 'run',
    language: isPowerShell(tool) ? 'powershell' : 'shell',
    command: field.text,
    folder: beside(field, 'folder').at(-1)?.text,
  })
  return [...roles].flatMap(([field, role]): CallAction | CallAction[] => {
    const { text } = field
    const path = pathAmong(tool, beside(field, 'path').slice(-8))
    const replaced = beside(field, 'quotation').at(-1)?.text
    switch (role) {
      case 'quotation':
        return []
      case 'content':
      case 'insertion': {
        const isAdded = appends(tool) || /^a(?:ppend)?$/.test(beside(field, 'mode').at(-1)?.text ?? '')
        const fragment = role === 'insertion' || replaced !== undefined || isAdded
        const isMarkdown = beside(field, 'cell-type').at(-1)?.text === 'markdown'
        return { kind: 'write', path, after: text, fragment, replaced, field, language: isMarkdown ? 'md' : undefined }
      }
      case 'command':
        return { ...asRun(field), field }
      case 'patch': {
        const edits = patchActions(text, path).map(action => ({ ...action, field }))
        // Its text is judged as those edits, so nothing is left of the command to judge.
        return isForShell(tool, field, beside(field, 'command')[0]) ? [...edits, { ...asRun(field), rest: '' }] : edits
      }
      case 'code':
        return { kind: 'run', language: 'code', command: text, field }
      case 'cell-type':
      case 'mode':
        return { kind: 'other', role: 'other', text, path, field }
      case 'folder':
        return { kind: 'other', role: 'path', text, field }
      default:
        return { kind: 'other', role, text, path, field }
    }
  })
}

/** As `actionsOf`, in steps, since a long command takes a while to follow. */
export function* actionsInSteps(call: Omit<Call, 'id'>): Steps<CallAction[]> {
  const actions: CallAction[][] = []
  for (const action of fieldActions(call)) {
    actions.push(action.kind === 'run' && action.rest === undefined ? yield* commandActions(action) : [action])
  }
  return actions.flat()
}

/**
 * What a tool call would do. Each string of the call is in exactly one action, except quotations such as `old_string`.
 */
export const actionsOf = (call: Omit<Call, 'id'>): CallAction[] => atOnce(actionsInSteps(call))

/** Gives a file's text, '' if there is no such file, its size if it is too large, and nothing if it cannot be read. */
export type ReadFile = (path: string) => Promise<string | { bytes: number } | undefined>

/** A call that writes more files than this has the rest judged without their previous content. */
const MAX_FILES = 32

/** `actions` with each write's `before`. The classic rules make no use of it, so nothing is read for them. */
export async function withPrevious(actions: CallAction[], policy: Policy, read?: ReadFile): Promise<CallAction[]> {
  if (!read || policy.settings.ruleSet === 'classic') return actions
  const paths = new Set(actions.flatMap(action => (action.kind === 'write' && action.path) || []))
  const reads = [...paths].slice(0, MAX_FILES).map(async path => [path, await read(path)] as const)
  const files = new Map(await Promise.all(reads))
  return actions.map(action => {
    if (action.kind !== 'write') return action
    const file = files.get(action.path ?? '')
    return typeof file === 'object' ? { ...action, beforeSize: file.bytes } : { ...action, before: file }
  })
}
