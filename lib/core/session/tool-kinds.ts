// What tools are for, as far as the guards on input and on actions need to know. tools.ts has their arguments.

export const isMcp = (tool: string): boolean => tool.startsWith('mcp__')

/** Whether the host itself frames the tool's result as instructions. */
export const isSkill = (tool: string): boolean => tool === 'skill'

/** Whether the tool's result is what the user answered. */
export const asksUser = (tool: string): boolean => tool === 'ask_user_question'

export const changesPlugins = (tool: string): boolean => /^cordis_(?:define|run|stop|undefine)$/.test(tool)

export const schedules = (tool: string): boolean => tool === 'schedule_create'

/** Whether the argument `key` is typed into a terminal. */
export const typedCommand = (tool: string, key: string | undefined): boolean =>
  tool === 'terminal_send' && key === 'text'

/** Whether a call changes the paths that it is given, even if it has no content for them. `values` are its arguments. */
export function changesPaths(tool: string, values: readonly string[]): boolean {
  if (tool === 'str_replace_editor') return !values.includes('view')
  return /write|edit|patch|delete|remove|move|rename/i.test(tool.replace(/^mcp__.*__/, ''))
}

/** The background job or the terminal that a call with these parsed arguments reads or writes. */
export function jobOf(tool: string, input: unknown): string | undefined {
  const { job_id: job, sessionId: terminal } = Object(input) as Record<string, unknown>
  const id = tool.startsWith('job_') ? job : tool.startsWith('terminal_') ? terminal : undefined
  return typeof id === 'string' ? id : undefined
}

/** The background job that a result says was started. */
export const jobStartedBy = (result: string): string | undefined => /^started background job (\S+)/m.exec(result)?.[1]

/** The files in which the host says that it has put the whole of a long result. */
export function spillFilesIn(result: string): string[] {
  const pointers = result.matchAll(/(?: stored at|; full output): (.{1,1000}?)(?:\. |\]$|\.?\)$)/gm)
  return Array.from(pointers, ([, paths = '']) => paths.split(', '))
    .flat()
    .slice(-8)
}
