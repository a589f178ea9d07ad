// The services of dsh that the plugin uses. Any of them may be absent: in another profile, or in another version.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Tool } from '../../core/calls/schema.ts'
import type { Agent, Context, HostBlock, HostSession, ToolExecution, ToolResult } from './dsh.ts'
import type { Named } from './routes/types.ts'

export interface Services {
  agents: { get?(id: string): Agent | undefined; list(): Agent[] }
  /** Older hosts have the first method, and later ones the second. */
  agentPresets: { standingKeyFor?(): Promise<unknown>; acquireScope(): Promise<{ key: unknown } & AsyncDisposable> }
  approval: {
    readonly config?: { readonly policy?: string }
    overrideOf?(session: HostSession): string | undefined
    request(request: object): Promise<string>
  }
  /** Only a host with a login has this check. */
  connection: { requestRejection?(request: IncomingMessage): number | undefined | Promise<number | undefined> }
  /** The host's view of the files, which may be on another machine. */
  fs: {
    resolve(path: string, options: { cwd?: string; signal?: AbortSignal }): Promise<unknown>
    stat(target: unknown, signal?: AbortSignal): Promise<{ type: string; size?: number } | undefined>
    readText(target: unknown, signal?: AbortSignal): Promise<string>
  }
  llm: { listProviders(): Named[]; listModels(provider: string): Promise<Named[]> }
  loader: { entries?(): Iterable<{ options: { id?: string; config?: { preference?: string } } }> }
  profileContext: { installAnchor?: string }
  sandboxPolicy: { resolve(request: { session: HostSession }): { mode?: string } }
  settings: { get?(section: 'locale'): { preference?: string } | undefined }
  systemPrompt: { section(section: { name: string; order: number; text: () => string }): unknown }
  tools: {
    guard(guard: (exec: ToolExecution) => string | undefined): unknown
    schemas?(scope: unknown): Tool[]
    get(
      name: string,
      agent: Agent | undefined,
    ): { finalizeContent?(exec: ToolExecution, result: ToolResult): readonly HostBlock[] | undefined } | undefined
  }
  userQuestions: {
    ask(request: object): Promise<{ answers: readonly { selected: readonly string[]; custom?: string }[] }>
  }
  webRuntime: { trustedHosts?: unknown }
  webServer: {
    register(route: {
      kind: 'prefix'
      path: string
      handler(request: IncomingMessage, response: ServerResponse): Promise<void>
    }): () => void
  }
  /** Newer hosts keep the `--trusted-host` list here, and older ones in `webRuntime`. */
  webStartup: { trustedHosts?: unknown }
  workingDirectory: { get?(session: HostSession): string }
  workspaceRegistry: { list(): { path: string }[] }
}

export const serviceOf = <Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined =>
  ctx.get(name) as Services[Name] | undefined
