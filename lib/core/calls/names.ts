// Finds the tool or argument that a damaged or foreign name stands for.
import type { Tool } from './schema.ts'

/** Names are compared in lower case and without separators, so `file_path` is also `filePath`. */
const folded = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, '')

const groups = (...lines: string[]): string[][] => lines.map(line => line.split(' ').map(folded))

const ANY_SHELL =
  'shell terminal exec exec_command execute_command run_command shell_command run_shell run_shell_command run_terminal_cmd run_terminal_command run_in_terminal'

/** What agents call the same tool. Bash and PowerShell are apart, as a command for one is wrong for the other. */
const SAME_TOOL = groups(
  `bash sh execute_bash run_bash ${ANY_SHELL}`,
  `pwsh powershell ${ANY_SHELL}`,
  'read read_file file_read read_text_file view view_file open_file',
  'write write_file file_write write_to_file create_file save_file',
  'edit edit_file file_edit str_replace replace search_replace replace_in_file replace_string_in_file',
  'grep rg ripgrep grep_search grep_files search_file_content',
  'glob glob_files glob_file_search find_files file_search',
  'todo_write write_todos update_todos update_todo_list',
  'web_fetch fetch fetch_url fetch_webpage read_url',
  'web_search search_web google_web_search',
)

const FILE = 'file_path path file file_name target_file absolute_path'
const FOLDER = 'directory dir folder dir_path'
const WORKING_FOLDER = `workdir cwd working_directory working_dir work_directory ${FOLDER}`

/** What agents call the same argument. Those that differ in unit or base, such as `timeout` and `timeoutMs`, are left out. */
const SAME_ARGUMENT = groups(
  FILE,
  `path ${FOLDER}`,
  WORKING_FOLDER,
  'content contents text body data file_text file_content file_contents',
  'old_string old_str old_text old_content old search find',
  'new_string new_str new_text new_content new replace replacement',
  'command cmd command_line shell_command script',
  'code script source program',
  'pattern regex regexp query search_pattern',
  'pattern glob glob_pattern',
  'include glob file_pattern include_pattern',
  'query q search_query search_term',
  'url uri link href',
  'run_in_background background is_background',
  'todos todo_list items tasks',
  'description explanation',
)

const [PATH_NAMES = []] = groups(`${FILE} ${WORKING_FOLDER}`)

export const isPathName = (name: string): boolean => PATH_NAMES.includes(folded(name))

const areSynonyms = (table: readonly string[][], one: string, other: string): boolean =>
  table.some(group => group.includes(folded(one)) && group.includes(folded(other)))

export const isShellName = (name: string): boolean =>
  ['bash', 'pwsh'].some(shell => areSynonyms(SAME_TOOL, name, shell))

/** Those of `names` that the argument `given` may stand for. Another spelling of a name comes before a synonym. */
export function argumentsMeant(given: string, names: readonly string[]): string[] {
  const respelled = names.filter(name => folded(name) === folded(given))
  return respelled.length > 0 ? respelled : names.filter(name => areSynonyms(SAME_ARGUMENT, given, name))
}

/** Tags, special tokens, and the words that Harmony puts after a name. */
const MARKUP = /<[^<>]{0,60}(?:>|$)(?:\s*(?:commentary|analysis|final|json|assistant)\b)?|\[[A-Z_]+\]/g
const NAMESPACE = /^(?:to=)?(?:(?:functions?|tools?|default_api|call)(?:[.:/=]+|__?))?/i

/** The name without the markup, padding, namespace and call number that a server left on it. */
export const bareName = (name: string): string =>
  name
    .slice(0, 400)
    .replace(MARKUP, ' ')
    .replace(/^[^\p{L}\p{N}_]+|[^\p{L}\p{N}_]+$/gu, '')
    .replace(NAMESPACE, '')
    .replace(/:\d+$/, '')

const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined)

/** The offered tool that `name` spells, however badly. */
export function toolSpelled(name: string, tools: readonly Tool[]): Tool | undefined {
  const bare = bareName(name)
  return (
    tools.find(tool => tool.name === name) ??
    tools.find(tool => tool.name === bare) ??
    only(tools.filter(tool => [name, bare].some(spelling => folded(tool.name) === folded(spelling))))
  )
}

/** The offered tool that `name` spells, or the only one that goes by that name in another agent or on its MCP server. */
export function toolMeant(name: string, tools: readonly Tool[]): Tool | undefined {
  const bare = bareName(name)
  const answers = (tool: Tool): boolean =>
    areSynonyms(SAME_TOOL, bare, tool.name) ||
    [/^mcp__/, /^mcp__.+?__/].some(prefix => folded(tool.name.replace(prefix, '')) === folded(bare))
  return toolSpelled(name, tools) ?? only(tools.filter(answers))
}

/** The tools whose names were run together, as in `readread`. Empty unless there is exactly one way to split `name`. */
export function toolsRunTogether(name: string, tools: readonly Tool[]): Tool[] {
  const text = folded(name.replace(/functions\.|:\d+|,/g, ''))
  // For each offset, up to two ways to split the text before it. Two are enough to show that it is ambiguous.
  const splits = new Map<number, Tool[][]>([[0, [[]]]])
  for (let at = 0; at < Math.min(text.length, 2000); at++) {
    const before = splits.get(at)
    if (!before) continue
    for (const tool of tools.filter(({ name: own }) => own && text.startsWith(folded(own), at))) {
      const end = at + folded(tool.name).length
      splits.set(end, [...(splits.get(end) ?? []), ...before.map(split => [...split, tool])].slice(0, 2))
    }
  }
  return only(splits.get(text.length) ?? []) ?? []
}
