// The one place that knows tools and the names of their arguments: dsh's own, and those usual in other agents.

/** What an argument is to its tool. */
export type ArgumentRole =
  | 'path'
  /** A file's whole content. */
  | 'content'
  /** Text that goes into a part of a file. */
  | 'insertion'
  /** Text that exists already. Judging it would keep an agent from finding and removing a leak. */
  | 'quotation'
  | 'patch'
  | 'command'
  | 'code'
  /** The folder that a command runs in. */
  | 'folder'
  /** Whether a notebook's cell is code or Markdown. */
  | 'cell-type'
  /** Whether a write replaces its file or is added to it. */
  | 'mode'
  | 'url'
  | 'prose'
  | 'other'

/** Names are compared in lower case and without `_` or `-`, so `old_string` is also `oldString`. */
const plain = (name: string): string => name.slice(0, 80).toLowerCase().replace(/[_-]/g, '')

const NAMES: Readonly<Record<Exclude<ArgumentRole, 'other'>, string>> = {
  path: 'filepath path file filename targetfile targetpath absolutepath relativepath notebookpath',
  content: 'content contents filetext filecontent filecontents codecontent',
  insertion:
    'newstring newstr newtext newcontent newcode replacement replacementcontent inserttext newsource cellsource codeedit replacewith',
  quotation: 'oldstring oldstr oldtext oldcontent oldcode oldsource targetcontent searchstring searchtext',
  patch: 'patch patchtext diff',
  command: 'command commands cmd commandline',
  code: 'code script',
  folder: 'workdir cwd workingdirectory',
  'cell-type': 'celltype',
  mode: 'mode',
  url: 'url urls uri href',
  prose: 'description prompt message objective plan todos question questions',
}

let roles: ReadonlyMap<string, ArgumentRole> | undefined

function roleByName(name: string): ArgumentRole {
  roles ??= new Map(
    Object.entries(NAMES).flatMap(([role, names]) => names.split(' ').map(one => [one, role as ArgumentRole])),
  )
  return roles.get(name) ?? 'other'
}

/** An MCP tool's own name comes after its server's. */
const ownName = (tool: string): string => plain(tool.replace(/^mcp__.*__/, ''))

const SEARCHES = /^(?:grep|rg|ripgrep|grepsearch|grepfiles|searchfiles|searchfilecontent)$/
const WRITES = /write|create|save|append|put|upload|push/
const EDITS = /edit|replace|patch|diff/

export const isShell = (tool: string): boolean => tool === 'bash' || tool === 'pwsh'

export const isPowerShell = (tool: string): boolean => /^(?:pwsh|powershell)$/.test(ownName(tool))

/** Whether the tool runs a program that calls other tools. */
export const isProgram = (tool: string): boolean => tool === 'run_code'

/** Whether what the tool writes is added to the file, and does not replace it. */
export const appends = (tool: string): boolean => /append|insert/.test(ownName(tool))

/** Tools that act on no one file, so that a path or a quotation among their arguments says nothing. */
const isFileless = (tool: string): boolean => isShell(tool) || isProgram(tool) || tool === 'workflow'

/** The role of the argument `key`, at any depth. */
export function roleOf(tool: string, key: string): ArgumentRole {
  const [own, name] = [ownName(tool), plain(key)]
  const role = roleByName(name)
  if (role === 'quotation') return isFileless(tool) || own === 'write' ? 'other' : role
  if (role === 'path') return isFileless(tool) ? 'other' : role
  // An editor's `command` is a verb, such as `create`.
  if (role === 'command') return own.includes('editor') || own === 'strreplacebasededittool' ? 'other' : role
  if (role === 'content' && own.includes('todo')) return 'prose'
  if (role !== 'other') return role
  if (SEARCHES.test(own) && /^(?:pattern|regex|query)$/.test(name)) return 'quotation'
  if (EDITS.test(own) && /^(?:search|find|old)$/.test(name)) return 'quotation'
  if (EDITS.test(own) && /^(?:replace|new)$/.test(name)) return 'insertion'
  if ((tool === 'terminal_send' && name === 'text') || (own === 'writestdin' && name === 'chars')) return 'command'
  if (own === 'runshellcommand' && /^(?:directory|dirpath)$/.test(name)) return 'folder'
  if (own.includes('patch') && name === 'input') return 'patch'
  return WRITES.test(own) && /^(?:text|data)$/.test(name) ? 'content' : 'other'
}

/** The little that the dynamic form has room for: dsh's own arguments that are not content. */
export function roleInDsh(tool: string, key: string): ArgumentRole | undefined {
  if (/^(?:edit old_string|str_replace_editor old_str|grep pattern)$/.test(`${tool} ${key}`)) return 'quotation'
  if (/^(?:bash command|pwsh command|run_code code)$/.test(`${tool} ${key}`)) return 'command'
  return /^(?:file_path|filePath|path)$/.test(key) ? 'path' : undefined
}

/** The name of the path that the tool obeys, if a call gives several. */
export const ownPathName = (tool: string): string => (tool === 'str_replace_editor' ? 'path' : 'file_path')

/** The file that a call with these parsed arguments works on. */
export function fileOf(tool: string, input: unknown): string | undefined {
  const paths = Object.entries(Object(input) as Record<string, unknown>).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && roleOf(tool, entry[0]) === 'path',
  )
  return (paths.find(([key]) => key === ownPathName(tool)) ?? paths.at(-1))?.[1]
}
