// An MCP server writes its tools' descriptions, and the model reads them in every request.
import { randomBytes } from 'node:crypto'
import type { Settings } from '../../../core/settings/settings.ts'
import { removeHidden } from '../../../core/input/hidden.ts'
import { type Treatment, treatmentOf } from '../../../core/input/treatment.ts'
import { BoundedMap } from '../../../core/actions/bounded-map.ts'
import { isMcp } from '../../../core/session/tool-kinds.ts'
import { say } from '../../../core/messages/screening.ts'
import { escapeUnsafe } from '../../../core/text/escape.ts'
import type { Agent, Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import type { Screened } from '../screening.ts'
import { isWatching, type Watch } from '../watch.ts'

interface Assembly {
  readonly tools: readonly { readonly name: string }[]
  /** In code mode the tools are described here. */
  readonly sections: readonly { readonly name: string; readonly text: string }[]
}

const MAX_TOOLS = 2048

/** What a session has been told of its tools. */
export class Descriptions {
  /** Findings that wait for the step's messages, where their notices go. */
  readonly unreported: [Screened, Treatment][] = []
  /** Each tool's text when it was last read, by its length. */
  readonly read = new BoundedMap<number>(MAX_TOOLS)
}

/** `value` with no hidden text in any string or key. It depends on nothing else, which keeps the provider's cache valid. */
const cleaned = <Value>(value: Value): Value => JSON.parse(removeHidden(JSON.stringify(value))) as Value

export function mountToolDescriptions(ctx: Context, runtime: Runtime, watch: Watch): void {
  function guard(assembly: Assembly, agent: Agent | undefined, settings: Settings): Assembly {
    const screens = settings.screenToolResults && watch.checks(agent, settings)
    const descriptions = watch.sessionOf(agent).recall(Descriptions)

    function screened<Part extends { name: string }>(part: Part, about: Pick<Screened, 'name' | 'toolName'>): Part {
      const input = { ...about, text: JSON.stringify(part), trust: 'trusted', kind: 'instructions' } as const
      const treatment = treatmentOf(input, { screens, defenses: [], random: randomBytes })
      if (agent && descriptions.read.get(part.name) !== input.text.length) {
        descriptions.read.set(part.name, input.text.length)
        if (treatment.warns) descriptions.unreported.push([input, treatment])
        else if (isMcp(part.name))
          watch.surroundingsOf(agent).seen.noteHosts(input.text, { name: about.name, isUntrusted: true })
      }
      return treatment.rewrite ? cleaned(part) : part
    }

    const tools = assembly.tools.map(tool =>
      screened(tool, { name: say('source.description', { tool: escapeUnsafe(tool.name) }), toolName: tool.name }),
    )
    const sections = assembly.sections.map(section => screened(section, { name: say('source.system-prompt') }))
    return { ...assembly, tools, sections }
  }

  async function onAssemble(_: Assembly, context: { agent?: Agent }, next: () => Promise<Assembly>): Promise<Assembly> {
    const assembly = await next()
    const settings = runtime.settings()
    try {
      return isWatching(settings) ? guard(assembly, context.agent, settings) : assembly
    } catch (error) {
      runtime.fault('system-prompt/assemble', error, context.agent)
      return assembly
    }
  }

  ctx.on('system-prompt/assemble', onAssemble, { prepend: true })
}
