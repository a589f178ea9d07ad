import { systemSection } from '../../../core/input/stack.ts'
import { PLUGIN } from '../../../core/records/record.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

interface Services {
  systemPrompt: { section(section: { name: string; order: number; text: () => string }): unknown }
}

/** After the guidance on tools, which has the orders 100 to 199. */
const ORDER = 200

/** `defenses.system`. The host drops a section that is empty, and removes ours when the plugin unloads. */
export function mountSystemSection(ctx: Context, runtime: Runtime): void {
  const text = (): string => {
    const settings = runtime.settings()
    try {
      return settings.enabled ? systemSection(settings.defenses.system) : ''
    } catch (error) {
      runtime.fault('system prompt', error)
      return ''
    }
  }
  ctx.inject<Services>(['systemPrompt'], ({ systemPrompt }) => {
    systemPrompt.section({ name: PLUGIN, order: ORDER, text })
  })
}
