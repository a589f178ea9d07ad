// Lists the host's providers, models and tools for the page. A service that is missing or throws gives an empty list.
import { MAX_REQUEST } from '../../../core/session/session.ts'
import type { HostAnswer, Named, SessionAnswer } from './types.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

interface HostServices {
  llm: { listProviders(): Named[]; listModels(provider: string): Promise<Named[]> }
  tools: { schemas(scope?: unknown): { name: string }[] }
  agents: { list(): unknown[] }
  /** Older hosts have the first method, and later ones the second. */
  agentPresets: { standingKeyFor?(): Promise<unknown>; acquireScope(): Promise<{ key: unknown } & AsyncDisposable> }
}

async function ask<Name extends keyof HostServices, Item>(
  ctx: Context,
  name: Name,
  list: (service: HostServices[Name]) => Item[] | Promise<Item[]>,
): Promise<Item[]> {
  try {
    return await list(ctx.get(name) as HostServices[Name])
  } catch {
    return []
  }
}

/** The tools of the default agent preset, which exist before any agent does. */
async function presetTools(ctx: Context, presets: HostServices['agentPresets']): Promise<{ name: string }[]> {
  const toolsIn = (scope: unknown) => ask(ctx, 'tools', service => service.schemas(scope))
  if (presets.standingKeyFor) return toolsIn(await presets.standingKeyFor())
  const lease = await presets.acquireScope()
  return toolsIn(lease.key).finally(() => lease[Symbol.asyncDispose]())
}

export async function describeHost(ctx: Context): Promise<HostAnswer> {
  const named = ({ id, name }: Named): Named => ({ id, name })
  const providers = (await ask(ctx, 'llm', llm => llm.listProviders())).map(async provider => ({
    ...named(provider),
    models: (await ask(ctx, 'llm', llm => llm.listModels(provider.id))).map(named),
  }))
  // In the web profile tools belong to an agent's preset, so they are asked for as each agent sees them.
  const agents = await ask(ctx, 'agents', service => service.list())
  const tools = [
    ...(await ask(ctx, 'agentPresets', presets => presetTools(ctx, presets))),
    ...(await ask(ctx, 'tools', service => [undefined, ...agents].flatMap(scope => service.schemas(scope)))),
  ]
  return { providers: await Promise.all(providers), tools: [...new Set(tools.map(({ name }) => name))].sort() }
}

export function describeSession(runtime: Runtime, id: string | undefined): SessionAnswer {
  const { provider, model } = runtime.sessions.originOf(runtime.sessions.agentOf(id))
  const request = runtime.settings().defenses.user.length > 0 ? runtime.sessions.byId(id)?.requests[0] : undefined
  return { provider, model, typed: request && request.length < MAX_REQUEST ? request : undefined }
}
