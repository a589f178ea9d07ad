// What the page needs to know of the host. Each service is optional, and one that fails tells nothing.
import { MAX_REQUEST } from '../../../core/session/session.ts'
import type { HostAnswer, Named, SessionAnswer } from './types.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

interface Services {
  llm: { listProviders(): Named[]; listModels(provider: string): Promise<Named[]> }
  tools: { schemas(scope?: unknown): { name: string }[] }
  agents: { list(): unknown[] }
  agentPresets: { standingKeyFor(): Promise<unknown> }
}

async function ask<Name extends keyof Services, Item>(
  ctx: Context,
  name: Name,
  list: (service: Services[Name]) => Item[] | Promise<Item[]>,
): Promise<Item[]> {
  try {
    return await list(ctx.get(name) as Services[Name])
  } catch {
    return []
  }
}

export async function describeHost(ctx: Context): Promise<HostAnswer> {
  const named = ({ id, name }: Named): Named => ({ id, name })
  const providers = (await ask(ctx, 'llm', llm => llm.listProviders())).map(async provider => ({
    ...named(provider),
    models: (await ask(ctx, 'llm', llm => llm.listModels(provider.id))).map(named),
  }))
  // In the web profile tools belong to an agent's preset, so they are asked for as each agent sees them.
  const agents = await ask(ctx, 'agents', service => service.list())
  const usual = await ask(ctx, 'agentPresets', async presets => [await presets.standingKeyFor()])
  const tools = await ask(ctx, 'tools', service =>
    [undefined, ...usual, ...agents].flatMap(one => service.schemas(one)),
  )
  return { providers: await Promise.all(providers), tools: [...new Set(tools.map(({ name }) => name))].sort() }
}

export function describeSession(runtime: Runtime, id: string | undefined): SessionAnswer {
  const { provider, model } = runtime.sessions.originOf(runtime.sessions.agentOf(id))
  const request = runtime.settings().defenses.user.length > 0 ? runtime.sessions.byId(id)?.requests[0] : undefined
  return { provider, model, typed: request && request.length < MAX_REQUEST ? request : undefined }
}
