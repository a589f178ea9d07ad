// dsh's tools, where versions differ or a rewrite could do harm: their descriptions, the folder that they run in, and
// the parts of a result that are the host's own.
import type { Tool } from '../../../core/calls/schema.ts'
import { isShell } from '../../../core/session/tools.ts'
import type { Agent, Context, HostBlock, ToolExecution, ToolResult } from '../dsh.ts'
import { serviceOf } from '../services.ts'

/** Copies of the tools' descriptions, for a host whose prompt assembly no longer holds them. */
export function toolSchemas(ctx: Context, agent: Agent | undefined): Tool[] {
  const schemas = serviceOf(ctx, 'tools')?.schemas?.(agent)
  if (!schemas) throw new Error("this dsh gives no way to read its tools' descriptions")
  return schemas
}

/** Where the agent's relative paths start. From 0.2 a session can move out of the folder that it began in. */
export const workingDirectoryOf = (ctx: Context, { session }: Agent): string | undefined =>
  serviceOf(ctx, 'workingDirectory')?.get?.(session) ?? session.header?.cwd

const EXIT_STATUS = /\n\[(?:exit code: -?\d{1,10}|killed by signal: SIG[A-Z0-9]{1,9})\]$/

/** The host's pointer to a spill file. Data can imitate one, but only the host's is absent from the tool's own text. */
function spillPointer(text: string, original: string): string | undefined {
  const start = text.lastIndexOf('\n\n')
  const last = text.slice(Math.max(start, 0))
  const isPointer = /^(?:\n\n)?\(.*\)$/.test(last) && last.includes(' result stored at: ')
  return isPointer && !original.includes(last.trimStart()) ? last : undefined
}

/** The end of `text` that stays outside an enclosure: a spill pointer, or the exit status that the web page reads. */
export function hostTrailer(toolName: string, text: string, original: string): string {
  return spillPointer(text, original) ?? (isShell(toolName) ? EXIT_STATUS.exec(text)?.[0] : undefined) ?? ''
}

/** Whether the host stopped the call itself, in words of its own. */
export const isHostsError = ({ error }: ToolResult): boolean =>
  ['INVALID_ARGS', 'UNKNOWN_TOOL', 'TOOL_TIMEOUT', 'ABORTED'].includes(error?.info?.code ?? '')

/** Whether the host is yet to put an MCP image into this result, which it does only if the content is unchanged. */
export function awaitsImage({ content, isError, value }: ToolResult): boolean {
  const blocks = (value as { content?: unknown } | null | undefined)?.content
  const isImage = (block: Partial<HostBlock> | null): boolean => block?.type === 'image'
  return !isError && Array.isArray(blocks) && blocks.some(isImage) && !content.some(isImage)
}

/** The content with its images put in now. The host will not do it again, so the caller must return this content. */
export function withImages(ctx: Context, exec: ToolExecution, result: ToolResult): readonly HostBlock[] {
  const tool = serviceOf(ctx, 'tools')?.get(exec.name, exec.agent)
  return tool?.finalizeContent?.(exec, result) ?? result.content
}
