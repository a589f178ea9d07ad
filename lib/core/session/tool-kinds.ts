// What tools are for, as far as the guards on input and on actions need to know. tools.ts has their arguments.
import { tryParseJson } from '../text/json-value.ts'
import { matchesTool } from '../text/patterns.ts'

export const isMcp = (tool: string): boolean => tool.startsWith('mcp__')

const withoutServer = (tool: string): string => tool.replace(/^mcp__.*__/, '')

/** Tools of newer dsh versions that bring outside content. Each is covered by the older tool or pattern beside it. */
const OUTSIDE_TOOLS: readonly (readonly [tools: RegExp, like: string])[] = [
  [/^(?:read_mcp_resource|list_mcp_resource(?:s|_templates))$/, 'mcp__*'],
  [/^(?:(?:stagehand|browser|computer)_\w+|plugin_market)$/, 'web_fetch'],
]

/** Whether `untrustedTools` covers a call of `tool`. A list saved before a tool existed covers it by its kind. */
export function isListedAsUntrusted(patterns: readonly string[], tool: string, input?: unknown): boolean {
  const like = OUTSIDE_TOOLS.find(([tools]) => tools.test(tool))?.[1]
  const { server } = Object(input) as { server?: unknown }
  // A resource is as untrusted as the tools of its server.
  const names = [tool, like, like === 'mcp__*' && typeof server === 'string' ? `mcp__${server}__*` : undefined]
  return patterns.some(pattern => names.some(name => name !== undefined && matchesTool(pattern, name)))
}

/** The tools that start the agents whose reports arrive as messages. */
export const AGENT_TOOLS: readonly string[] = ['subagent', 'subagent_fork', 'spawn_teammate']

/** Whether the host itself frames the tool's result as instructions. */
export const isSkill = (tool: string): boolean => tool === 'skill'

/** Whether the tool's result is the text of files, which an agent may go on to edit. */
export const showsFiles = (tool: string): boolean =>
  /^(?:read|grep|str_replace_editor|read_?(?:text_|multiple_)?files?)$/i.test(withoutServer(tool))

/** Whether the tool's result is what the user answered. */
export const asksUser = (tool: string): boolean => tool === 'ask_user_question'

/** The words that the user typed among the parsed `answers`. The options that were picked are the model's own words. */
export function typedAnswersIn(reply: unknown): string {
  const { answers } = Object(reply) as { answers?: unknown }
  const typed = Array.isArray(answers) ? answers.map(answer => (Object(answer) as { custom?: unknown }).custom) : []
  return typed.filter(words => typeof words === 'string').join('\n')
}

/** Whether the tool defines, starts or stops a plugin whose code the model wrote. */
export const runsOwnPlugin = (tool: string): boolean => /^cordis_(?:define|run|stop|undefine)$/.test(tool)

/** The plugin that a call installs, removes or switches, and the registry that it names. */
export function managedPlugin(tool: string, json: string): { target: string; registry: string } | undefined {
  if (tool !== 'plugin_manager') return undefined
  const { action, target, registry } = Object(tryParseJson(json)) as Record<string, unknown>
  if (action === undefined || String(action).startsWith('list_')) return undefined
  return { target: String(target ?? ''), registry: String(registry ?? '') }
}

export const schedules = (tool: string): boolean => tool === 'schedule_create' || tool === 'schedule_update'

/** Whether a call changes the paths that it is given, even if it has no content for them. `values` are its arguments. */
export function changesPaths(tool: string, values: readonly string[]): boolean {
  if (tool === 'str_replace_editor') return !values.includes('view')
  return /write|edit|patch|delete|remove|move|rename/i.test(withoutServer(tool))
}

/** The background job or the terminal that a call with these parsed arguments reads or writes. */
export function jobOf(tool: string, input: unknown): string | undefined {
  const { job_id: job, sessionId: terminal } = Object(input) as Record<string, unknown>
  const id = tool.startsWith('job_') ? job : tool.startsWith('terminal_') ? terminal : undefined
  return typeof id === 'string' ? id : undefined
}

/** The background jobs that a result says were started. The output before that line could imitate it, so all count. */
export function jobsStartedBy(result: string): string[] {
  const lines = result.matchAll(
    /(?:started background (?:subagent )?|moved to background |in the background as )job ([\w:-]+)/g,
  )
  return Array.from(lines, ([, job = '']) => job).slice(-8)
}

/** The files in which the host says that it has put the whole of a long result. */
export function spillFilesIn(result: string): string[] {
  const pointers = result.matchAll(/(?: stored at|; full output): (.{1,1000}?)(?:\. |\]$|\.?\)$)/gm)
  return Array.from(pointers, ([, paths = '']) => paths.split(', '))
    .flat()
    .slice(-8)
}
