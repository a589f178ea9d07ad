// Lists the host's providers, models and tools for the page. A service that is missing or throws gives an empty list.
import type { Tool } from '../../../core/calls/schema.ts'
import { MAX_REQUEST } from '../../../core/session/session.ts'
import { transcriptOf } from '../compat/log.ts'
import { eventsOf } from '../compat/messages.ts'
import type { Agent, Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import type { Services } from '../services.ts'
import type { HostAnswer, Named, SessionAnswer } from './types.ts'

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

/** The tools of the default agent preset, which exist before any agent does. */
async function presetTools(ctx: Context, presets: Services['agentPresets']): Promise<Tool[]> {
  const toolsIn = (scope: unknown) => ask(ctx, 'tools', service => service.schemas?.(scope) ?? [])
  if (presets.standingKeyFor) return toolsIn(await presets.standingKeyFor())
  const lease = await presets.acquireScope()
  return toolsIn(lease.key).finally(() => lease[Symbol.asyncDispose]())
}

/** In the web profile tools belong to an agent's preset, so they are asked for as each agent sees them. */
export async function hostsTools(ctx: Context): Promise<Tool[]> {
  const agents = await ask(ctx, 'agents', service => service.list())
  const tools = [
    ...(await ask(ctx, 'agentPresets', presets => presetTools(ctx, presets))),
    ...(await ask(ctx, 'tools', service => [undefined, ...agents].flatMap(scope => service.schemas?.(scope) ?? []))),
  ]
  return [...new Map(tools.map(tool => [tool.name, tool])).values()]
}

/** The folders of the sessions that are open, and then of the page's other workspaces. */
export async function workspacesOf(ctx: Context): Promise<string[]> {
  const agents = await ask(ctx, 'agents', service => service.list())
  const known = await ask(ctx, 'workspaceRegistry', registry => registry.list())
  const folders = [...agents.map(agent => agent.session.header?.cwd).reverse(), ...known.map(({ path }) => path)]
  return [...new Set(folders.flatMap(folder => folder ?? []))]
}

export async function describeHost(ctx: Context): Promise<HostAnswer> {
  const named = ({ id, name }: Named): Named => ({ id, name })
  const providers = (await ask(ctx, 'llm', llm => llm.listProviders())).map(async provider => ({
    ...named(provider),
    models: (await ask(ctx, 'llm', llm => llm.listModels(provider.id))).map(named),
  }))
  const tools = (await hostsTools(ctx)).map(({ name }) => name)
  return { providers: await Promise.all(providers), tools: tools.sort() }
}

/** The message that began `turn`, from the log, which has it as it was before any defense rewrote it. */
function requestOfTurn(agent: Agent, turn: number): string | undefined {
  let current = 0
  for (const entry of transcriptOf(eventsOf(agent.session), false)) {
    if (entry.type === 'turn-start') current = entry.turn
    if (current === turn && entry.type === 'message' && entry.from === 'user') return entry.original ?? entry.text
  }
  return undefined
}

export function describeSession(runtime: Runtime, query: URLSearchParams): SessionAnswer {
  const agent = runtime.sessions.agentOf(query.get('sessionId') ?? undefined)
  if (!agent) return {}
  const { provider, model } = runtime.sessions.originOf(agent)
  const { workspace, requests } = runtime.sessions.of(agent)
  const last = runtime.settings().defenses.user.length > 0 ? requests[0] : undefined
  const whole = last && last.length < MAX_REQUEST ? last : undefined
  const typed = query.has('turn') ? requestOfTurn(agent, Number(query.get('turn'))) : whole
  return { provider, model, workspace, typed }
}
