// The system prompt: the review of the descriptions in it, and our own section.
import { PLUGIN } from '../../../core/messages/endings.ts'
import { toolSchemas } from '../compat/tools.ts'
import type { Agent, Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import type { Services } from '../services.ts'
import { isWatching, type SessionWatch } from '../watch.ts'

interface Assembly {
  /** Absent on hosts after 0.2.1. */
  readonly tools?: readonly { readonly name: string }[]
  /** In code mode the tools are described here. */
  readonly sections: readonly { readonly name: string }[]
}

/** An MCP server writes its tools' descriptions, and the model reads them in every request. */
export function mountToolDescriptions(ctx: Context, runtime: Runtime, watch: SessionWatch): void {
  async function reviewed(assembly: Assembly, agent: Agent | undefined): Promise<Assembly> {
    const context = await watch.contextOf(agent)

    function cleaned<Part extends { name: string }>(part: Part, isTool: boolean, changeable?: 'nothing'): Part {
      const text = JSON.stringify(part)
      const review = runtime.engine.reviewDescription({ name: part.name, isTool, text, changeable }, context)
      watch.queue(agent, review)
      return review.rewrite ? (JSON.parse(review.rewrite(text)) as Part) : part
    }

    const sections = assembly.sections.map(section => cleaned(section, false))
    if (assembly.tools) return { ...assembly, sections, tools: assembly.tools.map(tool => cleaned(tool, true)) }
    // The descriptions can then be read but not changed, so the model is only warned.
    for (const tool of toolSchemas(ctx, agent)) cleaned(tool, true, 'nothing')
    return { ...assembly, sections }
  }

  async function onAssemble(
    _: Assembly,
    { agent }: { agent?: Agent },
    next: () => Promise<Assembly>,
  ): Promise<Assembly> {
    const assembly = await next()
    if (!isWatching(runtime.settings())) return assembly
    return (await runtime.attempt('system-prompt/assemble', agent, () => reviewed(assembly, agent))) ?? assembly
  }

  ctx.on('system-prompt/assemble', onAssemble, { prepend: true })
}

/** After the guidance on tools, whose orders are below 200 on the oldest host and up to 5000 on later ones. */
const ORDER = 8000

/** Adds `defenses.system` to the system prompt. The host drops a section that is empty, and removes ours when the plugin unloads. */
export function mountSystemSection(ctx: Context, runtime: Runtime): void {
  const text = (): string => {
    const { enabled, defenses } = runtime.settings()
    // With nothing to say, the engine need not be loaded.
    if (!enabled || defenses.system.length === 0) return ''
    try {
      return runtime.engine.systemSection(defenses.system)
    } catch (error) {
      runtime.fault('system prompt', error)
      return ''
    }
  }
  ctx.inject<Pick<Services, 'systemPrompt'>>(['systemPrompt'], ({ systemPrompt }) => {
    systemPrompt.section({ name: PLUGIN, order: ORDER, text })
  })
}
