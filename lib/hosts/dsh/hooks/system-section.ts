import { PLUGIN } from '../../../core/messages/endings.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

interface PromptServices {
  systemPrompt: { section(section: { name: string; order: number; text: () => string }): unknown }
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
  ctx.inject<PromptServices>(['systemPrompt'], ({ systemPrompt }) => {
    systemPrompt.section({ name: PLUGIN, order: ORDER, text })
  })
}
